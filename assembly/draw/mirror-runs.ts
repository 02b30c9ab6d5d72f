import { Opacity, TextureField } from '../abi';
import { take } from '../arena';
import { Polygon } from '../cast/polygon';
import { FULL_ALPHA, WHITE } from '../color';
import { View } from '../view';
import { blendRun, layOver } from './blend';
import { fillRun } from './shade';
import { Slice } from './slice';

/** Pixels of one row in which a floor reflects. */
@unmanaged
class MirrorRun {
  next: usize;
  y: i32;
  first: i32;
  end: i32;
}

/** Notes that part of a flat reflects, and widens its box to hold that part. */
export function addMirrorRun(view: View, flat: Polygon, y: i32, first: i32, end: i32): void {
  if (!flat.mirrorRuns) {
    flat.nextMirror = view.mirrors;
    view.mirrors = flat;
    flat.first = flat.top = i32.MAX_VALUE;
    flat.end = flat.bottom = 0;
  }
  const run = changetype<MirrorRun>(take(offsetof<MirrorRun>()));
  run.next = flat.mirrorRuns;
  run.y = y;
  run.first = first;
  run.end = end;
  flat.mirrorRuns = changetype<usize>(run);
  flat.first = min(flat.first, first);
  flat.end = max(flat.end, end);
  flat.top = min(flat.top, y);
  flat.bottom = max(flat.bottom, y + 1);
}

/** Mixes the view in a floor into the pixels that reflect, each by the share that its alpha holds. */
export function mixReflection(view: View, flat: Polygon, reflection: View): void {
  const mixed = view.scratch.layerPixels;
  for (let at = flat.mirrorRuns; at; at = changetype<MirrorRun>(at).next) {
    const run = changetype<MirrorRun>(at);
    const pixels = view.pixels + view.offsetOf(run.first, run.y);
    const bytes = (run.end - run.first) << 2;
    const reflected = reflection.pixels + reflection.offsetOf(run.first, view.height - 1 - run.y);
    blendRun(mixed, reflected, pixels, bytes, FULL_ALPHA);
    memory.copy(pixels, mixed, bytes);
  }
}

/** Mixes the view in an upright mirror into a slice, save in its holes. A layer has its texels in `layerPixels`. */
export function reflectSlice(view: View, mirror: Polygon, slice: Slice): void {
  const seen = changetype<View>(mirror.reflection);
  const alpha = load<u32>(mirror.texture, TextureField.Reflect) << 24;
  const run = view.scratch.layerPixels;
  const bytes = <usize>(slice.rows << 2);
  const rowBytes = seen.rowBytes;
  if (!mirror.isLayer) fillRun(run, bytes, FULL_ALPHA);
  let from = seen.pixels + seen.offsetOf(view.width - 1 - slice.x, slice.top);
  let at = run;
  if (ASC_FEATURE_SIMD) {
    const alphas = i32x4.splat(alpha);
    const colors = i32x4.splat(WHITE);
    do {
      let four = v128.load32_zero(from);
      four = v128.load32_lane((from += rowBytes), four, 1);
      four = v128.load32_lane((from += rowBytes), four, 2);
      four = v128.load32_lane((from += rowBytes), four, 3);
      const holes = i8x16.eq(v128.load(at), i32x4.splat(0));
      v128.store(at, v128.or(v128.and(four, colors), v128.andnot(alphas, holes)));
      from += rowBytes;
    } while ((at += 16) < run + bytes);
  } else {
    for (; at < run + bytes; at += 4, from += rowBytes)
      store<u32>(at, (load<u32>(from) & WHITE) | (load<u8>(at, 3) ? alpha : 0));
  }
  layOver(view.scratch.strip + slice.offset, run, bytes, Opacity.Translucent, false);
}
