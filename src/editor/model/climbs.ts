// Stairs, ramps, lifts and roofs, with their heights worked out from what is around them.
import { type Level, LIMITS, type Place, type Side, type Tile } from 'tilecast';
import { playerOf } from './geometry';
import { NO_TILE, tileAt, tilesIn } from './grid';
import { freeId } from './ids';
import { hasFloor, heightOf, resolvedAt, storeyHeights } from './meaning';
import { paint } from './paint';
import { withFields } from './records';
import { type Area, areaBetween, cellOf, grown, OPPOSITE, outline, placeOf, snap, stepped } from './shapes';
import { storeyOf } from './storeys';
import { build, filledTile, heightField } from './tiles';

/** A level with something built in it, and what to tell the user of that. */
export interface Built {
  level: Level;
  report: string;
}

/** The steepest rise in one cell that a body walks up. */
const STEEPEST_RAMP = 1;
/** The height of a roof's eaves above its storey. A block must have some. */
const EAVES = 0.05;

const middleOf = (place: Place): Place => ({
  ...placeOf(place),
  x: Math.floor(place.x) + 0.5,
  y: Math.floor(place.y) + 0.5,
});

/** The height at which a body would stand in a cell, at one edge. Nothing on a wall or in the air. */
function standingHeight(level: Level, cell: Place, edge: Side): number | undefined {
  const isPlatform =
    tileAt(level, cell)?.height !== undefined && resolvedAt(level, cell)?.solids.at(-1)?.kind !== 'upper';
  if (!isPlatform && !hasFloor(level, cell)) return undefined;
  return snap(heightOf(level, stepped(middleOf(cell), edge, 0.499999), 'surface'));
}

/** Sets a floor in a cell, in place of whatever stood there. A ceiling stays a body's height above it, or goes. */
function floored(fields: Tile, highest: number, isOpenAbove: boolean): (tile: Tile) => Tile {
  return ({ floor, ceiling, ceilingHeight, upper, light }) => {
    const headRoom = heightField(
      'ceilingHeight',
      Math.max(filledTile(withFields({}, { ceilingHeight })).ceilingHeight, highest + 1),
    );
    const lid = ceiling !== undefined && !isOpenAbove && { ceiling, ...headRoom, upper };
    return withFields<Tile>({}, { floor, light, ...lid, ...fields });
  };
}

/** Cuts the floor above away, and leaves the ceiling up there. */
function withOpeningAbove(level: Level, area: Area): Level {
  return paint(level, [{ ...area, storey: storeyOf(area) + 1 }], ({ ceiling, ceilingHeight, light }) =>
    ceiling === undefined ? NO_TILE : withFields<Tile>({}, { ceiling, ceilingHeight, light }),
  );
}

/**
 * Stairs or a ramp from one cell to another. They meet the floor beyond the far end if that is higher or lower,
 * and otherwise climb to the storey above.
 */
export function withClimb(level: Level, from: Place, to: Place, look: Tile, kind: 'stairs' | 'ramp'): Built {
  const area = areaBetween(from, to);
  const storey = storeyOf(area);
  const isAcross =
    area.width === area.height
      ? Math.abs(to.x - from.x) >= Math.abs(to.y - from.y)
      : area.width > area.height;
  const toward: Side = isAcross ? (to.x < from.x ? 'west' : 'east') : to.y < from.y ? 'north' : 'south';
  const length = isAcross ? area.width : area.height;
  const rowAt = (index: number): Area => {
    const { x, y } = stepped(cellOf(from), toward, index);
    return isAcross ? { ...area, x, width: 1 } : { ...area, y, height: 1 };
  };

  const base = storeyHeights(level, storey).z;
  const foot =
    standingHeight(level, stepped(from, toward, -1), toward) ?? heightOf(level, middleOf(from), 'floor');
  const beyond = standingHeight(level, stepped(from, toward, length), OPPOSITE[toward]);
  const meetsFloor =
    beyond !== undefined && Math.abs(beyond - foot) > (kind === 'stairs' ? playerOf(level).stepHeight : 0.15);
  const hasAbove = !meetsFloor && storey + 1 < LIMITS.storeys;
  const landing = { ...rowAt(length), storey: storey + 1 };
  const head = meetsFloor ? beyond : hasAbove ? heightOf(level, middleOf(landing), 'floor') : foot + 1;

  // The last riser of a stair is the edge of the landing itself.
  const [risers, steepest] =
    kind === 'stairs' ? [length + 1, playerOf(level).stepHeight] : [length, STEEPEST_RAMP];
  const needed = Math.ceil(snap(Math.abs(head - foot) / steepest)) - (risers - length);
  const arrives = length >= needed;
  const rise = arrives
    ? (head - foot) / risers
    : Math.sign(head - foot) * Math.min(steepest, kind === 'stairs' ? 0.25 : 0.5);
  const goesUpstairs = arrives && hasAbove;

  let result = level;
  for (let index = 0; index < length; index++) {
    const [near, far] = [index, index + 1].map((count) => snap(foot - base + rise * count));
    const shape =
      kind === 'stairs'
        ? heightField('floorHeight', far)
        : { ...heightField('floorHeight', near), slope: { toward, rise: snap(far - near) } };
    result = build(result, [rowAt(index)], floored({ ...look, ...shape }, Math.max(near, far), goesUpstairs));
  }
  if (!arrives) return { level: result, report: `Too short to arrive: drag over ${needed} cells or more.` };
  if (!goesUpstairs) return { level: result, report: `From height ${snap(foot)} to ${snap(head)}.` };
  result = withOpeningAbove(result, area);
  // What rose from the wall or ceiling under the landing would block it.
  result = build(result, [landing], (tile) =>
    (tile.wall ?? tile.floor) === undefined ? { ...tile, ...look } : tile,
  );
  return { level: result, report: `Up to storey ${storey + 1}.` };
}

/** A lift to the highest floor beside it, or else to the storey above. Its cells share an id, so they move as one. */
export function withLift(level: Level, area: Area, look: Tile): Built {
  const storey = storeyOf(area);
  const base = storeyHeights(level, storey).z;
  const foot = heightOf(level, middleOf(area), 'floor');
  const beside = outline(grown(area, 1)).flatMap((side) =>
    Array.from({ length: Math.max(side.width, side.height) - 2 }, (_, index) =>
      stepped(placeOf(side), side.height === 1 ? 'east' : 'south', index + 1),
    ),
  );
  const heights = beside.flatMap((cell) => standingHeight(level, cell, 'north') ?? []);
  const highest = Math.max(foot, ...heights);
  const goesUpstairs = highest - foot <= playerOf(level).stepHeight && storey + 1 < LIMITS.storeys;
  const to = snap((goesUpstairs ? storeyHeights(level, storey + 1).z : highest) - base);
  const id = freeId(level, 'lift');
  const fields = { ...look, ...heightField('floorHeight', foot - base), id, lift: { ...look.lift, to } };
  const result = build(level, [area], floored(fields, to, goesUpstairs));
  const report = `The lift “${id}” rises to ${goesUpstairs ? `storey ${storey + 1}` : `height ${snap(to + base)}`}.`;
  return { level: goesUpstairs ? withOpeningAbove(result, area) : result, report };
}

export interface RoofLook {
  /** On the slopes. */
  floor?: string;
  /** On the gables. */
  wall?: string;
}

/** A roof on the storey above an area, with its ridge along the longer side. With no `pitch` it is flat. */
export function withRoof(level: Level, under: Area, { floor, wall = floor }: RoofLook, pitch: number): Built {
  const area = { ...under, storey: storeyOf(under) + 1 };
  if (area.storey >= LIMITS.storeys) return { level, report: 'There can be no storey above this one.' };
  const report = `The roof is on storey ${area.storey}.`;
  if (pitch === 0) return { level: build(level, [area], () => withFields<Tile>({}, { floor })), report };
  const isAcross = area.width < area.height;
  const span = isAcross ? area.width : area.height;
  let result = level;
  for (let index = 0; index < span; index++) {
    const row = isAcross
      ? { ...area, x: area.x + index, width: 1 }
      : { ...area, y: area.y + index, height: 1 };
    const fromEaves = Math.min(index, span - 1 - index);
    const uphill: Side = isAcross ? 'east' : 'south';
    const isRidge = index * 2 === span - 1;
    const tile = withFields<Tile>(
      { wall, height: snap(EAVES + fromEaves * pitch) },
      {
        faces: floor === undefined ? undefined : { top: floor },
        slope: isRidge ? undefined : { toward: index === fromEaves ? uphill : OPPOSITE[uphill], rise: pitch },
      },
    );
    result = build(result, [row], () => tile);
  }
  return { level: result, report };
}

/** Cuts a new floor away wherever stairs, a ramp or a lift come up from the storey below. */
export function withOpenings(level: Level, area: Area): Level {
  const below = storeyOf(area) - 1;
  if (below < 0) return level;
  const comesUp = ({ wall, ceiling, lift, slope, floorHeight = 0 }: Tile): boolean =>
    wall === undefined && ceiling === undefined && (!!(lift ?? slope) || floorHeight > 0.2);
  let result = level;
  if (!tilesIn(level, { ...area, storey: below }).some(comesUp)) return level;
  for (let y = area.y; y < area.y + area.height; y++)
    for (let x = area.x; x < area.x + area.width; x++) {
      const cell = cellOf({ x, y, storey: below });
      if (comesUp(tileAt(level, cell) ?? NO_TILE)) result = withOpeningAbove(result, cell);
    }
  return result;
}
