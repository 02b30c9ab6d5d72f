// Turns a plan into a level.
import * as v from 'valibot';
import { LIMITS } from '../../level/limits';
import { environmentSchema, playerSchema, tileSchema } from '../../level/schema';
import type { DecalSpec, Side, Level, PlayerSpec, SpriteSpec } from '../../level/types';
import { type ImportContext, type Imported, refuse } from '../context';
import { DEFAULT_SKY } from '../looks';
import { findStart, Ground, nearestOpen, standAt, type Terrain } from '../start';
import { type Composed, Composer, type Standing } from './compose';
import { fillIn } from './fill-in';
import { legendAndMap } from './legend';
import { Markers } from './markers';
import { roleOfName } from './names';
import { countOutlines, findPiles, type Pile } from './piles';
import { keepAsData, PropertyReader } from './properties';
import { checkLayerOptions, Roles, statedRole } from './roles';
import type { Plan } from './types';

/** A map's properties set the environment, and the floor and ceiling of every cell that has none drawn. */
const mapSchema = v.object({
  name: v.optional(v.string()),
  ...environmentSchema.entries,
  ...v.pick(tileSchema, ['floor', 'floorHeight', 'ceiling', 'ceilingHeight', 'light']).entries,
});

export async function buildLevel(plan: Plan, context: ImportContext): Promise<Imported> {
  const { width, height, textures } = plan;
  checkLayerOptions(plan.layerNames, context);
  const reader = new PropertyReader(textures, context.notes);
  const settings: v.InferOutput<typeof mapSchema> = { name: plan.name, sky: plan.sky ?? DEFAULT_SKY };
  const rest = reader.assign(settings, mapSchema, plan.properties, { owner: 'The map' });
  const { name, sky, ambient, fog, drawDistance, ...base } = settings;

  const markers = new Markers(plan, reader, context);
  const layers = plan.layers.filter((layer) => statedRole(layer, context) !== 'ignore');
  const { piles, cells } = findPiles([...layers, ...markers.layers], width * height, context.name);
  await dropBlanks(piles, plan);
  countOutlines(piles, cells, width);
  const roles = new Roles(layers, piles, textures, context);
  const composer = new Composer(piles, base, roles, textures, reader);
  const composed = piles.map((pile) => composer.compose(pile));
  fillIn(composed, piles, context);

  const terrain = terrainOf(composed, cells, plan);
  const spawn = markers.player ? undefined : chooseSpawn(composed, piles, roles);
  const { sprites, start } = standUp(composed, cells, width, spawn, context);
  let player = markers.player;
  if (start) {
    player = {
      ...standAt(terrain, start),
      ...(spawn!.stamp.angle !== undefined && { angle: spawn!.stamp.angle }),
    };
    reader.assign(player, playerSchema, spawn!.stamp.properties, { owner: 'The player' });
  }

  const tiles = composed.map(({ tile }) => tile);
  const placed = { ...markers.lists, sprites: [...sprites, ...markers.lists.sprites] };
  const lists = { ...placed, ...mountSwitches(placed, terrain) };
  const level: Level = {
    version: 1,
    name,
    textures: {},
    ...legendAndMap(tiles, cells, width),
    ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)),
    sky,
    ambient: ambient ?? dimFor(lists.lights.length, context),
    fog,
    drawDistance,
    player: settle(player, terrain, context),
  };
  keepAsData(level, undefined, rest);
  level.textures = textures.usedBy(level);
  return { level: withoutGaps(level), images: textures.images };
}

/** A clear tile is used as an eraser, unless it stands for something. */
async function dropBlanks(piles: Pile[], { textures }: Plan): Promise<void> {
  const used = new Set<string>();
  for (const { tiles } of piles) for (const { stamp } of tiles) if (stamp.texture) used.add(stamp.texture);
  await textures.load(used);
  for (const pile of piles) {
    pile.tiles = pile.tiles.filter(({ layer, stamp }) => {
      if (!stamp.texture || textures.coverage(stamp.texture) !== 'none') return true;
      const isMask = layer.names.some((name) => roleOfName(name) === 'collision');
      return isMask || stamp.type || stamp.role || Object.keys(stamp.properties ?? {}).length > 0;
    });
  }
}

function terrainOf(composed: Composed[], cells: Uint32Array, { width, height }: Plan): Terrain {
  const hasFloors = composed.some(({ tile }) => tile.floor && !tile.wall);
  const grounds = composed.map(({ tile }) => {
    return tile.wall
      ? Ground.solid
      : tile.door
        ? Ground.door
        : hasFloors && !tile.floor
          ? Ground.void
          : Ground.open;
  });
  const terrain = { width, height, cells: new Uint8Array(cells.length) };
  for (let cell = 0; cell < cells.length; cell++) terrain.cells[cell] = grounds[cells[cell]];
  return terrain;
}

/** Of the tiles that mark spawns, the player's is one that says so, else the rarest, else the tileset's first. */
function chooseSpawn(composed: Composed[], piles: Pile[], roles: Roles): Standing | undefined {
  const counts = new Map<string | undefined, number>();
  const spawns = composed.flatMap(({ standing }, index) => {
    const found = standing.filter(({ isSpawn }) => isSpawn);
    for (const { stamp } of found)
      counts.set(stamp.texture, (counts.get(stamp.texture) ?? 0) + piles[index].count);
    return found;
  });
  const rank = ({ stamp }: Standing): number => (roles.isStated(stamp) ? 0 : counts.get(stamp.texture)!);
  return spawns.toSorted((a, b) => rank(a) - rank(b) || (a.stamp.order ?? 0) - (b.stamp.order ?? 0))[0];
}

/** The sprites that tiles stand for, and the first cell that holds `spawn`. */
function standUp(
  composed: Composed[],
  cells: Uint32Array,
  width: number,
  spawn: Standing | undefined,
  { name }: ImportContext,
): { sprites: SpriteSpec[]; start?: { x: number; y: number } } {
  const sprites: SpriteSpec[] = [];
  let start;
  for (let cell = 0; cell < cells.length; cell++) {
    for (const standing of composed[cells[cell]].standing) {
      const { sprite } = standing;
      const [x, y] = [cell % width, Math.floor(cell / width)];
      if (standing === spawn && !start) start = { x, y };
      else if (sprite) sprites.push({ ...sprite, x: x + sprite.x, y: y + sprite.y });
      if (sprites.length > LIMITS.sprites) {
        refuse(
          name,
          `its tiles make more than the limit of ${LIMITS.sprites} sprites. Give their layer another role.`,
          'limit',
        );
      }
    }
  }
  return { sprites, start };
}

function settle(
  player: PlayerSpec | undefined,
  terrain: Terrain,
  { name, notes }: ImportContext,
): PlayerSpec {
  const place = player ? nearestOpen(terrain, player) : findStart(terrain);
  if (!place) refuse(name, 'every cell is a wall. Give its layers other roles.');
  const why = player ? 'the nearest open cell to its mark' : 'as nothing marks a start';
  if (place !== player) notes.add(`The player starts at ${place.x}, ${place.y}, ${why}.`);
  return { ...player, ...place };
}

function dimFor(lights: number, { notes }: ImportContext): number | undefined {
  if (lights === 0) return undefined;
  notes.add('The ambient light is 0.4, so that the lights show. Set the property ambient to change it.');
  return 0.4;
}

/** A sprite inside a block could be neither seen nor used, so a switch there goes on the block's open faces. */
function mountSwitches(
  { sprites, decals }: Markers['lists'],
  { width, height, cells }: Terrain,
): Pick<Markers['lists'], 'sprites' | 'decals'> {
  const isSolid = (x: number, y: number): boolean | undefined =>
    x >= 0 && y >= 0 && x < width && y < height ? cells[y * width + x] === Ground.solid : undefined;
  const mounted: DecalSpec[] = [];
  const free = sprites.filter((sprite) => {
    const [x, y] = [Math.floor(sprite.x), Math.floor(sprite.y)];
    if (!sprite.switch || !isSolid(x, y)) return true;
    const { texture, id, data, label, onUse } = sprite;
    const [wide, high] = [Math.min(sprite.width ?? 1, 1), Math.min(sprite.height ?? 1, 1)];
    const look = withoutGaps({
      texture,
      width: wide,
      height: high,
      z: (1 - high) / 2,
      switch: sprite.switch,
      id,
      data,
      label,
      onUse,
    });
    const beside = {
      east: isSolid(x + 1, y),
      south: isSolid(x, y + 1),
      west: isSolid(x - 1, y),
      north: isSolid(x, y - 1),
    };
    const sides = (Object.keys(beside) as Side[]).filter((side) => beside[side] === false);
    mounted.push(...sides.map((side) => ({ x, y, side, ...look })));
    return sides.length === 0;
  });
  return { sprites: free, decals: [...decals, ...mounted] };
}

function withoutGaps<Spec extends object>(spec: Spec): Spec {
  return Object.fromEntries(Object.entries(spec).filter(([, value]) => value !== undefined)) as Spec;
}
