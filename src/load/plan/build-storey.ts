// Turns the layers of one storey into its tiles and its sprites.
import { LIMITS } from '../../level/limits';
import type { Point, SpriteSpec, Tile } from '../../level/types';
import { type ImportContext, refuse } from '../context';
import { Ground, groundOf, type Terrain, terrainOf } from '../start';
import { type Composed, Composer, type Standing } from './compose';
import { fillIn } from './fill-in';
import { roleOfName } from './names';
import { countOutlines, findPiles, type Pile } from './piles';
import type { PropertyReader } from './properties';
import { Roles } from './roles';
import type { Plan, PlanLayer, Stamp } from './types';

interface Drawn {
  number: number;
  layers: PlanLayer[];
  /** The markers that change its cells. */
  painted: PlanLayer[];
  /** What every cell has unless its tiles say otherwise. */
  base: Tile;
  /** Whether a tile may mark the start. */
  wantsSpawn: boolean;
}

export interface Storey {
  layers: PlanLayer[];
  tiles: Tile[];
  /** Each cell's index into `tiles`. */
  cells: Uint32Array;
  terrain: Terrain;
  sprites: SpriteSpec[];
  spawn?: Point & { stamp: Stamp };
}

export async function buildStorey(
  { number, layers, painted, base, wantsSpawn }: Drawn,
  plan: Plan,
  reader: PropertyReader,
  context: ImportContext,
): Promise<Storey> {
  const { width, height, textures } = plan;
  const { piles, cells } = findPiles([...layers, ...painted], width * height, context.name);
  await dropBlanks(piles, plan);
  countOutlines(piles, cells, width);
  const roles = new Roles(layers, piles, textures, context);
  const composer = new Composer(piles, base, roles, textures, reader);
  const composed = piles.map((pile) => composer.compose(pile));
  fillIn(composed, piles, number === 0, context);

  const tiles = composed.map(({ tile }) => tile);
  const hasFloors = tiles.some(({ floor, wall }) => floor && !wall);
  const grounds = tiles.map((tile) =>
    hasFloors && !tile.floor && groundOf(tile) === Ground.open ? Ground.void : groundOf(tile),
  );
  const spawn = wantsSpawn ? chooseSpawn(composed, piles, roles) : undefined;
  const { sprites, start } = standUp(composed, cells, width, spawn, context);
  if (number > 0) for (const sprite of sprites) sprite.storey = number;
  return {
    layers,
    tiles,
    cells,
    terrain: terrainOf(cells, width, grounds),
    sprites,
    spawn: start && { ...start, stamp: spawn!.stamp },
  };
}

/** A clear tile is used as an eraser, unless it stands for something. */
async function dropBlanks(piles: Pile[], { textures }: Plan): Promise<void> {
  const used = new Set<string>();
  for (const { tiles } of piles) for (const { stamp } of tiles) if (stamp.texture) used.add(stamp.texture);
  await textures.load(used);
  if ([...used].every((texture) => textures.coverage(texture) !== 'none')) return;
  for (const pile of piles) {
    pile.tiles = pile.tiles.filter(({ layer, stamp }) => {
      if (!stamp.texture || textures.coverage(stamp.texture) !== 'none') return true;
      const isMask = layer.names.some((name) => roleOfName(name) === 'collision');
      return isMask || stamp.type || stamp.role || Object.keys(stamp.properties ?? {}).length > 0;
    });
  }
}

/** Of the tiles that mark spawns, the player's is one that says so, else the rarest, else the tileset's first. */
function chooseSpawn(composed: Composed[], piles: Pile[], roles: Roles): Standing | undefined {
  const counts = new Map<string | undefined, number>();
  const spawns: Standing[] = [];
  composed.forEach(({ standing }, index) => {
    for (const one of standing) {
      if (!one.isSpawn) continue;
      spawns.push(one);
      counts.set(one.stamp.texture, (counts.get(one.stamp.texture) ?? 0) + piles[index].count);
    }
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
