// What an upright leaves in a column besides its own colours: its depth, its id and its reflection.
import { Polygon } from '../cast/polygon';
import { toPhase } from '../numbers';
import { heightOf, widthOf } from '../scene/textures';
import { View } from '../view';
import { columnOfTexels } from './column-texels';
import { reflectPixel } from './mirror-runs';
import { fillExactly } from './shade';
import { Slice, U_BITS } from './slice';

/** Alpha comes from the full image, as it does for rays. */
export function stamp(view: View, upright: Polygon, slice: Slice): void {
  const depth = reinterpret<u32>(<f32>slice.depth);
  const depths = view.scratch.depthStrip + slice.offset;
  const ids = view.scratch.idStrip + slice.offset;
  const bytes = <usize>(slice.rows << 2);
  if (!upright.isLayer) {
    if (view.depths) fillExactly(depths, depths + bytes, depth);
    if (view.ids) fillExactly(ids, ids + bytes, upright.id);
    if (!upright.reflection) return;
  }

  const height = <u32>heightOf(upright.image);
  const texels = columnOfTexels(
    view.scratch,
    upright.image,
    (slice.u * widthOf(upright.image)) >>> U_BITS,
    1,
  );
  const opacity = (upright.light >>> 24) + 1;
  const step = toPhase(slice.perRow);
  for (let at: usize = 0, v = toPhase(slice.v); at < bytes; at += 4, v += step) {
    const alpha = <u32>load<u8>(texels + ((((v >>> 16) * height) >>> 16) << 2), 3);
    if (upright.reflection && (alpha || !upright.isLayer)) reflectPixel(view, upright, slice, at);
    if (alpha * opacity < 0x8000) continue;
    if (view.depths) store<u32>(depths + at, depth);
    if (view.ids) store<u32>(ids + at, upright.id);
  }
}
