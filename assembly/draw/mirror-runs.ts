import { TextureField } from '../abi';
import { take } from '../arena';
import { Polygon } from '../cast/polygon';
import { FULL_ALPHA, mix, shareOf } from '../color';
import { View } from '../view';
import { blendRun } from './blend';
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

/** Mixes the view in an upright mirror into the pixel that is `at` bytes down a slice. */
export function reflectPixel(view: View, mirror: Polygon, slice: Slice, at: usize): void {
  const seen = changetype<View>(mirror.reflection);
  const share = shareOf(load<u32>(mirror.texture, TextureField.Reflect) << 24);
  const pixel = view.scratch.strip + slice.offset + at;
  const reflected = load<u32>(
    seen.pixels + seen.offsetOf(view.width - 1 - slice.x, slice.top + ((<i32>at) >> 2)),
  );
  store<u32>(pixel, inline.always(mix(load<u32>(pixel), reflected | FULL_ALPHA, share)));
}
