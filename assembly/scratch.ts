import { take, takeLines } from './arena';

/** Four cache lines of each row. Narrower strips visit each page of a large frame too many times. */
export const STRIP_COLUMNS = 64;

/** No image has more texels in a column. */
const TALLEST_IMAGE = 4096;

/** The lists that drawing works in. A frame and the views in its mirrors take turns with them. */
@unmanaged
export class Scratch {
  /** Each has room for at least a u32 for every row or column, and for a vector loop to run past that. */
  addresses: usize;
  listBytes: usize;
  unlit: usize;
  layerPixels: usize;
  /** A column of lit texels, and the posts in it. */
  lit: usize;
  posts: usize;
  /** What that list was made from: a bit for each texel, and how many they are. And where it ends. */
  postMasks: usize;
  postTexels: i32;
  postsEnd: usize;
  /** For each row, the column at which its present polygon started. */
  starts: usize;
  waitingRows: usize;
  /** Where a row's light or texture changes. */
  pieces: usize;
  /** A column of texels that is blended from several, and which one that is. */
  blended: usize;
  blendedFrom: usize;
  /** Column-major: pixels, depths and ids. */
  strip: usize;
  depthStrip: usize;
  idStrip: usize;
  columnBytes: usize;
  /** The view's column that the strips start at. */
  left: i32;
  /** A `Fan` for each group of columns. */
  fans: usize;
  /** The sky's place in each column, four lines of its texels, the first one's row, and which columns they hold. */
  skyColumns: usize;
  skyLines: usize;
  skyView: usize;
  skyRow: i32;
  skyFirst: i32;
  skyEnd: i32;

  static take(width: i32, height: i32, hasDepths: bool, hasIds: bool): Scratch {
    const scratch = changetype<Scratch>(take(offsetof<Scratch>()));
    const bytes = (scratch.listBytes = (max(width, height) + 64) << 2);
    // A column has 16 pixels or more for runs to overshoot into. An odd number of cache lines spreads the
    // columns over the cache.
    scratch.columnBytes = (((height + 34) >> 4) | 1) << 6;
    const stripBytes = min(width + 3, STRIP_COLUMNS) * scratch.columnBytes;
    scratch.addresses = takeLines(2 * bytes);
    scratch.unlit = takeLines(2 * bytes);
    scratch.layerPixels = takeLines(bytes);
    scratch.lit = takeLines(2 * bytes);
    scratch.posts = take(2 * bytes);
    scratch.postMasks = take(bytes);
    scratch.fans = take(bytes);
    scratch.starts = take(bytes);
    scratch.waitingRows = take(3 * bytes);
    scratch.pieces = take(bytes << 3);
    scratch.skyColumns = take(bytes);
    scratch.skyLines = take(bytes << 2);
    scratch.blended = take((TALLEST_IMAGE + 8) << 2);
    scratch.strip = takeLines(stripBytes);
    scratch.depthStrip = hasDepths ? takeLines(stripBytes) : 0;
    scratch.idStrip = hasIds ? takeLines(stripBytes) : 0;
    scratch.blendedFrom = scratch.postTexels = 0;
    scratch.skyView = 0;
    return scratch;
  }

  /** The bytes from the start of a strip to a pixel of the view. */
  offsetOf(x: i32, y: i32): usize {
    return (x - this.left) * this.columnBytes + (y << 2);
  }
}
