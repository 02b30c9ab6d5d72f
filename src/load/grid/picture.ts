// Maps drawn as images: a pixel a cell, and a colour for each kind of cell.
import { colorBytes, isColor } from '../../level/color';
import type { Image } from '../../level/types';
import { checkMapSize, type ImportContext, type Imported, quote, refuse } from '../context';
import { DEFAULT_WALL } from '../looks';
import type { Grid } from './cells';
import { commonestOf, givenLegend, type Reading, readingOf } from './floor';
import { levelOf } from './level';
import { placingsOf } from './marks';

const CLEAR = '#00000000';
/** More than this is a photograph, a texture, or a drawing with soft edges. */
const MOST_COLORS = 256;

export function importPicture(image: Image, context: ImportContext): Imported {
  const { name, options, notes } = context;
  const grid = gridOfImage(image, context);
  const given = givenLegend(context, keyOfColor);
  const readWith = (open: string[]): Reading => readingOf(grid, given, open);
  const plain = readWith([]);
  // The floor is the commonest colour that the others enclose.
  const hasFloor = [...given.values()].some((tile) => !tile.wall);
  const floor = hasFloor ? undefined : commonestOf(plain).find((key) => isWalled(readWith([key])));
  const reading = floor ? readWith([floor]) : plain;
  if (!floor && !hasFloor) {
    const remedy = `If it is one, say what its colours mean with the option legend: ${quote(grid.keys)}`;
    refuse(
      name,
      `this image is not a map of walls around open cells, with a pixel for each cell. ${remedy}.`,
    );
  }
  if (floor)
    notes.add(`${floor === CLEAR ? 'Clear' : floor} pixels are open cells, and the others are blocks.`);

  const dots = placingsOf(reading, /./).filter(({ count, alone }) => count === 1 && alone === 1);
  const dot = dots.length === 1 ? dots[0].key : undefined;
  if (dot && options.player === undefined)
    notes.add(`The one pixel of ${dot} is taken as the player's start.`);
  const start = options.player === undefined ? dot : keyOfColor(`${options.player}`);
  // Black walls would show no corners.
  const colorOf = (key: string): string => (key === '#000000' || key === CLEAR ? DEFAULT_WALL : key);
  return { level: levelOf(reading, { start, colorOf }, context) };
}

function isWalled({ fitness, room, width, height, cells }: Reading): boolean {
  const size = room.cells.length;
  return fitness > 0 && room.gaps <= Math.min(width + height, size / 3) && size * 12 >= cells.length;
}

function keyOfColor(color: string): string {
  const text = isColor(color) ? color : `#${color}`;
  return isColor(text) ? keyOfPixel(pixelAt(colorBytes(text), 0)) : color;
}

/** The colour as one number, or -1 where it is mostly clear. */
function pixelAt(data: ArrayLike<number>, at: number): number {
  return data[at + 3] < 128 ? -1 : (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
}

function keyOfPixel(pixel: number): string {
  return pixel < 0 ? CLEAR : `#${pixel.toString(16).padStart(6, '0')}`;
}

function gridOfImage(image: Image, { name, options, notes }: ImportContext): Grid {
  const step = cellSize(image);
  if (step > 1) notes.add(`Each square of ${step}×${step} pixels is taken as one cell.`);
  const [across, down] = [image.width / step, image.height / step];
  const [width, height] = options.swapAxes ? [down, across] : [across, down];
  checkMapSize(name, width, height);
  const cells = new Uint32Array(width * height);
  const indices = new Map<number, number>();
  for (let y = 0; y < down; y++) {
    for (let x = 0; x < across; x++) {
      const pixel = pixelAt(image.data, (y * image.width + x) * step * 4);
      if (!indices.has(pixel) && indices.set(pixel, indices.size).size > MOST_COLORS) {
        const remedy = 'Draw a map with hard edges, a pixel for each cell, and save it as PNG';
        refuse(name, `this image has more than ${MOST_COLORS} colours, so it is not a map. ${remedy}.`);
      }
      cells[options.swapAxes ? x * width + y : y * width + x] = indices.get(pixel)!;
    }
  }
  return { width, height, cells, keys: [...indices.keys()].map(keyOfPixel) };
}

/** A map may have been drawn larger. Its colours then change only at multiples of the cell's size. */
function cellSize({ width, height, data }: Image): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  let size = divisor(width, height);
  for (let y = 0; y < height && size > 1; y++) {
    for (let x = 0, at = y * width * 4; x < width; x++, at += 4) {
      const pixel = pixelAt(data, at);
      if (x > 0 && pixel !== pixelAt(data, at - 4)) size = divisor(size, x);
      if (y > 0 && pixel !== pixelAt(data, at - width * 4)) size = divisor(size, y);
    }
  }
  return size;
}
