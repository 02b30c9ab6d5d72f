// What fills each cell, as docs/level-format.md describes it. It shares no code with the engine.
import type { Hit, LoadedLevel, Point, Point3, Side, Tile, Usable } from 'tilecast';

/** A height at each point of the map. */
export type Height = (point: Point) => number;

export interface Solid {
  kind: 'floor' | 'block' | 'ceiling' | 'upper';
  storey: number;
  tile: Tile;
  bottom: Height;
  top: Height;
  texture: (face: Hit['face']) => string;
  /** Whether its sides go on up to a higher ceiling beside it. */
  reaches: boolean;
}

export const STEPS: Record<Side, number[]> = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

export const cellOf = ({ x, y }: Point) => ({ x: Math.floor(x), y: Math.floor(y) });
export const middleOf = ({ x, y }: Point) => ({ x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 });

export function shown(thing: Usable, own: string): string {
  return (thing.switch?.on && thing.switch.texture) || own;
}

export function tileAt(level: LoadedLevel, x: number, y: number, storey = 0) {
  const key = (storey ? level.storeys![storey - 1] : level).map[y]?.[x];
  if (key === undefined || key === null || (storey && key === ' ')) return undefined;
  const tile: Tile = { ...level.legend[key] };
  for (const { x: cellX, y: cellY, storey: cellStorey = 0, ...fields } of level.cells ?? []) {
    if (cellX === x && cellY === y && cellStorey === storey) Object.assign(tile, fields);
  }
  return tile;
}

/** The heights of a tile on a storey. Things stand on its `ground`. */
export function heightsOf(level: LoadedLevel, point: Point, storey = 0, tile?: Tile) {
  const cell = cellOf(point);
  tile ??= tileAt(level, cell.x, cell.y, storey) ?? {};
  const { z = 1.25 * storey, thickness = storey ? 0.25 : Infinity } = level.storeys?.[storey - 1] ?? {};
  const { floorHeight = 0, ceilingHeight = 1, upperHeight = Infinity, height = 1, lift, slope } = tile;
  const foot = z + (lift?.on ? lift.to : floorHeight);
  const [towardX, towardY] = slope ? STEPS[slope.toward] : [0, 0];
  const tilt: Height = ({ x, y }) =>
    (slope?.rise ?? 0) * (0.5 + towardX * (x - cell.x - 0.5) + towardY * (y - cell.y - 0.5));
  const isBlock = tile.wall !== undefined;
  const top: Height = (at) => foot + (isBlock ? height : 0) + tilt(at);
  const floor: Height = isBlock ? () => foot : top;
  const ceiling = tile.ceiling === undefined ? undefined : z + ceilingHeight;
  const isFurniture = isBlock && 'height' in tile && ceiling !== undefined && ceiling > top(middleOf(cell));
  return {
    top,
    floor,
    ground: isFurniture || slope ? top : floor,
    underside: (at: Point) => floor(at) - thickness,
    isWall: isBlock && !isFurniture,
    ceiling: isBlock && !isFurniture ? undefined : ceiling,
    upperTop: z + upperHeight,
  };
}

export function solidsOfTile(level: LoadedLevel, cell: Point, storey: number, tile: Tile): Solid[] {
  const { top, underside, ceiling, isWall, upperTop } = heightsOf(level, cell, storey, tile);
  const { wall, faces = {}, upper, floor = storey ? undefined : '#555' } = tile;
  const solids: Solid[] = [];
  const add = (kind: Solid['kind'], bottom: Height, top: Height, texture: Solid['texture']) => {
    const reaches = kind === 'ceiling' || (kind === 'block' && isWall);
    solids.push({ kind, storey, tile, bottom, top, texture, reaches });
  };
  if (wall !== undefined) {
    add('block', underside, top, (face) =>
      face in STEPS ? shown(tile, faces[face] ?? wall) : (faces[face] ?? wall),
    );
  } else if (floor !== undefined) {
    add('floor', underside, top, (face) => (face === 'top' ? floor : (faces[face] ?? floor)));
  }
  const lid = ceiling === undefined ? undefined : () => ceiling;
  if (lid) add('ceiling', lid, lid, () => tile.ceiling!);
  const upperFoot = isWall ? top : lid;
  if (upper && upperFoot && upperTop > upperFoot(middleOf(cell))) {
    const end = () => upperTop;
    add('upper', upperFoot, end, (face) => (face === 'top' && faces.top) || upper);
  }
  return solids;
}

/** Storey by storey, from the ground up. A block that holds the `eye` counts as empty. */
export function solidsAt(level: LoadedLevel, { x, y }: Point, eye?: Point3): Solid[] {
  return Array.from({ length: 1 + (level.storeys?.length ?? 0) }).flatMap((_, storey) => {
    const tile = tileAt(level, x, y, storey);
    if (!tile) return [];
    const solids = solidsOfTile(level, { x, y }, storey, tile);
    const isHome = eye && Math.floor(eye.x) === x && Math.floor(eye.y) === y && tile.wall !== undefined;
    if (!isHome || !solids.some((solid) => holds(solid, eye))) return solids;
    const { wall: _wall, upper: _upper, slope: _slope, faces: _faces, ...emptied } = tile;
    return solidsOfTile(level, { x, y }, storey, emptied);
  });
}

export function holds({ bottom, top }: Solid, point: Point3): boolean {
  return bottom(point) <= point.z && point.z < top(point);
}
