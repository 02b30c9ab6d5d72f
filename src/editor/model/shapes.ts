// Sets of cells, as the rectangles that cover them.
import type { Place, Point, Side, Size } from 'tilecast';

export interface Area extends Place, Size {
  /** How many storeys it takes in, from its own up. Default: one. */
  storeys?: number;
}

export interface Edge extends Place {
  side: Side;
}

export const STEPS: Record<Side, Point> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

export const OPPOSITE: Record<Side, Side> = { north: 'south', east: 'west', south: 'north', west: 'east' };

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

export const radians = (degrees = 0): number => (degrees * Math.PI) / 180;

/** To the nearest multiple of `1 / parts`, without the noise of binary fractions. */
export const snap = (value: number, parts = 1000): number => Math.round(value * parts) / parts + 0;

/** A place alone, in the form that a level has it. */
export const placeOf = ({ x, y, storey }: Place): Place => (storey ? { x, y, storey } : { x, y });

export const cellOf = ({ x, y, storey }: Place): Area => ({
  ...placeOf({ x: Math.floor(x), y: Math.floor(y), storey }),
  width: 1,
  height: 1,
});

export const stepped = <From extends Point>(from: From, side: Side, steps = 1): From => ({
  ...from,
  x: from.x + STEPS[side].x * steps,
  y: from.y + STEPS[side].y * steps,
});

export const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);

export const storeysIn = ({ storey = 0, storeys = 1 }: Area): number[] =>
  Array.from({ length: storeys }, (_, index) => storey + index);

/** Like `contains`, which looks from above, but on the area's own storeys only. */
export function holds(area: Area, place: Place): boolean {
  const above = (place.storey ?? 0) - (area.storey ?? 0);
  return above >= 0 && above < (area.storeys ?? 1) && contains(area, place);
}

export function contains(area: Size & Partial<Point>, { x, y }: Point): boolean {
  const { x: left = 0, y: top = 0, width, height } = area;
  return x >= left && y >= top && x < left + width && y < top + height;
}

/** The nearest point that is on the map. */
export function within({ width, height }: Size, { x, y, storey }: Place): Place {
  return placeOf({ x: clamp(x, 0, width - 0.01), y: clamp(y, 0, height - 0.01), storey });
}

/** The cells from the one that holds `a` to the one that holds `b`. */
export function areaBetween(a: Place, b: Point): Area {
  const [from, to] = [cellOf(a), cellOf(b)];
  const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
  return { ...from, x, y, width: Math.abs(to.x - from.x) + 1, height: Math.abs(to.y - from.y) + 1 };
}

export function outline(area: Area): Area[] {
  return [
    { ...area, height: 1 },
    { ...area, y: area.y + area.height - 1, height: 1 },
    { ...area, width: 1 },
    { ...area, x: area.x + area.width - 1, width: 1 },
  ];
}

export function grown({ x, y, width, height, ...rest }: Area, by: number): Area {
  return { ...rest, x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** Cells that join along their edges, so that a wall drawn through them has no gap at a corner. */
export function line(a: Place, b: Point): Area[] {
  const [from, to] = [cellOf(a), cellOf(b)];
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const cells = [from];
  for (let column = 0, row = 0; column < across || row < down;) {
    if ((column + 0.5) * down < (row + 0.5) * across) column++;
    else row++;
    const x = from.x + column * Math.sign(to.x - from.x);
    cells.push({ ...from, x, y: from.y + row * Math.sign(to.y - from.y) });
  }
  return cells;
}

/** The least area that holds them all. */
export function boundsOf(areas: Area[]): Area {
  let [x, y, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const area of areas) {
    [x, right] = [Math.min(x, area.x), Math.max(right, area.x + area.width)];
    [y, bottom] = [Math.min(y, area.y), Math.max(bottom, area.y + area.height)];
  }
  return { x, y, width: right - x, height: bottom - y };
}

/** The edge of a point's own cell that is nearest to it, among those that `allows` accepts if there are any. */
export function nearestEdge(point: Place, allows: (edge: Edge) => boolean = () => true): Edge {
  const { x, y } = cellOf(point);
  const gaps = { north: point.y - y, south: y + 1 - point.y, west: point.x - x, east: x + 1 - point.x };
  const edges = (Object.keys(gaps) as Side[])
    .sort((a, b) => gaps[a] - gaps[b])
    .map((side) => ({ ...placeOf(cellOf(point)), side }));
  return edges.find(allows) ?? edges[0];
}

/** The same edge, as the cell on its other side names it. */
export function fromBeyond(edge: Edge): Edge {
  return { ...stepped(placeOf(edge), edge.side), side: OPPOSITE[edge.side] };
}

/** A straight run of edges along the grid line nearest to `a`, whichever way the hand went furthest. */
export function edgesBetween(size: Size, a: Place, b: Point): Edge[] {
  const [dx, dy] = [Math.abs(b.x - a.x), Math.abs(b.y - a.y)];
  if (Math.max(dx, dy) < 0.5) return [nearestEdge(a)];
  const [along, sides] = dx > dy ? (['x', ['north', 'south']] as const) : (['y', ['west', 'east']] as const);
  const first = nearestEdge(a, ({ side }) => side === sides[0] || side === sides[1]);
  // An end that only just passes a corner adds no edge.
  const [from, to] = [Math.min(a[along], b[along]) + 0.25, Math.max(a[along], b[along]) - 0.25].map(
    Math.floor,
  );
  const edges = Array.from({ length: to - from + 1 }, (_, index) => ({ ...first, [along]: from + index }));
  return edges.filter((edge) => contains(size, edge));
}

export function overlap(a: Area, b: Area): Area {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    ...a,
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}
