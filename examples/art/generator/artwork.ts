import type { TextureSpec } from 'tilecast';
import { Canvas, type Rgba } from './paint/canvas.ts';
import { steps } from './paint/maths.ts';
import { Random } from './paint/random.ts';
import { bounds, rect, type Box } from './paint/shapes.ts';

/** Every cell of a sheet starts from the same seed, so frames differ only where `paint` makes them. */
type Painter = (canvas: Canvas, frame: number, facing: number) => void;

export interface Artwork extends Pick<TextureSpec, 'fps' | 'loop' | 'mirror' | 'glow'> {
  paint: Painter;
  /** Of one cell, in pixels. Default 64 by 64. */
  size?: [width: number, height: number];
  /** Pixels to a unit. Default 64. */
  density?: number;
  frames?: number;
  facings?: number;
  /** Cuts off the margin that every cell leaves clear, and keeps the middle in the middle. */
  trim?: boolean;
}

export type Collection = Record<string, Artwork>;

export interface Sheet {
  width: number;
  height: number;
  pixels: Rgba[];
  spec: TextureSpec & { src: string };
}

/** Paints an artwork's frames side by side and its facings in rows. */
export function paintSheet(name: string, artwork: Artwork): Sheet {
  const { size = [64, 64], density = 64, frames, facings, fps, loop, mirror, glow } = artwork;
  const rows = steps(0, facings ?? 1).map((facing) =>
    steps(0, frames ?? 1).map((frame) => {
      const canvas = new Canvas(...size, new Random(name));
      artwork.paint(canvas, frame, facing);
      return canvas;
    }),
  );
  const [left, top, cellWidth, cellHeight] = artwork.trim ? usedBox(rows.flat()) : [0, 0, ...size];
  const width = cellWidth * rows[0].length;
  const height = cellHeight * rows.length;
  const pixels = rect(0, 0, width, height).map(([x, y]) => {
    const cell = rows[Math.floor(y / cellHeight)][Math.floor(x / cellWidth)];
    return cell.rgba(left + (x % cellWidth), top + (y % cellHeight));
  });
  const scale = scaleOf(cellWidth / density, cellHeight / density);
  return {
    width,
    height,
    pixels,
    spec: { src: `${name}.png`, frames, fps, loop, facings, mirror, scale, glow },
  };
}

function usedBox(cells: Canvas[]): Box {
  const [left, top, width, height] = bounds(cells.flatMap((cell) => cell.painted));
  const margin = Math.min(left, cells[0].width - left - width);
  return [margin, top, cells[0].width - 2 * margin, height];
}

function scaleOf(width: number, height: number): TextureSpec['scale'] {
  if (width !== height) return [width, height];
  return width === 1 ? undefined : width;
}
