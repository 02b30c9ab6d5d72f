// The samples of the patch that is being worked out, as lists of floats.
import { Face, PanelField, PlaneField, SolidField } from '../abi';
import { greater, lesser, minus, plus, rounded, splat, times, timesPlus } from '../lanes';
import { clamp } from '../numbers';
import { edgeDx, edgeDy, edgeX, edgeY, xOf, yOf } from '../scene/grid';
import { bottomOf, highestOf, lowestOf, solidAbove, topOf } from '../scene/solids';

/** Flat patches lie this far apart, from the floor of their space up. Upright ones are a unit tall. */
export const LEVEL_HEIGHT: f64 = 0.25;

/** Keeps samples clear of the surface that they light. */
const INSET: f32 = 0.002;

const INDEXES = memory.data<f32>([0, 1, 2, 3], 16);

/** The most gaps between samples along a side. */
export const FINEST = 16;

const LIST_BYTES = 1168;

/** Each list's place, from a sample's address. */
export const enum Sample {
  /** From the north-west corner of the cell, at the height of `Samples.z`. */
  X = 0,
  Y = LIST_BYTES,
  Z = 2 * LIST_BYTES,
  /** The light so far, where 255 × `WHOLE` is full. */
  Red = 3 * LIST_BYTES,
  Green = 4 * LIST_BYTES,
  Blue = 5 * LIST_BYTES,
  /** How near it is to each surface round it, summed: 1 for each that it touches. */
  Enclosure = 6 * LIST_BYTES,
  /** The part of the present light that reaches it. */
  Share = 7 * LIST_BYTES,
}

export const WHOLE: f32 = 1024;

export const FIRST_SAMPLE = memory.data(8 * LIST_BYTES, 16);

@unmanaged
export class Samples {
  scene: usize;
  cell: usize;
  space: usize;
  cellX: i32;
  cellY: i32;
  /** The address after the last one. */
  end: usize;
  z: f64;
  /** The middle of the box that holds them, and how far it reaches on each axis. */
  middleX: f64;
  middleY: f64;
  middleZ: f64;
  reachX: f64;
  reachY: f64;
  reachZ: f64;
  /** The distance from each to the next, or 0 on a panel. */
  spacing: f64;
  /** The gaps between them along each side. */
  size: i32;
  /** Whether the present light casts any shadow near them. */
  isShaded: bool;
  isFlat: bool;
  isOnPanel: bool;
  /** The first row of them, from the cell's corner, and how far a flat patch is above the floor. */
  startX: f64;
  startY: f64;
  dx: f64;
  dy: f64;
  rise: f64;

  /** Finds where a patch lies, given as `Patch` describes it. There is one at a time. */
  static bound(scene: usize, cell: usize, space: usize, line: usize, level: i32): Samples {
    const samples = changetype<Samples>(memory.data(offsetof<Samples>(), 8));
    samples.scene = scene;
    samples.cell = cell;
    samples.space = space;
    samples.cellX = xOf(scene, cell);
    samples.cellY = yOf(scene, cell);
    samples.isFlat = line === Face.Top;
    samples.isOnPanel = line > <usize>Face.Top;
    samples.boundPlan(line);
    samples.boundHeights(level);
    return samples;
  }

  /** Lays out the samples, each with the tile's own light. */
  place<T>(size: i32): void {
    const floor = topOf(this.space);
    const ceiling = bottomOf(solidAbove(this.space));
    const own = load<u32>(this.space, SolidField.Light);
    const spacing = splat<T>(1 / <f32>size);
    // At the very end of a diagonal, `inside` would move a sample on to the wall.
    const margin: f32 = this.isOnPanel ? 2 * INSET : 0;
    const across = <f32>(size + 1);
    const base = this.z;
    this.size = size;
    this.spacing = this.isOnPanel ? 0 : 1 / <f64>size;
    this.end = FIRST_SAMPLE + (((size + 1) * (size + 1)) << 2);
    let sample = FIRST_SAMPLE;
    let index = load<T>(INDEXES);
    do {
      const row = rounded<T>(timesPlus<T>(index, splat<T>(1 / across), splat<T>(-0.49)));
      const along = within<T>(times<T>(timesPlus<T>(row, splat<T>(-across), index), spacing), margin);
      const down = times<T>(row, spacing);
      const x = within<T>(timesPlus<T>(along, splat<T>(<f32>this.dx), splat<T>(<f32>this.startX)), INSET);
      const y = within<T>(
        this.isFlat ? down : timesPlus<T>(along, splat<T>(<f32>this.dy), splat<T>(<f32>this.startY)),
        INSET,
      );
      const low = inline.always(heightsAbove<T>(base, floor, x, y));
      const high = inline.always(heightsAbove<T>(base, ceiling, x, y));
      const wanted = this.isFlat ? plus<T>(low, splat<T>(<f32>this.rise)) : down;
      const z = lesser<T>(greater<T>(wanted, plus<T>(low, splat<T>(INSET))), minus<T>(high, splat<T>(INSET)));
      store<T>(sample, x, Sample.X);
      store<T>(sample, y, Sample.Y);
      store<T>(sample, z, Sample.Z);
      store<T>(sample, splat<T>(<f32>(own & 255) * WHOLE), Sample.Red);
      store<T>(sample, splat<T>(<f32>((own >>> 8) & 255) * WHOLE), Sample.Green);
      store<T>(sample, splat<T>(<f32>(own >>> 16) * WHOLE), Sample.Blue);
      store<T>(
        sample,
        plus<T>(nearness<T>(minus<T>(z, low)), nearness<T>(minus<T>(high, z))),
        Sample.Enclosure,
      );
      index = plus<T>(index, splat<T>(<f32>(sizeof<T>() >> 2)));
    } while ((sample += sizeof<T>()) < this.end);
  }

  /** An upright patch stands just in front of its line. */
  private boundPlan(line: usize): void {
    let x: f64 = 0;
    let y: f64 = 0;
    let dx: f64 = 1;
    let dy: f64 = 0;
    if (this.isOnPanel) {
      dx = load<f64>(line, PanelField.Dx);
      dy = load<f64>(line, PanelField.Dy);
      const inset = INSET / sqrt(dx * dx + dy * dy);
      x = load<f64>(line, PanelField.X) - this.cellX - dy * inset;
      y = load<f64>(line, PanelField.Y) - this.cellY + dx * inset;
    } else if (!this.isFlat) {
      x = edgeX(<Face>line);
      y = edgeY(<Face>line);
      dx = edgeDx(<Face>line);
      dy = edgeDy(<Face>line);
    }
    this.startX = x;
    this.startY = y;
    this.dx = dx;
    this.dy = dy;
    this.middleX = this.cellX + 0.5 * (inside(x) + inside(x + dx));
    this.middleY = this.cellY + (this.isFlat ? 0.5 : 0.5 * (inside(y) + inside(y + dy)));
    this.reachX = 0.5 * abs(inside(x + dx) - inside(x));
    this.reachY = this.isFlat ? 0.5 - INSET : 0.5 * abs(inside(y + dy) - inside(y));
  }

  private boundHeights(level: i32): void {
    const floor = topOf(this.space);
    const ceiling = bottomOf(solidAbove(this.space));
    const rise = (this.rise = this.isFlat ? level * LEVEL_HEIGHT : <f64>level);
    const top = min(this.isFlat ? highestOf(floor) + rise : lowestOf(floor) + rise + 1, highestOf(ceiling));
    const bottom = (this.z = min(lowestOf(floor) + rise, this.isFlat ? lowestOf(ceiling) : top));
    this.middleZ = 0.5 * (bottom + top) + (level ? 0 : INSET) - (top === highestOf(ceiling) ? INSET : 0);
    this.reachZ = max(0.5 * (top - bottom) - INSET, 0);
  }
}

function inside(at: f64): f64 {
  return clamp(at, INSET, 1 - INSET);
}

/** Keeps a share `margin` away from 0 and from 1. */
function within<T>(share: T, margin: f32): T {
  return lesser<T>(greater<T>(share, splat<T>(margin)), splat<T>(1 - margin));
}

function heightsAbove<T>(base: f64, plane: usize, x: T, y: T): T {
  const corner = splat<T>(<f32>(load<f64>(plane, PlaneField.Z) - base));
  return timesPlus<T>(
    x,
    splat<T>(<f32>load<f64>(plane, PlaneField.Dx)),
    timesPlus<T>(y, splat<T>(<f32>load<f64>(plane, PlaneField.Dy)), corner),
  );
}

/** 1 at a surface, and 0 from half a unit away. */
function nearness<T>(distance: T): T {
  return greater<T>(splat<T>(0), timesPlus<T>(distance, splat<T>(-2), splat<T>(1)));
}
