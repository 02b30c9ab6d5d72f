// The samples of the patch that is being worked out, as lists of floats.
import { Face, PanelField, SolidField } from '../abi';
import { clamp } from '../numbers';
import { edgeDx, edgeDy, edgeX, edgeY, xOf, yOf } from '../scene/grid';
import { bottomOf, heightAt, highestOf, lowestOf, solidAbove, topOf } from '../scene/solids';

/** Flat patches lie this far apart, from the floor of their space up. Upright ones are a unit tall. */
export const LEVEL_HEIGHT: f64 = 0.25;

/** Keeps samples clear of the surface that they light. */
const INSET: f64 = 0.002;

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
  place(size: i32): void {
    const floor = topOf(this.space);
    const ceiling = bottomOf(solidAbove(this.space));
    const spacing = 1 / <f64>size;
    const own = load<u32>(this.space, SolidField.Light);
    this.size = size;
    this.spacing = this.isOnPanel ? 0 : spacing;
    let sample = FIRST_SAMPLE;
    for (let row = 0; row <= size; row++) {
      for (let column = 0; column <= size; column++, sample += 4) {
        // At the very end of a diagonal, `inside` would move a sample on to the wall.
        const along = this.isOnPanel ? clamp(column * spacing, 2 * INSET, 1 - 2 * INSET) : column * spacing;
        const x = inside(this.startX + along * this.dx);
        const y = inside(this.isFlat ? row * spacing : this.startY + along * this.dy);
        const low = heightAt(floor, x, y);
        const high = heightAt(ceiling, x, y);
        const z = min(max(this.isFlat ? low + this.rise : this.z + row * spacing, low + INSET), high - INSET);
        const enclosure = max(1 - 2 * (z - low), 0) + max(1 - 2 * (high - z), 0);
        store<f32>(sample, <f32>x, Sample.X);
        store<f32>(sample, <f32>y, Sample.Y);
        store<f32>(sample, <f32>(z - this.z), Sample.Z);
        store<f32>(sample, <f32>(own & 255) * WHOLE, Sample.Red);
        store<f32>(sample, <f32>((own >>> 8) & 255) * WHOLE, Sample.Green);
        store<f32>(sample, <f32>(own >>> 16) * WHOLE, Sample.Blue);
        store<f32>(sample, <f32>enclosure, Sample.Enclosure);
      }
    }
    this.end = sample;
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
