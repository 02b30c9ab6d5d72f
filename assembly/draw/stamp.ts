// What an upright leaves in a column besides its own colours: its depth, its id and its reflection.
import { Polygon } from '../cast/polygon';
import { toPhase } from '../numbers';
import { heightOf, texelColumn } from '../scene/textures';
import { Scratch } from '../scratch';
import { View } from '../view';
import { reflectPixel } from './mirror-runs';
import { ON_EDGE, Sampler, U_BITS } from './sampler';
import { fillRun } from './shade';
import { depthOf } from './upright';

/** `offset` is the column's place in the strips. Alpha comes from the full image, as it does for rays. */
export function stamp(
  view: View,
  scratch: Scratch,
  offset: usize,
  upright: Polygon,
  x: i32,
  top: i32,
  bottom: i32,
): void {
  const depth = depthOf(upright, x);
  const depths = scratch.depthStrip + offset;
  const ids = scratch.idStrip + offset;
  if (!upright.isLayer) {
    if (view.depths) fillRun(depths + (top << 2), (bottom - top) << 2, reinterpret<u32>(<f32>depth));
    if (view.ids) fillRun(ids + (top << 2), (bottom - top) << 2, upright.id);
    if (!upright.reflection) return;
  }

  const texels = texelColumn(
    upright.image,
    <f64>changetype<Sampler>(upright.sampler).uAt(x, depth) / <f64>(1 << U_BITS),
  );
  const height = <u32>heightOf(upright.image);
  const perRow = upright.repeats * depth * view.perFocal;
  const step = toPhase(perRow);
  const opacity = (upright.light >>> 24) + 1;
  let v = toPhase(upright.v + (top - view.horizonRow) * perRow + ON_EDGE);
  for (let y = top; y < bottom; y++, v += step) {
    const alpha = <u32>load<u8>(texels + ((((v >>> 16) * height) >>> 16) << 2), 3);
    if (upright.reflection && (alpha || !upright.isLayer)) reflectPixel(view, upright, offset, x, y);
    if (alpha * opacity < 0x8000) continue;
    if (view.depths) store<f32>(depths + (y << 2), <f32>depth);
    if (view.ids) store<u32>(ids + (y << 2), upright.id);
  }
}
