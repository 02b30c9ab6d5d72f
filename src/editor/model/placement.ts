// A clip on its way somewhere. Each step is worked out from the start, so it leaves no trail of damage.
import { type Level, LIMITS, mapSize, type Place, type Point } from 'tilecast';
import { type Clip, move, paste, storeyRange } from './clip';
import { extentOf } from './geometry';
import { type Area, boundsOf, clamp, snap } from './shapes';
import { isOnGrid } from './things';
import { composed, moveArea, shifted, type Transform } from './transform';

export interface Placement {
  clip: Clip;
  /** The level that gets a copy. Without one, the clip itself moves. */
  onto?: Level;
  transform: Transform;
}

/** How far inside the map's far edges a point must stay. */
const EDGE_GAP = 0.05;

export function laid({ clip, onto, transform }: Placement): Clip {
  return onto ? paste(onto, clip, transform) : move(clip, transform);
}

/** Whether it moves by whole cells. */
const keepsToGrid = ({ area, things }: Clip): boolean => !!area || things.some(({ list }) => isOnGrid(list));

export function boundsNow({ clip, transform }: Placement): Area {
  const { level, area, things } = clip;
  const bounds = area ?? boundsOf(things.map((ref) => extentOf(level, ref)));
  return moveArea(transform, { ...bounds, storey: storeyRange(clip)[0] });
}

export function fitsMap(placement: Placement): boolean {
  const [bounds, size] = [boundsNow(placement), mapSize((placement.onto ?? placement.clip.level).map)];
  return bounds.width <= size.width && bounds.height <= size.height;
}

/** Moves it as nearly that far as keeps it on the map, and on the grid if any of it must be. */
export function movedBy(placement: Placement, by: Point, storeys = 0): Placement {
  const { clip, onto = clip.level, transform } = placement;
  const [bounds, size] = [boundsNow(placement), mapSize(onto.map)];
  const along = (axis: keyof Point, length: 'width' | 'height'): number => {
    const [least, most] = [-bounds[axis], size[length] - bounds[axis] - (bounds[length] || EDGE_GAP)];
    const [from, to] = [Math.min(least, most), Math.max(least, most)];
    if (keepsToGrid(clip)) return clamp(Math.round(by[axis]), Math.ceil(from), Math.floor(to));
    // Scenery may stand off the map, and may stay as far off.
    return placement.onto ? clamp(by[axis], from, to) : clamp(by[axis], Math.min(from, 0), Math.max(to, 0));
  };
  const [lowest, highest] = storeyRange(clip).map((storey) => storey + transform.storeys);
  const rise = clamp(storeys, -lowest, LIMITS.storeys - 1 - highest);
  return {
    ...placement,
    transform: shifted(transform, { x: along('x', 'width'), y: along('y', 'height') }, rise),
  };
}

export function centeredOn(placement: Placement, { x, y, storey = 0 }: Place): Placement {
  const bounds = boundsNow(placement);
  const by = { x: snap(x - bounds.x - bounds.width / 2, 4), y: snap(y - bounds.y - bounds.height / 2, 4) };
  return movedBy(placement, by, storey - (bounds.storey ?? 0));
}

/** Turns or flips it about its middle, as nearly as the grid allows. */
export function turnedBy(placement: Placement, turn: Transform): Placement {
  const before = boundsNow(placement);
  const after = moveArea(turn, before);
  const round = keepsToGrid(placement.clip) ? Math.trunc : snap;
  const back = (axis: keyof Point, length: 'width' | 'height'): number => {
    const by = before[axis] - after[axis] + round((before[length] - after[length]) / 2);
    return keepsToGrid(placement.clip) ? Math.round(by) : by;
  };
  const transform = shifted(composed(placement.transform, turn), {
    x: back('x', 'width'),
    y: back('y', 'height'),
  });
  return movedBy({ ...placement, transform }, { x: 0, y: 0 });
}
