import { TextureField } from '../abi';
import { take } from '../arena';
import { Polygon } from '../cast/polygon';
import { FULL_ALPHA, mix, shareOf } from '../color';
import { View } from '../view';
import { blendRun } from './blend';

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

/** Mixes the view in an upright mirror into pixel `x, y`, whose column is at `offset` in the strip. */
export function reflectPixel(view: View, mirror: Polygon, offset: usize, x: i32, y: i32): void {
  const seen = changetype<View>(mirror.reflection);
  const share = shareOf(load<u32>(mirror.texture, TextureField.Reflect) << 24);
  const pixel = view.scratch.strip + offset + (y << 2);
  const reflected = load<u32>(seen.pixels + seen.offsetOf(view.width - 1 - x, y));
  store<u32>(pixel, inline.always(mix(load<u32>(pixel), reflected | FULL_ALPHA, share)));
  if (mirror.isLayer) view.scratch.hasBlended = true;
}
