// What the cast leaves for the drawing passes: polygons, and each column's spans of them.

/** Those from `Sky` to `Slope` are drawn by rows, and the rest by columns. */
export const enum Shape {
  /** Rows that this view does not draw. */
  Nothing,
  Sky,
  Flat,
  Slope,
  Wall,
  Sprite,
  /** A sprite that lies on a floor or a ceiling. */
  Mark,
  Shadow,
}

/** A plane of the world, as the screen sees it. */
@unmanaged
export class Polygon {
  shape: Shape;
  texture: usize;
  image: usize;
  /** What `frame.ids` shows. */
  id: u32;
  /** Where its light comes from: a cell, one of its open spaces, and a `Face` or a panel. */
  cell: usize;
  space: usize;
  line: usize;
  /** A flat's own solid. */
  solid: usize;
  /** What its texels are multiplied by, before fog and before any light that varies over it. */
  light: u32;
  varies: Varies;
  /** Whether its alpha counts, and whether it is added to what lies behind. */
  isLayer: bool;
  adds: bool;
  /** Whether one copy of its texture is stretched over it. */
  isFitted: bool;
  next: Polygon | null;
  /** 1 / depth is linear over the screen: `w + x * wx + y * wy`. */
  w: f64;
  wx: f64;
  wy: f64;
  /** A flat's distance below the eye, where it passes under the eye. */
  drop: f64;
  /** The share of the way along an upright from its left end is `(along + x * alongX) * depth`. */
  along: f64;
  alongX: f64;
  /** In copies of the texture: `u` at its left end and `du` more at its right, and `v` at eye level. */
  u: f64;
  du: f64;
  v: f64;
  /** Copies of the texture in a unit of height. */
  repeats: f64;
  /** Copies of the texture in the width of a column at depth 1, or 0 without mipmaps. */
  squeeze: f64;
  /** The box round a sprite, or round what a mirror shows. */
  first: i32;
  end: i32;
  top: i32;
  bottom: i32;
  /** A mirror's place in the view's list, its rows that reflect, and the view in it. */
  nextMirror: Polygon | null;
  mirrorRuns: usize;
  reflection: usize;

  wAt(x: i32): f64 {
    return this.w + this.wx * x;
  }

  get isUpright(): bool {
    return this.shape >= Shape.Wall;
  }

  get isDrawnByRows(): bool {
    return <u32>(this.shape - Shape.Sky) <= <u32>(Shape.Slope - Shape.Sky);
  }
}

/** How the light changes over an upright. */
export const enum Varies {
  Never,
  /** By the tile, in a cell that a wall cuts in two. */
  ByColumn,
  Smoothly,
}

/** Rows of one column that show one polygon. */
@unmanaged
export class Span {
  next: Span | null;
  polygon: Polygon;
  top: i32;
  /** The first row below it. */
  bottom: i32;
}

/** What one column shows. It starts as a `Span` does, so that spans can be linked after it. */
@unmanaged
export class Column {
  /** From the top down, with no row left out. Some may have no rows. */
  spans: Span | null;
  /** The see-through walls that are not drawn yet, farthest first. */
  layers: Span | null;
  layerCount: i32;
  /** The first of its `spans` that is a wall and is not drawn yet. */
  walls: Span | null;

  /** For the debug build: whether every row is in exactly one span. */
  isTiled(top: i32, bottom: i32): bool {
    for (let span = this.spans; span; span = span!.next) {
      if (span.top !== top || span.bottom < top) return false;
      top = span.bottom;
    }
    return top === bottom;
  }
}
