import { clamp, steps, wrap } from './maths.ts';
import { SHADES, colorOf, type Ramp } from './palette.ts';
import type { Field, Random } from './random.ts';
import { edge, moved, rect, without, type Pixel, type Shape } from './shapes.ts';

export type Rgba = [red: number, green: number, blue: number, alpha: number];
export type Amount = number | Field;

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** An ordered-dither threshold between -0.5 and 0.5. */
export const dither: Field = (x, y) => (BAYER[(y & 3) * 4 + (x & 3)] + 0.5) / 16 - 0.5;

function valueAt(amount: Amount, x: number, y: number): number {
  return typeof amount === 'number' ? amount : amount(x, y);
}

/**
 * A picture held as a ramp and a shade for each pixel, so that no shading can leave the palette.
 * What runs off one edge comes back at the other, which makes every texture seamless.
 * Light falls from the top left.
 */
export class Canvas {
  readonly #texels: { ramp: Ramp; shade: number; alpha: number }[];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly random: Random,
  ) {
    this.#texels = steps(0, width * height).map(() => ({ ramp: 'grey', shade: 0, alpha: 0 }));
  }

  get all(): Shape {
    return rect(0, 0, this.width, this.height);
  }

  get painted(): Shape {
    return this.all.filter(([x, y]) => this.#texels[this.#index(x, y)].alpha > 0);
  }

  fill(shape: Shape, ramp: Ramp, shade: Amount, alpha: Amount = 255): void {
    for (const [x, y] of shape) {
      this.#texels[this.#index(x, y)] = { ramp, shade: valueAt(shade, x, y), alpha: valueAt(alpha, x, y) };
    }
  }

  erase(shape: Shape): void {
    this.fill(shape, 'grey', 0, 0);
  }

  /** A negative amount darkens. */
  lighten(shape: Shape, amount: Amount): void {
    for (const [x, y] of shape) this.#texels[this.#index(x, y)].shade += valueAt(amount, x, y);
  }

  /** Sets the alpha of pixels and keeps their colour. */
  fade(shape: Shape, alpha: Amount): void {
    for (const [x, y] of shape) this.#texels[this.#index(x, y)].alpha = valueAt(alpha, x, y);
  }

  /** Moves pixels to another ramp and keeps their shading. */
  recolor(shape: Shape, ramp: Ramp): void {
    for (const [x, y] of shape) this.#texels[this.#index(x, y)].ramp = ramp;
  }

  /** Makes a shape stand out, or with a negative depth sink in. */
  bevel(shape: Shape, depth = 2): void {
    this.lighten(edge(shape, 0, -1), depth);
    this.lighten(edge(shape, -1, 0), depth * 0.6);
    this.lighten(edge(shape, 0, 1), -depth);
    this.lighten(edge(shape, 1, 0), -depth * 0.6);
  }

  /** Lays a bevelled piece on top, with its shadow. */
  raised(shape: Shape, ramp: Ramp, shade: Amount, depth = 2): void {
    this.lighten(without(moved(shape, 1, 1), shape), -2.5);
    this.fill(shape, ramp, shade);
    this.bevel(shape, depth);
  }

  /** Cuts a hollow, whose rim shades its top and left and catches the light below. */
  sunken(shape: Shape, ramp: Ramp, shade: Amount): void {
    this.fill(shape, ramp, shade);
    this.lighten(edge(shape, 1, 2), 0.4);
    this.lighten(edge(shape, -1, -2), -2);
    this.lighten(without(moved(shape, 1, 1), shape), 1.5);
  }

  /** Seamless noise, mostly within -1 to 1, whose largest blots are about this many pixels across. */
  noise(blotWidth: number, blotHeight = blotWidth, octaves = 3): Field {
    const layers = steps(0, octaves).map((octave): Field => {
      const columns = clamp(Math.round(this.width / blotWidth) << octave, 1, this.width);
      const rows = clamp(Math.round(this.height / blotHeight) << octave, 1, this.height);
      const lattice = this.random.lattice(columns, rows);
      return (x, y) => lattice((x * columns) / this.width, (y * rows) / this.height) * 0.6 ** octave;
    });
    return (x, y) => layers.reduce((sum, layer) => sum + layer(x, y), 0);
  }

  /** Pixels picked at random. */
  scatter(count: number): Shape {
    return steps(0, count).map((): Pixel => [
      this.random.whole(0, this.width - 1),
      this.random.whole(0, this.height - 1),
    ]);
  }

  rgba(x: number, y: number): Rgba {
    const { ramp, shade, alpha } = this.#texels[this.#index(x, y)];
    if (alpha === 0) return [0, 0, 0, 0];
    return [...colorOf(ramp, clamp(Math.round(shade + dither(x, y) * 0.5), 0, SHADES - 1)), alpha];
  }

  #index(x: number, y: number): number {
    return wrap(y, this.height) * this.width + wrap(x, this.width);
  }
}
