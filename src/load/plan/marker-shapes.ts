// Where a marker stands, and how large it is.
import type { Point, SpriteSpec, TriggerSpec } from '../../level/types';
import { DEFAULT_WALL, TOKEN_SIZE } from '../looks';
import { eachCellOfShape } from './raster';
import { onStorey } from './storeys';
import type { Marker, Plan } from './types';

/** Anything thinner is a point or a line. */
const THINNEST = 0.01;

/** A drawn shape, unlike a point, or an entity of a few cells. */
export function isRegion({ width, height, color }: Marker): boolean {
  return width * height > (color ? 4 : 0);
}

/** A tall image stands at its foot. */
export function middleOf({ x, y, width, height, texture }: Marker): Point {
  const depth = texture ? Math.min(width, height) : height;
  return { x: tidy(x + width / 2), y: tidy(y + height - depth / 2) };
}

/** A point or a line is given a cell's thickness, to be walked into. */
export function areaOf(marker: Marker): TriggerSpec {
  const span = (start: number, length: number): number[] =>
    (length < THINNEST ? [start - 0.5, 1] : [start, length]).map(tidy);
  const [[x, width], [y, height]] = [span(marker.x, marker.width), span(marker.y, marker.height)];
  return { x, y, width, height };
}

export function spriteOf(marker: Marker): SpriteSpec {
  const { texture, color, angle, hidden, size = marker } = marker;
  const [width, height] = [size.width, size.height].map((side) =>
    texture ? Math.max(tidy(side), THINNEST) : TOKEN_SIZE,
  );
  const look = { texture: texture ?? color ?? DEFAULT_WALL, width, height };
  return {
    ...middleOf(marker),
    ...onStorey(marker.properties),
    ...look,
    ...(angle && { angle }),
    ...(hidden && { hidden }),
  };
}

/** The cells of the map whose middles a marker covers; for a small or thin marker, those that hold it. */
export function eachCell(marker: Marker, plan: Plan, visit: (x: number, y: number) => void): void {
  if (marker.outline) return eachCellOfShape(marker.outline, marker.isLine ?? false, plan, visit);
  const span = (start: number, length: number, size: number): number[] => {
    const covers = Math.round(start + length) > Math.round(start);
    const first = covers ? Math.round(start) : Math.floor(start + length / 2);
    return [Math.max(first, 0), Math.min(covers ? Math.round(start + length) : first + 1, size)];
  };
  const [left, right] = span(marker.x, marker.width, plan.width);
  const [top, bottom] = span(marker.y, marker.height, plan.height);
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) visit(x, y);
}

/** Sheds the noise that turning leaves. */
function tidy(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}
