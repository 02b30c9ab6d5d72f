// The knots along a row of a level floor or ceiling. Each finds its own cell, so one run crosses many cells.
import { CellField, Face, PlaneField, SceneField, SolidField } from '../abi';
import { Polygon } from '../cast/polygon';
import { LAST_PLACE, PLACE_BITS, placeOnMap, sampleLattice, setTint } from '../light/bilinear';
import { Patch } from '../light/cache';
import { FULL } from '../light/lattice';
import { lightChanges } from '../light/lights';
import { SmoothPatch } from '../light/patch';
import { patchOf } from '../light/smooth';
import { ceilWithin, least, most, roundToInt, TINY } from '../numbers';
import { cellAt, rowBytes } from '../scene/grid';
import { bottomOf, stackOf, topOf } from '../scene/solids';
import { View } from '../view';
import { flatStride, KNOT_BYTES, KNOTS, lastKnot, SHORTEST } from './knots';
import { Row, solidOf } from './pieces';

/** Light that changes by more than this at a cell's edge must not be ramped over. */
const STEP = FULL / 32;

@unmanaged
export class RowKnots {
  /** What the first patch of a cell holds if it is the right one: its `shownIn`, and its height in `heightField`. */
  shownIn: f64;
  z: f64;
  heightField: usize;
  /** All ones for a ceiling. */
  ceilingMask: usize;
  view: View;
  row: Row;
  flat: Polygon;
  hasTwin: bool;
  /** Whether the row has met a sharp patch, and so takes shorter strides. */
  isSharp: bool;
  stride: i32;
  last: usize;
  tint: u32;
  cells: usize;
  rowBytes: i32;
  /** As places: the way from each knot to the next, and the last one. */
  dx: i32;
  dy: i32;
  lastX: i32;
  lastY: i32;

  /** There is one at a time. */
  static start(view: View, row: Row, isFloor: bool, hasTwin: bool, tint: u32): RowKnots {
    const knots = changetype<RowKnots>(memory.data(offsetof<RowKnots>(), 8));
    const scene = view.scene;
    const flat = (knots.flat = isFloor || !row.twin ? row.flat : changetype<Polygon>(row.twin));
    // A cell whose solid holds the eye is seen to have other spaces, with the same heights.
    const isHollow = view.homeStack !== stackOf(view.home);
    knots.shownIn = isHollow ? NaN : lightChanges(scene) + (view.isAtEyeLight ? 0.5 : 0);
    knots.z = load<f64>(isFloor ? topOf(flat.solid) : bottomOf(flat.solid), PlaneField.Z);
    knots.heightField = isFloor ? offsetof<SmoothPatch>('floorZ') : offsetof<SmoothPatch>('ceilingZ');
    knots.ceilingMask = isFloor ? 0 : -1;
    knots.view = view;
    knots.row = row;
    knots.hasTwin = hasTwin;
    knots.isSharp = false;
    setTint((knots.tint = tint));
    knots.cells = cellAt(scene, 0, 0);
    knots.rowBytes = rowBytes(scene);
    return knots;
  }

  /** Fills the knots of a run from column `first`. It ends at `end`, or sooner at a step. Returns where. */
  sample(first: i32, end: i32): i32 {
    const flat = this.row.flat;
    this.stride = flatStride(this.view, abs(flat.w + flat.wy * this.row.y), end - first, this.isSharp);
    this.last = lastKnot(end - first, this.stride);
    const x = this.xAt(first);
    const y = this.yAt(first);
    const lastX = (this.lastX = this.xAt(end - 1));
    const lastY = (this.lastY = this.yAt(end - 1));
    // Rounding towards 0 keeps every knot between the two ends, and so on the map.
    const share = <f64>this.stride / max(end - 1 - first, this.stride);
    this.dx = roundToInt(trunc(share * (lastX - x)));
    this.dy = roundToInt(trunc(share * (lastY - y)));
    if (this.hasTwin) return inline.always(sampleKnots(this, first, end, x, y, true));
    return inline.always(sampleKnots(this, first, end, x, y, false));
  }

  xAt(column: i32): i32 {
    return placeOnMap(this.row.xAt(column), load<i32>(this.view.scene, SceneField.Width));
  }

  yAt(column: i32): i32 {
    return placeOnMap(this.row.yAt(column), load<i32>(this.view.scene, SceneField.Height));
  }

  /** Looks for a step between a knot and the one before. It ends the run there and returns that column, or else 0. */
  findStep(knot: usize, first: i32, end: i32): i32 {
    const row = this.row;
    // Where cells are narrower than a stride, their edges are not worth finding.
    if (knot === KNOTS || max(abs(this.dx), abs(this.dy)) > LAST_PLACE) return 0;
    if (!isStep(knot, this.hasTwin)) return 0;
    const before = first + <i32>((knot - KNOTS) / KNOT_BYTES - 1) * this.stride;
    const after = min(before + this.stride, end - 1);
    const acrossX = columnsToEdge(row.xAt(before), row.stepX);
    const acrossY = columnsToEdge(row.yAt(before), row.stepY);
    if (least(acrossX, acrossY) > after - before) return 0;
    const column = before + ceilWithin(least(acrossX, acrossY), 1, max(after - before, 1));
    const sides = memory.data(2 * KNOT_BYTES, 16);
    this.sampleColumn(sides, column - 1);
    // By a corner, the step may be on either edge.
    if (most(acrossX, acrossY) > after - before) {
      this.sampleColumn(sides + KNOT_BYTES, column);
      if (!isStep(sides + KNOT_BYTES, this.hasTwin)) return 0;
    }
    memory.copy(knot, sides, KNOT_BYTES);
    return column;
  }

  /** Makes the patch the first of its cell, so that later rows find it at once. */
  findPatch(cell: usize): SmoothPatch {
    const view = this.view;
    const solid = solidOf(this.flat, cell === view.home ? view.homeStack : stackOf(cell));
    const space = this.ceilingMask ? solid - SolidField.Bytes : solid;
    const patch = patchOf(view.scene, cell, space, Face.Top, 0, view.isAtEyeLight);
    putFirst(patch);
    patch.shownIn = this.shownIn;
    store<f64>(changetype<usize>(patch) + this.heightField, this.z);
    setTint(this.tint);
    return patch;
  }

  private sampleColumn(to: usize, column: i32): void {
    const x = this.xAt(column);
    const y = this.yAt(column);
    const patch = patchAt(this, x, y);
    const lattice = patch.samples + (patch.toCeiling & this.ceilingMask);
    sampleLattice(to, lattice, patch.size, x & LAST_PLACE, y & LAST_PLACE, this.hasTwin, patch.toCeiling);
  }
}

function sampleKnots(knots: RowKnots, first: i32, end: i32, x: i32, y: i32, hasTwin: bool): i32 {
  const last = knots.last;
  let knot = KNOTS;
  let wasSharp: bool = false;
  do {
    const patch = inline.always(patchAt(knots, x, y));
    if (i32(patch.isSharp) > i32(knots.isSharp)) {
      knots.isSharp = true;
      if (knots.stride > SHORTEST) return knots.sample(first, end);
    }
    const entry = knot;
    const toCeiling = patch.toCeiling;
    const lattice = patch.samples + (toCeiling & knots.ceilingMask);
    const size = patch.size;
    let inX = x & LAST_PLACE;
    let inY = y & LAST_PLACE;
    do {
      inline.always(sampleLattice(knot, lattice, size, inX, inY, hasTwin, toCeiling));
      inX += knots.dx;
      inY += knots.dy;
      knot += KNOT_BYTES;
      // One test says whether it has left the cell or come to the last knot.
    } while (!((inX | inY | (last - 1 - knot)) & ~LAST_PLACE));
    if (i32(wasSharp) | i32(patch.isSharp)) {
      const step = knots.findStep(entry, first, end);
      if (step) return step;
    }
    wasSharp = patch.isSharp;
    x = select<i32>(knots.lastX, (x & ~LAST_PLACE) + inX, knot === last);
    y = select<i32>(knots.lastY, (y & ~LAST_PLACE) + inY, knot === last);
  } while (knot <= last);
  return end;
}

function patchAt(knots: RowKnots, x: i32, y: i32): SmoothPatch {
  const cell = knots.cells + (y >> PLACE_BITS) * knots.rowBytes + (x >> PLACE_BITS) * CellField.Bytes;
  const patch = load<SmoothPatch | null>(cell, CellField.Light);
  if (!patch) return knots.findPatch(cell);
  // Differences need fewer branches than equalities do, and NaN fails both.
  const height = load<f64>(changetype<usize>(patch) + knots.heightField);
  return abs(patch.shownIn - knots.shownIn) + abs(height - knots.z) <= 0 ? patch : knots.findPatch(cell);
}

/** Whether any channel of a knot differs by a step from that of the one before. */
function isStep(knot: usize, hasTwin: bool): bool {
  let steps = 0;
  if (ASC_FEATURE_SIMD) {
    const change = i16x8.abs(i16x8.sub(v128.load(knot), v128.load(knot - KNOT_BYTES)));
    steps = i16x8.bitmask(i16x8.gt_s(change, i16x8.splat(<i16>STEP)));
  } else {
    for (let at = 0; at < KNOT_BYTES; at += 2)
      steps |= i32(abs(<i32>load<i16>(knot + at) - load<i16>(knot + at - KNOT_BYTES)) > STEP) << (at >> 1);
  }
  return (steps & (hasTwin ? 0xff : 0xf)) !== 0;
}

function columnsToEdge(at: f64, step: f64): f64 {
  return (step < 0 ? at - floor(at) : floor(at) + 1 - at) / (abs(step) + TINY);
}

function putFirst(patch: Patch): void {
  let link = patch.cell + CellField.Light;
  while (load<Patch>(link) !== patch) link = load<usize>(link) + offsetof<Patch>('next');
  store<Patch | null>(link, patch.next);
  patch.next = load<Patch | null>(patch.cell, CellField.Light);
  store<Patch>(patch.cell, patch, CellField.Light);
}
