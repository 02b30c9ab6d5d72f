export const enum SpanKind {
  Sky,
  Upright,
  Flat,
  /** A ceiling that its twin draws. */
  MirroredFlat,
}

/** A stretch of a ray that lies in one light. A ray's stretches follow one another in memory. */
@unmanaged
export class Stretch {
  /** Rows in a unit of height, at its near end. */
  scale: f64;
  light: u32;
}

export const STRETCH_BYTES = 16;

export function stretchBy(stretch: Stretch, bytes: i32): Stretch {
  return changetype<Stretch>(changetype<usize>(stretch) + bytes);
}

/** Rows of one column that show one surface. */
@unmanaged
export class Span {
  top: i32;
  /** The first row below it. */
  bottom: i32;
  next: Span;
  kind: SpanKind;
  texture: usize;
  /** A flat's stretch that is highest on the screen. */
  stretch: Stretch;
  /** The ceiling that mirrors a floor about the horizon. */
  twin: Span | null;
  /** An upright's. */
  light: u32;
  /** A flat's distance below the eye. */
  drop: f64;
  /** The rest is an upright's. `v` is at eye level; it and `u` count copies of the texture. */
  depth: f64;
  u: f64;
  v: f64;
  /** Copies of the texture in a unit of height. */
  repeats: f64;

  setFlat(kind: SpanKind, texture: usize, drop: f64): void {
    this.kind = kind;
    this.texture = texture;
    this.drop = drop;
  }

  get isFlat(): bool {
    return this.kind >= SpanKind.Flat;
  }
}

export function spanAfter(span: Span): Span {
  return changetype<Span>(changetype<usize>(span) + offsetof<Span>());
}

/** `memory.copy` would be a call, around which V8 saves every register. */
export function copySpan(to: Span, from: Span): void {
  for (let at: usize = 0; at < offsetof<Span>(); at += 4) {
    store<u32>(changetype<usize>(to) + at, load<u32>(changetype<usize>(from) + at));
  }
}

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

export const WHITE: u32 = 0xffffff;

/** Scales the three channels of a light or colour by `factor` / 256. */
export function dim(light: u32, factor: u32): u32 {
  return ((((light & 0xff00ff) * factor) & 0xff00ff00) | (((light & 0xff00) * factor) & 0xff0000)) >>> 8;
}
