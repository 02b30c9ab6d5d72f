// The tools' settings. Each is a part of what the tool makes, so the same forms edit both.
import type { CellDoor, Tile } from 'tilecast';
import { pick, withFields } from '../model/records';
import type { Spec } from '../model/things';

export const LAYERS = ['wall', 'floor', 'ceiling', 'upper', 'light', 'tile'] as const;
export type Layer = (typeof LAYERS)[number];

type Template = Partial<Spec>;

export type Brushes = Record<Layer | 'room', Tile> &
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
  thinWall: { texture: 'fence' },
  door: { texture: 'door-wood' },
  sprite: { texture: 'street-lamp', solid: true },
  decal: { texture: 'poster-jazz' },
  lamp: { color: '#ffc987', radius: 6, intensity: 1.3 },
  switch: { texture: 'switch-off', switch: { texture: 'switch-on' } },
  terminal: { texture: 'terminal', terminal: { greeting: 'Type help.' } },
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

const NO_BLOCK: Tile = { wall: undefined, faces: undefined, height: undefined, push: undefined };

/** What painting a layer does to a tile. A floor knocks through blocks, so that it always shows. */
export function painter(layer: Layer, brush: Tile): (tile: Tile) => Tile {
  if (layer === 'tile') return () => brush;
  const fields = pick(brush, LAYER_FIELDS[layer]);
  if (layer === 'wall' && brush.wall !== undefined)
    return (tile) => withFields(tile, { ...fields, door: undefined });
  if (layer === 'wall') return (tile) => withFields(tile, NO_BLOCK);
  if (layer !== 'floor') return (tile) => withFields(tile, fields);
  return (tile) => withFields(tile, { ...fields, ...NO_BLOCK, upper: tile.ceiling && tile.upper });
}
