// The tools' settings. Each is a part of what the tool makes, so the same forms edit both.
import type { CellDoor, Tile } from 'tilecast';
import { mapValues, own, pick, withFields } from '../model/records';
import { renamed } from '../model/references';
import type { Starter } from '../model/starter';
import { TEXTURED, type Textures, texturesOf } from '../model/textures';
import type { Spec } from '../model/things';
import { filledTile, groundOf, heightField } from '../model/tiles';

export const LAYERS = ['wall', 'floor', 'ceiling', 'upper', 'light', 'tile'] as const;
export type Layer = (typeof LAYERS)[number];

type Template = Partial<Spec>;

export type Brushes = Record<Layer | 'room' | 'steps' | 'lift' | 'roof', Tile> &
  Record<'thinWall' | 'sprite' | 'decal' | 'lamp' | 'switch' | 'terminal', Template> & { door: CellDoor };
export type BrushName = keyof Brushes;

export const BRUSHES: Brushes = {
  wall: { wall: 'brick' },
  floor: { floor: 'asphalt' },
  ceiling: { ceiling: 'ceiling' },
  upper: { upper: 'tower-b' },
  light: { light: 0.8 },
  tile: { floor: 'cobbles' },
  room: { wall: 'brick', floor: 'planks', ceiling: 'ceiling', upper: 'tower-b' },
  steps: { floor: 'concrete' },
  lift: { floor: 'lift-floor' },
  roof: { floor: 'roof-tiles', wall: 'brick' },
  thinWall: { texture: 'fence' },
  door: { texture: 'door-wood' },
  sprite: { texture: 'street-lamp', solid: true },
  decal: { texture: 'poster-jazz' },
  lamp: { color: '#ffc987', radius: 6, intensity: 1.3 },
  switch: { texture: 'switch-off', switch: { texture: 'switch-on' } },
  terminal: { texture: 'terminal', terminal: { greeting: 'Type help.' } },
};

/** What the Room tool builds at first in each kind of new level. */
export const STARTER_ROOMS: Record<Starter, Tile> = {
  Street: BRUSHES.room,
  Indoors: { wall: 'stone', floor: 'planks', ceiling: 'ceiling' },
};

/** The fields of a tile that each layer paints. The first is the one that a fill spreads through. */
export const LAYER_FIELDS: Record<Exclude<Layer, 'tile'> | 'room', (keyof Tile)[]> = {
  wall: ['wall', 'height', 'upper', 'faces', 'push'],
  floor: ['floor', 'floorHeight'],
  ceiling: ['ceiling', 'ceilingHeight'],
  upper: ['upper'],
  light: ['light'],
  room: ['wall', 'floor', 'ceiling', 'upper', 'floorHeight', 'ceilingHeight', 'light'],
};

/** Raises a ceiling that would leave less room above the floor than it did, or than a usual room has. */
export function withHeadRoom(tile: Tile, before: Tile = {}): Tile {
  const roomIn = (one: Tile): number => filledTile(one).ceilingHeight - filledTile(one).floorHeight;
  const lack = Math.min(roomIn(before), roomIn({})) - roomIn(tile);
  if (tile.ceiling === undefined || lack <= 0) return tile;
  return withFields(tile, heightField('ceilingHeight', filledTile(tile).ceilingHeight + lack));
}

/** What painting a layer does to a tile. A floor knocks through blocks, so that it always shows. */
export function painter(layer: Layer, brush: Tile): (tile: Tile) => Tile {
  if (layer === 'tile') return () => brush;
  const fields = pick(brush, LAYER_FIELDS[layer]);
  // A block or a door goes with its id, its switch and the rest.
  const unblocked = (tile: Tile): Tile => (tile.wall === undefined ? tile : groundOf(tile, tile.upper));
  if (layer === 'wall' && brush.wall === undefined) return unblocked;
  if (layer === 'wall')
    return (tile) =>
      withFields(
        (tile.door ?? tile.lift ?? tile.slope) && tile.wall === undefined ? groundOf(tile, undefined) : tile,
        fields,
      );
  if (layer === 'floor') return (tile) => withHeadRoom(withFields(unblocked(tile), fields), tile);
  if (layer === 'ceiling' && brush.ceilingHeight === undefined)
    return (tile) => withHeadRoom(withFields(tile, fields));
  return (tile) => withFields(tile, fields);
}

/** A brush follows a texture to its new name, and lets go of one that is no more. */
export function brushesFollowing(
  brushes: Brushes,
  before: Textures = {},
  now: Textures = {},
  supply: Textures,
): Brushes {
  const gone = Object.keys(before).filter((name) => !own(now, name));
  if (gone.length === 0) return brushes;
  const news = new Map(
    Object.keys(now).flatMap((name) => (own(before, name) ? [] : [[now[name], name] as const])),
  );
  const successor = (name: string): string | undefined => news.get(before[name]);
  const names = new Map(
    gone.flatMap((name) => (successor(name) === undefined ? [] : [[name, successor(name)] as const])),
  );
  const isLost = (name: string): boolean => gone.includes(name) && !own(supply, name);
  return mapValues(brushes as Record<string, object>, (brush, name) => {
    const next = TEXTURED.reduce((spec, part) => renamed(part, spec, ['texture'], names), brush);
    return texturesOf(next).some(isLost) ? BRUSHES[name as BrushName] : next;
  }) as Brushes;
}
