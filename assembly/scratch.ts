import { SceneField } from './abi';
import { Caster, MOST_CUTS, MOST_LAYERS } from './cast/caster';
import { Gap } from './cast/coverage';
import { Column, Span, Stretch, STRETCH_BYTES } from './cast/span';
import { Billboard, FAN_COLUMNS, queueBytes, Sighter } from './draw/billboards';
import { columnBytes, STRIP_COLUMNS } from './draw/strip';
import { View } from './view';

const CACHE_LINE = 64;

/** The memory that a frame works in. The host provides it, so a frame allocates nothing. */
@unmanaged
export class Scratch {
  view: View;
  caster: Caster;
  sighter: Sighter;
  columns: usize;
  spans: Span;
  stretches: Stretch;
  gaps: Gap;
  pixels: usize;
  depths: usize;
  queues: usize;
  billboards: Billboard;
  end: usize;

  /** Shares out the memory that follows this record. It touches none but the record's and the view's. */
  layOut(scene: usize, columns: i32, rows: i32, sprites: i32): void {
    // One for each cell that a ray can cross in the map and its ring, and one to end them.
    const stretches =
      load<i32>(scene, SceneField.Width) + load<i32>(scene, SceneField.Height) + 4 + MOST_CUTS;
    const column = columnBytes(rows);
    this.end = changetype<usize>(this) + offsetof<Scratch>();
    this.view = changetype<View>(this.take(offsetof<View>()));
    this.view.rowDepths = this.take(column);
    this.view.addresses = this.take(column);
    this.view.litTexels = this.take(column);
    this.view.layerPixels = this.take(column);
    this.caster = changetype<Caster>(this.take(offsetof<Caster>()));
    this.sighter = changetype<Sighter>(this.take(offsetof<Sighter>()));
    this.columns = this.take(FAN_COLUMNS * offsetof<Column>());
    this.gaps = changetype<Gap>(this.take(rows * offsetof<Gap>()));
    this.pixels = this.take(STRIP_COLUMNS * column);
    this.depths = this.take(STRIP_COLUMNS * column);
    this.spans = changetype<Span>(this.take(FAN_COLUMNS * (rows + MOST_LAYERS + 2) * offsetof<Span>()));
    this.stretches = changetype<Stretch>(this.take(FAN_COLUMNS * stretches * STRETCH_BYTES));
    this.queues = this.take(queueBytes(columns));
    // One to spare, for a sprite that turns out to be off the screen.
    this.billboards = changetype<Billboard>(this.take((sprites + 1) * offsetof<Billboard>()));
  }

  column(index: i32): Column {
    return changetype<Column>(this.columns + index * offsetof<Column>());
  }

  private take(bytes: usize): usize {
    const start = (this.end + CACHE_LINE - 1) & -CACHE_LINE;
    this.end = start + bytes;
    return start;
  }
}

/** The size of the scratch memory for a frame. It must start on a cache line. */
export function scratchBytes(scene: usize, columns: i32, rows: i32, sprites: i32): usize {
  const trial = changetype<Scratch>(memory.data(4 * CACHE_LINE, CACHE_LINE));
  trial.layOut(scene, columns, rows, sprites);
  return trial.end - changetype<usize>(trial);
}
