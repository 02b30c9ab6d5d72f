// A beam is a run of columns whose rays are in one open space of one cell. Each column has a gap: its rows
// that look into that space. Any straight edge of the world is a straight line on the screen, and cutting
// the gaps along it takes one addition a column. No row is given out twice, so no pixel is drawn twice.
import { PlaneField } from '../abi';
import { commit, reserve, take } from '../arena';
import { ceilWithin, clamp, least, most, roundToInt } from '../numbers';
import { View } from '../view';
import { Polygon, Span } from './polygon';

@unmanaged
export class Gap {
  top: i32;
  bottom: i32;
  /** The span that ends at its top, which new spans are linked after. */
  spanAbove: Span;
}

/** Higher than anything, but finite, so that no line is NaN. */
const ENDLESS: f64 = 1e12;

/** Beyond any frame. */
const FAR_ROW: f64 = 1e6;

/** Added to a row before rounding, it gives the first row whose centre is on or below a line. */
const ROUND_UP: f64 = 0.5 - 1e-9;

@unmanaged
export class Beam {
  first: i32;
  end: i32;
  /** No gap starts above the first of these rows, or ends below the second. */
  highest: i32;
  lowest: i32;
  cell: usize;
  cellX: i32;
  cellY: i32;
  /** The solid below its open space. */
  space: usize;
  /** The stack which that solid is in. */
  stack: usize;
  /** Where column 0's gap is, or would be. Beams that share this may be merged. */
  gaps: usize;
  /** Whether it has passed the panels of its cell already. */
  isPastPanels: bool;
  /** Whether its cell stands for a whole square of open ground, as the north-west one. */
  isInSquare: bool;
  /** The next of those that wait to be walked. */
  next: Beam | null;

  gap(x: i32): Gap {
    return changetype<Gap>(this.gaps + x * offsetof<Gap>());
  }

  copy(from: Beam): void {
    for (let at: usize = 0; at < offsetof<Beam>(); at += 4) {
      store<u32>(changetype<usize>(this) + at, load<u32>(changetype<usize>(from) + at));
    }
  }

  clone(): Beam {
    const clone = changetype<Beam>(take(offsetof<Beam>()));
    clone.copy(this);
    return clone;
  }

  /** Keeps the columns `x` in which `start + x * step` is not negative. */
  keepWhere(start: f64, step: f64): void {
    const first = this.first;
    const isFirstKept = start + step * first >= 0;
    if (isFirstKept === start + step * (this.end - 1) >= 0) {
      if (!isFirstKept) this.end = first;
      return;
    }
    const crossing = ceilWithin(-start / step, first, this.end);
    if (isFirstKept) this.end = crossing;
    else this.first = crossing;
  }

  /** Drops the columns at either end that have no gap left, and returns whether any remain. */
  trim(): bool {
    if (this.highest >= this.lowest) return false;
    let first = this.first;
    let end = this.end;
    while (first < end && this.gap(first).top >= this.gap(first).bottom) first++;
    while (first < end && this.gap(end - 1).top >= this.gap(end - 1).bottom) end--;
    this.first = first;
    this.end = end;
    return first < end;
  }
}

/** A line across the screen, over the columns of one beam. */
@unmanaged
export class Cut {
  view: View;
  beam: Beam;
  /** Whether any column may have more than one beam in it. */
  hasForked: bool;
  /** The upright plane that the line lies in: 1 / depth is `w + x * wx`. */
  w: f64;
  wx: f64;
  /** Its row in the beam's first and last columns, and the change from each column to the next. */
  row: f64;
  lastRow: f64;
  step: f64;

  /** Moves it to a height. */
  atHeight(z: f64): void {
    this.atDrop(this.view.z - z, 0, 0);
  }

  /** Moves it to where it meets a plane of cell `cellX, cellY`. Returns how far below the eye that plane passes. */
  atPlane(plane: usize, cellX: i32, cellY: i32): f64 {
    const view = this.view;
    const slopeX = load<f64>(plane, PlaneField.Dx);
    const slopeY = load<f64>(plane, PlaneField.Dy);
    const rise = slopeX * (view.x - cellX) + slopeY * (view.y - cellY);
    const drop = view.z - load<f64>(plane, PlaneField.Z) - rise;
    this.atDrop(
      drop,
      slopeX * view.rayX + slopeY * view.rayY,
      slopeX * view.rayStepX + slopeY * view.rayStepY,
    );
    return drop;
  }

  /** These two may say yes wrongly, but never no. */
  get hasRowsBelow(): bool {
    return least(this.row, this.lastRow) < this.beam.lowest - 0.5;
  }

  get hasRowsAbove(): bool {
    return most(this.row, this.lastRow) > this.beam.highest + 0.5;
  }

  /** Gives a polygon the rows of each gap that are below the line. */
  coverBelow(polygon: Polygon): void {
    const beam = this.beam;
    const step = this.step;
    const end = changetype<usize>(beam.gap(beam.end));
    let gap = beam.gap(beam.first);
    let span = changetype<Span>(reserve((beam.end - beam.first) * offsetof<Span>()));
    let line = this.row;
    let lowest = 0;
    do {
      const row = max(rowOf(line), gap.top);
      if (row < gap.bottom) {
        // A floor that goes on past an edge keeps one span, which shortens the list for every later pass.
        const below = gap.spanAbove.next;
        if (below && below.polygon === polygon && below.top === gap.bottom) below.top = row;
        else span = link(span, gap.spanAbove, polygon, row, gap.bottom);
        gap.bottom = row;
      }
      if (gap.top < gap.bottom) lowest = max(lowest, gap.bottom);
      line += step;
      gap = gapAfter(gap);
    } while (changetype<usize>(gap) < end);
    beam.lowest = lowest;
    commit(changetype<usize>(span));
  }

  /** Gives a polygon the rows above the line. With a `fork`, that beam's gaps get the rows instead. */
  coverAbove(polygon: Polygon, fork: Beam | null = null): void {
    const beam = this.beam;
    const step = this.step;
    const end = changetype<usize>(beam.gap(beam.end));
    const apart = fork ? fork.gaps - beam.gaps : 0;
    let gap = beam.gap(beam.first);
    let span = changetype<Span>(reserve((beam.end - beam.first) * offsetof<Span>()));
    let line = this.row;
    let highest = i32.MAX_VALUE;
    do {
      const row = min(rowOf(line), gap.bottom);
      if (apart) {
        const forked = changetype<Gap>(changetype<usize>(gap) + apart);
        forked.top = gap.top;
        forked.bottom = row;
        forked.spanAbove = gap.spanAbove;
      }
      if (row > gap.top) {
        // A span with no rows keeps the fork's spans before this beam's.
        const linked = span;
        span = link(span, gap.spanAbove, polygon, apart ? row : gap.top, row);
        gap.spanAbove = linked;
        gap.top = row;
      }
      if (gap.top < gap.bottom) highest = min(highest, gap.top);
      line += step;
      gap = gapAfter(gap);
    } while (changetype<usize>(gap) < end);
    beam.highest = highest;
    commit(changetype<usize>(span));
  }

  /** Parts the rows above the line from the beam, as a beam of their own. Null when there are none. */
  forkAbove(): Beam | null {
    if (!this.hasRowsAbove) return null;
    const beam = this.beam;
    const fork = beam.clone();
    this.hasForked = true;
    fork.gaps = take((beam.end - beam.first) * offsetof<Gap>()) - beam.first * offsetof<Gap>();
    fork.lowest = min(beam.lowest, rowOf(max(this.row, this.lastRow)) + 1);
    this.coverAbove(this.view.nothing, fork);
    return fork.trim() ? fork : null;
  }

  private atDrop(exactDrop: f64, rise: f64, riseX: f64): void {
    const view = this.view;
    const beam = this.beam;
    const drop = clamp(exactDrop, -ENDLESS, ENDLESS);
    this.step = view.focal * (drop * this.wx - riseX);
    this.row = view.horizonRow + ROUND_UP + view.focal * (drop * this.w - rise) + this.step * beam.first;
    this.lastRow = this.row + this.step * (beam.end - 1 - beam.first);
  }
}

export function rowOf(line: f64): i32 {
  return roundToInt(clamp(line, -1, FAR_ROW));
}

/** Fills in a span and links it after another. Returns the room for the next. */
export function link(span: Span, before: Span, polygon: Polygon, top: i32, bottom: i32): Span {
  span.next = before.next;
  span.polygon = polygon;
  span.top = top;
  span.bottom = bottom;
  before.next = span;
  return changetype<Span>(changetype<usize>(span) + offsetof<Span>());
}

export function gapAfter(gap: Gap): Gap {
  return changetype<Gap>(changetype<usize>(gap) + offsetof<Gap>());
}
