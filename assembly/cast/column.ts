// Turns the surfaces along one ray into spans. Each takes only rows that nothing nearer has taken, so no
// pixel is drawn twice, and the ray ends when its column is covered rather than at the first wall.
import {
  CellField,
  Face,
  ImageField,
  Opacity,
  PanelField,
  PanelFlag,
  SceneField,
  Surface,
  TextureField,
  TileField,
} from '../abi';
import { lightIn } from '../light/halves';
import { floorToInt, greatest } from '../numbers';
import { panelIs, panelRepeats, panelU, panelV, textureOf } from '../scene/panels';
import { View } from '../view';
import { Ray } from './ray';
import { dim, Span, spanAfter, SpanKind } from './span';
import { walk } from './walk';

/** See-through walls kept for one column. Any behind these are left out. */
export const MOST_LAYERS = 256;

/** Nearer than this counts as this near, which keeps every projection finite. */
export const NEAREST: f64 = 1e-6;

/** How much darker than an east or west face a north or south one is, out of 256. */
const SIDE_SHADE = 64;

/** What one ray saw. */
@unmanaged
export class Column {
  /** Its `next` is the top span. Spans follow one another down the column, with no row left out. */
  head: Span;
  /** The see-through walls, farthest first. */
  layers: Span | null;
  dx: f64;
  dy: f64;
  /** Nothing shows beyond this depth. */
  farthest: f64;

  /** For the debug build: whether every row is in exactly one span. */
  isTiled(rows: i32): bool {
    let row = 0;
    for (let span = this.head; row < rows; row = span.bottom) {
      span = span.next;
      if (span.top !== row || span.bottom <= row) return false;
    }
    return row === rows;
  }
}

/** Rows that are still uncovered. */
@unmanaged
export class Gap {
  top: i32;
  bottom: i32;
  /** The span that ends at its top, which new spans are linked after. */
  spanAbove: Span;
  gapAbove: Gap | null;
}

@unmanaged
export class Caster extends Ray {
  /** Rows a unit, at the distance that the ray has reached. */
  scale: f64;
  reached: f64;
  view: View;
  column: Column;
  /** The light of the last cell crossed, which falls on whatever stands at its edge. */
  light: u32;
  lowestGap: Gap | null;
  /** Each of these takes its rows from the column, so room for one a row never runs out. */
  freeGap: Gap;
  freeSpan: Span;
  layerCount: i32;
  isCovered: bool;

  cast(column: Column, x: i32, gaps: Gap): void {
    const view = this.view;
    const across = view.acrossAt(x);
    this.dx = column.dx = view.dirX - view.dirY * across;
    this.dy = column.dy = view.dirY + view.dirX * across;
    this.column = column;
    this.scale = view.focal / NEAREST;
    this.reached = 0;
    this.layerCount = 0;
    this.isCovered = false;
    column.layers = null;
    column.head = this.takeSpan();
    this.freeGap = gaps;
    this.lowestGap = this.takeGap(0, view.rows, column.head, null);

    walk(view.scene, this, this);

    column.farthest = this.isCovered ? this.reached : this.range;
    if (this.lowestGap) {
      this.freeSpan.kind = SpanKind.Sky;
      this.cover(0, view.rows);
    }
  }

  flats(cell: usize, tile: usize, distance: f64): void {
    if (this.isCovered) return;
    const view = this.view;
    const nearScale = this.scale;
    this.reached = greatest(distance, NEAREST);
    const scale = (this.scale = view.focal / this.reached);
    this.light = load<u32>(cell, CellField.Light);
    if (load<usize>(cell, CellField.Panels)) {
      const before = distance - NEAREST;
      this.light = lightIn(view.scene, cell, this.x + before * this.dx, this.y + before * this.dy);
    }

    const ceiling = load<usize>(tile, TileField.Ceiling);
    if (ceiling) {
      const drop = this.z - load<f64>(tile, TileField.CeilingZ);
      const nearRow = view.rowAt(drop * nearScale);
      const farRow = view.rowAt(drop * scale);
      this.coverFlat(ceiling, drop, min(nearRow, farRow), max(nearRow, farRow));
    }
    // The ground is solid, so whatever lies below a floor's near edge is covered already.
    const drop = this.z - load<f64>(tile, TileField.FloorZ);
    if (drop > 0) {
      this.coverFlat(load<usize>(tile, TileField.Floor), drop, view.rowAt(drop * scale), view.rows);
    }
  }

  band(_owner: usize, _surface: Surface, face: Face, texture: usize, bottom: f64, top: f64): void {
    if (this.isCovered) return;
    const isNorthOrSouth = (face & 1) === 0;
    const along = isNorthOrSouth ? this.x + this.reached * this.dx : this.y + this.reached * this.dy;
    const repeats = load<f64>(texture, TextureField.RepeatsY);
    const span = this.upright(texture, isNorthOrSouth ? SIDE_SHADE : 0, bottom, top);
    // Seen from the north or the east, the world's axis runs from right to left.
    span.u = (face <= Face.East ? -along : along) * load<f64>(texture, TextureField.RepeatsX);
    span.v = -this.z * repeats;
    span.repeats = repeats;
    this.coverUpright(span);
  }

  panel(_cell: usize, panel: usize): void {
    const texture = textureOf(panel);
    if (this.isCovered || !texture) return;
    const dx = load<f64>(panel, PanelField.Dx);
    const dy = load<f64>(panel, PanelField.Dy);
    const shade = floorToInt((SIDE_SHADE * dx * dx) / (dx * dx + dy * dy) + 0.5);
    const span = this.upright(
      texture,
      shade,
      load<f64>(panel, PanelField.Bottom),
      load<f64>(panel, PanelField.Top),
    );
    span.u = panelU(panel, this.panelAlong);
    span.v = panelV(panel, this.z);
    span.repeats = panelRepeats(panel);

    const opacity = load<i32>(load<usize>(texture, TextureField.Image), ImageField.Opacity);
    if (opacity === Opacity.Opaque && !panelIs(panel, PanelFlag.Decal)) {
      this.coverUpright(span);
    } else if (this.layerCount < MOST_LAYERS && this.isInAnyGap(span)) {
      this.layerCount++;
      span.next = changetype<Span>(this.column.layers);
      this.column.layers = this.takeSpan();
    }
  }

  isDone(): bool {
    return this.isCovered;
  }

  private coverFlat(texture: usize, drop: f64, top: i32, bottom: i32): void {
    const span = this.freeSpan;
    // Only the ground outside the map has no texture.
    span.kind = texture ? SpanKind.Flat : SpanKind.Sky;
    span.texture = texture;
    span.light = this.light;
    span.drop = drop;
    this.cover(top, bottom);
  }

  /** Starts the free span as an upright between two heights. */
  private upright(texture: usize, shade: i32, bottom: f64, top: f64): Span {
    const span = this.freeSpan;
    span.kind = SpanKind.Upright;
    span.texture = texture;
    span.light = dim(this.light, 256 - shade);
    span.depth = this.reached;
    span.top = this.view.rowAt((this.z - top) * this.scale);
    span.bottom = this.view.rowAt((this.z - bottom) * this.scale);
    return span;
  }

  private coverUpright(span: Span): void {
    this.cover(span.top, span.bottom);
    const gap = this.lowestGap;
    if (!gap) return;
    // Things further on show lower still, so gaps above the tallest of them can only be sky.
    const tallest = greatest(load<f64>(this.view.scene, SceneField.Tallest), this.z);
    this.isCovered = gap.bottom <= this.view.rowAt((this.z - tallest) * this.scale);
  }

  /** Gives the free span whatever is still uncovered between two rows, copying it for each further gap. */
  private cover(top: i32, bottom: i32): void {
    const first = this.freeSpan;
    let below: Gap | null = null;
    let gap = this.lowestGap;
    while (gap && gap.bottom > top) {
      const above = gap.gapAbove;
      const from = max(top, gap.top);
      const to = min(bottom, gap.bottom);
      if (from < to) {
        const span = this.takeSpan();
        if (span !== first) memory.copy(changetype<usize>(span), changetype<usize>(first), offsetof<Span>());
        span.top = from;
        span.bottom = to;
        span.next = gap.spanAbove.next;
        gap.spanAbove.next = span;

        if (to < gap.bottom) {
          // A span in the middle of a gap, such as a canopy, splits it in two.
          if (from > gap.top) gap.gapAbove = this.takeGap(gap.top, from, gap.spanAbove, gap.gapAbove);
          gap.top = to;
          gap.spanAbove = span;
        } else if (from > gap.top) {
          gap.bottom = from;
        } else {
          if (below) below.gapAbove = above;
          else this.lowestGap = above;
          this.isCovered = !this.lowestGap;
          gap = above;
          continue;
        }
      }
      below = gap;
      gap = gap.gapAbove;
    }
  }

  private isInAnyGap(span: Span): bool {
    let gap = this.lowestGap;
    while (gap) {
      if (max(span.top, gap.top) < min(span.bottom, gap.bottom)) return true;
      gap = gap.gapAbove;
    }
    return false;
  }

  private takeSpan(): Span {
    const span = this.freeSpan;
    this.freeSpan = spanAfter(span);
    return span;
  }

  private takeGap(top: i32, bottom: i32, spanAbove: Span, gapAbove: Gap | null): Gap {
    const gap = this.freeGap;
    this.freeGap = changetype<Gap>(changetype<usize>(gap) + offsetof<Gap>());
    gap.top = top;
    gap.bottom = bottom;
    gap.spanAbove = spanAbove;
    gap.gapAbove = gapAbove;
    return gap;
  }
}
