// Turns the surfaces along one ray into spans. Each takes only rows that nothing nearer has taken, so no
// pixel is drawn twice, and the ray ends when its column is covered rather than at the first wall.
import {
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
import { floorToInt, greatest, TINY } from '../numbers';
import { lightOf } from '../scene/grid';
import { panelIs, panelRepeats, panelU, panelV, textureOf } from '../scene/panels';
import { sampleAlike, shownImage } from '../scene/textures';
import { View } from '../view';
import { Coverage, Gap } from './coverage';
import { Column, dim, Span, SpanKind, Stretch, STRETCH_BYTES, stretchBy } from './span';
import { walk } from './walk';

/** See-through walls kept for one column. Any behind these are left out. */
export const MOST_LAYERS = 256;

/** Times that a ray's light may change inside cells, as it does at a shut door. */
export const MOST_CUTS = 64;

/** Nearer than this counts as this near, which keeps every projection finite. */
export const NEAREST: f64 = 1e-6;

/** How much darker than an east or west face a north or south one is, out of 256. */
const SIDE_SHADE = 64;

@unmanaged
export class Caster extends Coverage {
  /** Where the flats have ended, the rows in a unit of height there, and the stretch that it lies in. */
  reached: f64;
  scale: f64;
  reachedStretch: Stretch;
  /** The stretch that the walk is in. Its light falls on whatever stands there. */
  stretch: Stretch;
  view: View;
  column: Column;
  layerCount: i32;
  cutCount: i32;

  cast(column: Column, x: i32, gaps: Gap): void {
    const view = this.view;
    const across = view.acrossAt(x);
    this.dx = column.dx = view.dirX - view.dirY * across;
    this.dy = column.dy = view.dirY + view.dirX * across;
    this.column = column;
    this.reachedStretch = this.stretch;
    this.stretch.light = lightOf(this.cell);
    // The first stretch starts at the eye, so every row of a floor lies in one.
    this.stretch.scale = Infinity;
    this.scale = view.focal * (1 / NEAREST);
    this.reached = 0;
    this.cutCount = 0;
    this.layerCount = 0;
    column.layers = null;
    column.head = this.uncover(view.rows, gaps);

    walk(view.scene, this, this);

    // One more stretch ends the last.
    stretchBy(this.stretch, STRETCH_BYTES).scale = 0;
    this.stretch = stretchBy(this.stretch, 2 * STRETCH_BYTES);
    column.farthest = this.isCovered ? this.reached : this.range;
    if (this.lowestGap) {
      this.freeSpan.kind = SpanKind.Sky;
      this.cover(0, view.rows);
    }
  }

  enter(cell: usize, distance: f64): void {
    const light = lightOf(cell);
    if (light !== this.stretch.light) inline.always(startStretch(this, light, distance));
  }

  cross(cell: usize, from: f64, to: f64): void {
    const before = to - NEAREST;
    const light = lightIn(this.view.scene, cell, this.x + before * this.dx, this.y + before * this.dy);
    if (light !== this.stretch.light && this.cutCount++ < MOST_CUTS) startStretch(this, light, from);
  }

  flats(tile: usize, distance: f64): void {
    if (this.isCovered) return;
    const view = this.view;
    const nearScale = this.scale;
    const nearStretch = this.reachedStretch;
    this.reached = greatest(distance, NEAREST);
    const scale = (this.scale = view.focal / this.reached);
    const stretch = (this.reachedStretch = this.stretch);

    if (inline.always(this.coverMirrored(tile))) return;

    const ceiling = load<usize>(tile, TileField.Ceiling);
    if (ceiling) {
      const drop = this.z - load<f64>(tile, TileField.CeilingZ);
      const nearRow = view.rowAt(drop * nearScale);
      const farRow = view.rowAt(drop * scale);
      if (drop < -NEAREST) this.coverFlat(ceiling, drop, nearStretch, nearRow, farRow);
      else if (drop > NEAREST) this.coverFlat(ceiling, drop, stretch, farRow, nearRow);
    }
    // The ground is solid, so whatever lies below a floor's near edge is covered already.
    const drop = this.z - load<f64>(tile, TileField.FloorZ);
    if (drop > NEAREST) {
      this.coverFlat(load<usize>(tile, TileField.Floor), drop, stretch, view.rowAt(drop * scale), view.rows);
    }
  }

  band(_owner: usize, _surface: Surface, face: Face, texture: usize, bottom: f64, top: f64): void {
    if (this.isCovered) return;
    const isNorthOrSouth = (face & 1) === 0;
    const along = isNorthOrSouth ? this.x + this.reached * this.dx : this.y + this.reached * this.dy;
    const repeats = load<f64>(texture, TextureField.RepeatsY);
    const span = this.freeSpan;
    span.top = this.view.rowAt((this.z - top) * this.scale);
    span.bottom = this.view.rowAt((this.z - bottom) * this.scale);
    if (span.top >= changetype<Gap>(this.lowestGap).bottom) return;
    this.stand(texture, isNorthOrSouth ? SIDE_SHADE : 0, this.reached);
    // Seen from the north or the east, the world's axis runs from right to left.
    span.u = (face <= Face.East ? -along : along) * load<f64>(texture, TextureField.RepeatsX);
    span.v = -this.z * repeats;
    span.repeats = repeats;
    inline.always(this.coverUpright(span));
  }

  panel(tile: usize, panel: usize, distance: f64): void {
    const texture = textureOf(panel);
    if (!texture) return;
    const opacity = load<i32>(shownImage(texture), ImageField.Opacity);
    const isLayer = opacity !== Opacity.Opaque || panelIs(panel, PanelFlag.Decal);
    // A layer takes no rows, so the flats can run on beneath it in one piece.
    if (!isLayer) this.flats(tile, distance);
    if (this.isCovered) return;

    const dx = load<f64>(panel, PanelField.Dx);
    const dy = load<f64>(panel, PanelField.Dy);
    const depth = greatest(distance, NEAREST);
    const scale = this.view.focal / depth;
    const span = this.freeSpan;
    span.top = this.view.rowAt((this.z - load<f64>(panel, PanelField.Top)) * scale);
    span.bottom = this.view.rowAt((this.z - load<f64>(panel, PanelField.Bottom)) * scale);
    if (!this.isInAnyGap(span)) return;
    this.stand(texture, floorToInt((SIDE_SHADE * dx * dx) / (dx * dx + dy * dy) + 0.5), depth);
    span.u = panelU(panel, this.panelAlong);
    span.v = panelV(panel, this.z);
    span.repeats = panelRepeats(panel);

    if (!isLayer) {
      this.coverUpright(span);
    } else if (this.layerCount < MOST_LAYERS) {
      this.layerCount++;
      span.next = changetype<Span>(this.column.layers);
      this.column.layers = this.takeSpan();
    }
  }

  /** The height of the lowest uncovered row's line of sight, provided that it rises. */
  clearance(): f64 {
    const rise = this.view.horizonRow - <f64>(changetype<Gap>(this.lowestGap).bottom - 1);
    return rise > 0 ? this.z + rise * this.reached * this.view.perFocal : -Infinity;
  }

  isDone(): bool {
    return this.isCovered;
  }

  /** Takes rows from both ends of a gap that the horizon halves, if the floor and ceiling mirror one another. */
  private coverMirrored(tile: usize): bool {
    const view = this.view;
    const gap = changetype<Gap>(this.lowestGap);
    if (gap.top + gap.bottom !== view.rows || gap.gapAbove) return false;
    const flats = load<i32>(tile, TileField.Flats);
    if (flats !== view.mirroredFlats) {
      if (!areMirrored(view, tile)) return false;
      view.mirroredFlats = flats;
    }
    const drop = this.z - load<f64>(tile, TileField.FloorZ);
    const row = view.rowAt(drop * this.scale);
    if (row >= gap.bottom) return true;
    if (2 * row <= view.rows) return false;

    const ceiling = this.takeSpan();
    const floor = this.takeSpan();
    ceiling.setFlat(SpanKind.MirroredFlat, load<usize>(tile, TileField.Ceiling), -drop);
    floor.setFlat(SpanKind.Flat, load<usize>(tile, TileField.Floor), drop);
    floor.stretch = this.stretch;
    floor.twin = ceiling;
    this.coverEnds(ceiling, view.rows - row, floor, row);
    return true;
  }

  private coverFlat(texture: usize, drop: f64, stretch: Stretch, top: i32, bottom: i32): void {
    if (top >= bottom) return;
    const span = this.freeSpan;
    // Only the ground outside the map has no texture.
    span.setFlat(texture ? SpanKind.Flat : SpanKind.Sky, texture, drop);
    span.stretch = stretch;
    span.twin = null;
    this.cover(top, bottom);
  }

  /** Makes the free span an upright. */
  private stand(texture: usize, shade: i32, depth: f64): void {
    const span = this.freeSpan;
    span.kind = SpanKind.Upright;
    span.texture = texture;
    span.light = dim(this.stretch.light, 256 - shade);
    span.depth = depth;
  }

  private coverUpright(span: Span): void {
    this.cover(span.top, span.bottom);
    // Gaps that look over the tallest thing in the scene can only be sky.
    if (this.lowestGap) this.isCovered = this.clearance() > load<f64>(this.view.scene, SceneField.Tallest);
  }
}

function startStretch(caster: Caster, light: u32, distance: f64): void {
  const stretch = (caster.stretch = stretchBy(caster.stretch, STRETCH_BYTES));
  stretch.scale = caster.view.focal / (distance + TINY);
  stretch.light = light;
}

/** With a level eye half way up, a row of the ceiling and one of the floor show the same point of the map. */
function areMirrored(view: View, tile: usize): bool {
  const drop = view.z - load<f64>(tile, TileField.FloorZ);
  return (
    view.isLevel &&
    drop > NEAREST &&
    load<f64>(tile, TileField.CeilingZ) - view.z === drop &&
    sampleAlike(load<usize>(tile, TileField.Floor), load<usize>(tile, TileField.Ceiling))
  );
}
