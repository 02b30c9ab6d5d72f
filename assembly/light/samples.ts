// The samples of the patch that is being worked out, as lists of floats.
import { CellField, Face, PanelField, PanelFlag, PlaneField } from '../abi';
import { greater, INDEXES, lesser, minus, plus, rounded, splat, times, timesPlus } from '../lanes';
import { clamp } from '../numbers';
import { edgeDx, edgeDy, edgeX, edgeY, xOf, yOf } from '../scene/grid';
import { isOpaque, panelIs } from '../scene/panels';
import { bottomOf, highestOf, isSky, lowestOf, solidAbove, topOf } from '../scene/solids';
import { Patch } from './cache';
import { FINEST, latticeBytes } from './lattice';

/** Flat patches lie this far apart, from the floor of their space up. Upright ones are a unit tall. */
export const LEVEL_HEIGHT: f64 = 0.25;

/** Keeps samples clear of the surface that they light. */
const INSET: f32 = 0.002;

const LIST_BYTES = 2 * (FINEST * (FINEST + 2) + 4) * 4;

/** Each list's place, from a sample's address. */
export const enum Sample {
  /** From the north-west corner of the cell, at the height of `Samples.z`. */
  X = 0,
  Y = LIST_BYTES,
  Z = 2 * LIST_BYTES,
  /** The part of the present light that reaches it. */
  Share = 3 * LIST_BYTES,
}

export const FIRST_SAMPLE = memory.data(4 * LIST_BYTES, 16);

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
  /** Of the ball that holds that box. */
  radius: f64;
  /** The gaps between them along each side, or 0 until they are placed. */
  size: i32;
  /** 2 for a floor and its ceiling, and otherwise 1. */
  layers: i32;
  /** Whether a door or a diagonal wall crosses their cell. */
  isByDoor: bool;
  /** Whether the present light casts a shadow on them that starts in their cell or the next, with no penumbra yet. */
  isSharp: bool;
  /** Whether the cell whose shadows are being cast is such a one. */
  isByBlocker: bool;
  isFlat: bool;
  isOnPanel: bool;
  /** Whether they lie on a wall that lets no light through from behind. */
  isBacked: bool;
  /** The first row of them, from the cell's corner, and how far a flat patch is above the floor. */
  startX: f64;
  startY: f64;
  dx: f64;
  dy: f64;
  rise: f64;

  /** Finds where a patch lies. There is one at a time. */
  static bound(scene: usize, patch: Patch): Samples {
    const samples = changetype<Samples>(memory.data(offsetof<Samples>(), 8));
    const cell = (samples.cell = patch.cell);
    samples.scene = scene;
    samples.space = patch.space;
    samples.cellX = xOf(scene, cell);
    samples.cellY = yOf(scene, cell);
    samples.size = 0;
    samples.isFlat = patch.line === Face.Top;
    samples.isOnPanel = patch.line > <usize>Face.Top;
    samples.isBacked = samples.isOnPanel
      ? isOpaque(patch.line) || panelIs(patch.line, PanelFlag.Decal)
      : !samples.isFlat;
    samples.isByDoor = !samples.isOnPanel && hasDoor(cell);
    samples.layers = samples.isFlat && !patch.level && !isSky(solidAbove(patch.space)) ? 2 : 1;
    samples.boundPlan(patch.line);
    samples.boundHeights(patch.level);
    samples.radius = sqrt(
      samples.reachX * samples.reachX + samples.reachY * samples.reachY + samples.reachZ * samples.reachZ,
    );
    return samples;
  }

  /** How far a step of `x, y` leads out from an upright patch. */
  outward(x: f64, y: f64): f64 {
    return (y * this.dx - x * this.dy) / sqrt(this.dx * this.dx + this.dy * this.dy);
  }

  bytesAt(size: i32): usize {
    return this.layers * latticeBytes(size);
  }

  /** Lays them out as lattices. */
  place(size: i32): void {
    if (size === this.size) return;
    this.size = size;
    this.end = FIRST_SAMPLE + (this.bytesAt(size) >> 1);
    if (ASC_FEATURE_SIMD) this.placeEach<v128>();
    else this.placeEach<f32>();
  }

  private placeEach<T>(): void {
    const across = <f32>(this.size + 1);
    // At the very end of a diagonal, `inside` would move a sample on to the wall.
    const margin: f32 = this.isOnPanel ? 2 * INSET : 0;
    const spacing = splat<T>(1 / <f32>this.size);
    const startX = splat<T>(<f32>this.startX);
    const startY = splat<T>(<f32>this.startY);
    const dx = splat<T>(<f32>this.dx);
    const dy = splat<T>(<f32>this.dy);
    const flatness = splat<T>(f32(this.isFlat));
    const layerBytes = latticeBytes(this.size) >> 1;
    const end = FIRST_SAMPLE + layerBytes;
    const last = splat<T>(across * across - 1);
    let sample = FIRST_SAMPLE;
    let index = load<T>(INDEXES);
    do {
      const row = rounded<T>(timesPlus<T>(index, splat<T>(1 / across), splat<T>(-0.49)));
      const along = within<T>(times<T>(timesPlus<T>(row, splat<T>(-across), index), spacing), margin);
      const down = times<T>(row, spacing);
      store<T>(sample, within<T>(timesPlus<T>(along, dx, startX), INSET), Sample.X);
      store<T>(
        sample,
        within<T>(timesPlus<T>(down, flatness, timesPlus<T>(along, dy, startY)), INSET),
        Sample.Y,
      );
      store<T>(sample, down, Sample.Z);
      index = lesser<T>(plus<T>(index, splat<T>(<f32>(sizeof<T>() >> 2))), last);
    } while ((sample += sizeof<T>()) < end);

    const floor = topOf(this.space);
    const ceiling = bottomOf(solidAbove(this.space));
    const base = this.z;
    const rise = splat<T>(<f32>this.rise);
    const isFlat = this.isFlat;
    sample = FIRST_SAMPLE;
    do {
      const x = load<T>(sample, Sample.X);
      const y = load<T>(sample, Sample.Y);
      const low = inline.always(heightsAbove<T>(base, floor, x, y));
      const high = inline.always(heightsAbove<T>(base, ceiling, x, y));
      const wanted = isFlat ? plus<T>(low, rise) : load<T>(sample, Sample.Z);
      const z = lesser<T>(greater<T>(wanted, plus<T>(low, splat<T>(INSET))), minus<T>(high, splat<T>(INSET)));
      store<T>(sample, z, Sample.Z);
      store<T>(sample + layerBytes, x, Sample.X);
      store<T>(sample + layerBytes, y, Sample.Y);
      store<T>(sample + layerBytes, minus<T>(high, splat<T>(INSET)), Sample.Z);
    } while ((sample += sizeof<T>()) < end);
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
    const wanted = this.isFlat ? highestOf(floor) + rise : lowestOf(floor) + rise + 1;
    const top = this.layers > 1 ? highestOf(ceiling) : min(wanted, highestOf(ceiling));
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

function hasDoor(cell: usize): bool {
  for (let panel = load<usize>(cell, CellField.Panels); panel; panel = load<usize>(panel, PanelField.Next)) {
    if (panelIs(panel, PanelFlag.Divides | PanelFlag.Door) && isOpaque(panel)) return true;
  }
  return false;
}
