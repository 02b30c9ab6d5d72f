// Smooth light at the centres of an upright's texels, so that each is one colour in every slice. It is worked out in full
// only on the edges of a gap between two columns of samples. The columns of texels in that gap blend those two.
import { Polygon, Shape } from '../cast/polygon';
import { shareOfValue, UNLIT } from '../light/lattice';
import { roundToInt } from '../numbers';
import { heightOf, widthOf } from '../scene/textures';
import { View } from '../view';
import { alongOf, lightColumn } from './column-light';
import { lightFour } from './ramp';
import { fillRun } from './shade';
import { Slice, U_BITS } from './slice';

/** Lighting this texel gives the light itself, where 128 is full. */
const BLANK: u32 = 0x80808080;

/** An edge has an i16 for each channel: twice its light, and 1 more so that a blend rounds. Weights add up to 128 at most. */
const BLEND_BITS = 8;

@unmanaged
class Edges {
  /** The share of the upright's length in the last bit of a place across a texel. */
  perU: f64;
  /** The texels that they hold, from the top down. */
  first: i32;
  end: i32;
  /** How many gaps there are along the upright, and which one they lie round. */
  size: i32;
  gap: i32;
  left: usize;
  right: usize;
  /** For the present column, how far it is from the left one to the right. */
  share: i32;
}

const EDGES = changetype<Edges>(memory.data(offsetof<Edges>(), 8));

/** Prepares to light a slice's texels from `first` to `end`. Unless it `isNew`, it may use the edges of the slice before. */
export function findEdges(
  view: View,
  upright: Polygon,
  slice: Slice,
  image: usize,
  first: i32,
  end: i32,
  isNew: bool,
): void {
  const edges = EDGES;
  if (isNew) {
    edges.size = upright.shape === Shape.Wall ? UNLIT : 1;
    edges.left = view.scratch.unlit;
    edges.right = view.scratch.addresses;
    edges.perU = 1 / (upright.du * widthOf(image) * <f64>(1 << U_BITS));
  }
  const toCentre = (1 << (U_BITS - 1)) - ((slice.u * widthOf(image)) & ((1 << U_BITS) - 1));
  const along = min(
    max(roundToInt((alongOf(upright, slice) + <i32>toCentre * edges.perU) * 0x10000), 0),
    0xffff,
  );
  if (isNew || first < edges.first || end > edges.end) {
    // Knots then stay on the same texels as the eye moves.
    edges.first = first & -16;
    edges.end = (end + 15) & -16;
    edges.gap = -2;
  }
  for (let gap: i32; (gap = (along * edges.size) >> 16) !== edges.gap;) {
    const isNext = gap === edges.gap + 1;
    const spare = edges.left;
    edges.left = edges.right;
    edges.right = spare;
    edges.gap = gap;
    if (!isNext) lightEdge(view, upright, image, edges.left, gap);
    if (edges.gap === gap) lightEdge(view, upright, image, edges.right, gap + 1);
  }
  edges.share = (along * edges.size) & 0xffff;
}

/** On meeting finer samples than was thought, it has the search for the gap start again. */
function lightEdge(view: View, upright: Polygon, image: usize, edge: usize, index: i32): void {
  const edges = EDGES;
  const count = edges.end - edges.first;
  const dv = 1 / <f64>heightOf(image);
  const blank = view.scratch.layerPixels;
  const bytes = view.scratch.lit;
  fillRun(blank, count << 2, BLANK);
  const v = (<f64>edges.first + 0.5) * dv;
  const size = lightColumn(
    view,
    upright,
    bytes,
    blank,
    0,
    count,
    <f64>index / edges.size,
    v,
    dv,
    0xffffffff,
    0,
  );
  widenEdge(edge, bytes, count << 2);
  if (size <= edges.size || upright.shape !== Shape.Wall) return;
  edges.size = size;
  edges.gap = -2;
}

function widenEdge(to: usize, from: usize, bytes: usize): void {
  let at: usize = 0;
  if (ASC_FEATURE_SIMD) {
    do {
      const two = v128.load8x8_u(from + at);
      v128.store(to + 2 * at, i16x8.sub(i16x8.add(two, two), i16x8.splat(-1)));
    } while ((at += 8) < bytes);
  } else {
    do store<u16>(to + 2 * at, 2 * <i32>load<u8>(from + at) + 1);
    while (++at < bytes);
  }
}

/** Follows `findEdges`, and lights `count` texels from `first` on, which are at `from`. */
export function lightBetweenEdges(to: usize, from: usize, first: i32, count: i32, slice: Slice): void {
  const edges = EDGES;
  const left = edges.left + ((first - edges.first) << 3);
  const right = edges.right + ((first - edges.first) << 3);
  const bytes = <usize>(count << 2);
  let at: usize = 0;
  if (ASC_FEATURE_SIMD) {
    const tints = i16x8.avgr_u(i16x8.extend_low_i8x16_u(i32x4.splat(slice.light)), i16x8.splat(0));
    const rights = i16x8.q15mulr_sat_s(tints, i16x8.splat(<i16>(edges.share >> 1)));
    const lefts = i16x8.sub(tints, rights);
    const hazes = i32x4.splat(slice.haze);
    do {
      const upper = blendTwo(v128.load(left + 2 * at), v128.load(right + 2 * at), lefts, rights);
      const lower = blendTwo(v128.load(left + 2 * at, 16), v128.load(right + 2 * at, 16), lefts, rights);
      v128.store(
        to + at,
        lightFour(v128.load8x8_u(from + at), v128.load8x8_u(from + at, 8), upper, lower, hazes),
      );
    } while ((at += 16) < bytes);
  } else {
    do {
      const shift = ((<u32>at) & 3) << 3;
      const tint = (((slice.light >>> shift) & 255) + 1) >> 1;
      const share = shareOfValue(tint, edges.share >> 1);
      const light =
        (load<u16>(left + 2 * at) * (tint - share) + load<u16>(right + 2 * at) * share) >> BLEND_BITS;
      store<u8>(
        to + at,
        min<u32>(((load<u8>(from + at) * light) >> 7) + ((slice.haze >>> shift) & 255), 255),
      );
    } while (++at < bytes);
  }
}

function blendTwo(left: v128, right: v128, lefts: v128, rights: v128): v128 {
  return i16x8.shr_u(i16x8.add(i16x8.mul(left, lefts), i16x8.mul(right, rights)), BLEND_BITS);
}
