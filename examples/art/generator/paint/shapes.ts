import { TURN, mix, steps } from './maths.ts';

export type Pixel = [x: number, y: number];
export type Box = [x: number, y: number, width: number, height: number];

/** A shape is the pixels that it covers, so shapes join by spreading and are cut by filtering. */
export type Shape = Pixel[];

/** Every pairing of a column with a row. */
export function grid(columns: number[], rows: number[]): Pixel[] {
  return rows.flatMap((y) => columns.map((x): Pixel => [x, y]));
}

export function rect(x: number, y: number, width: number, height: number): Shape {
  return grid(steps(x, x + width), steps(y, y + height));
}

export function inset([x, y, width, height]: Box, margin: number): Box {
  return [x + margin, y + margin, width - 2 * margin, height - 2 * margin];
}

export function border(box: Box, thickness = 1): Shape {
  return without(rect(...box), rect(...inset(box, thickness)));
}

export function ellipse(x: number, y: number, radiusX: number, radiusY = radiusX): Shape {
  return rect(Math.floor(x - radiusX), Math.floor(y - radiusY), 2 * radiusX + 2, 2 * radiusY + 2).filter(
    ([column, row]) => Math.hypot((column + 0.5 - x) / radiusX, (row + 0.5 - y) / radiusY) <= 1,
  );
}

/** A line one pixel wide through each point in turn. */
export function line(...points: Pixel[]): Shape {
  const segments = points.slice(1).flatMap(([toX, toY], index) => {
    const [fromX, fromY] = points[index];
    const length = Math.ceil(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY), 1));
    return steps(0, length + 1).map((step): Pixel => [
      Math.round(mix(fromX, toX, step / length)),
      Math.round(mix(fromY, toY, step / length)),
    ]);
  });
  return unique(segments);
}

/** Part of an ellipse's outline. `from` and `to` are in turns, clockwise from the right. */
export function arc([x, y]: Pixel, radiusX: number, radiusY = radiusX, from = 0, to = 1): Shape {
  const angles = steps(0, 25).map((step) => mix(from, to, step / 24) * TURN);
  return line(
    ...angles.map((angle): Pixel => [x + radiusX * Math.cos(angle), y + radiusY * Math.sin(angle)]),
  );
}

export function polygon(...corners: Pixel[]): Shape {
  const outline = line(...corners, corners[0]);
  const isInside = ([x, y]: Pixel): boolean => {
    const crossings = corners.filter(([fromX, fromY], index) => {
      const [toX, toY] = corners[(index + 1) % corners.length];
      return fromY > y !== toY > y && x < mix(fromX, toX, (y - fromY) / (toY - fromY));
    });
    return crossings.length % 2 === 1;
  };
  return unique([...outline, ...rect(...bounds(outline)).filter(isInside)]);
}

export function bounds(shape: Shape): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of shape) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return [left, top, right - left + 1, bottom - top + 1];
}

export function moved(shape: Shape, right: number, down: number): Shape {
  return shape.map(([x, y]) => [x + right, y + down]);
}

export function grown(shape: Shape, radius: number): Shape {
  const nib = ellipse(0.5, 0.5, radius + 0.3);
  return unique(nib.flatMap(([x, y]) => moved(shape, x, y)));
}

export function without(shape: Shape, hole: Shape): Shape {
  const taken = new Set(hole.map(keyOf));
  return shape.filter((pixel) => !taken.has(keyOf(pixel)));
}

/** The pixels of a shape whose neighbour in a direction lies outside it. */
export function edge(shape: Shape, right: number, down: number): Shape {
  return without(shape, moved(shape, -right, -down));
}

function unique(shape: Shape): Shape {
  return [...new Map(shape.map((pixel) => [keyOf(pixel), pixel])).values()];
}

export function keyOf([x, y]: Pixel): number {
  return y * 65536 + x;
}
