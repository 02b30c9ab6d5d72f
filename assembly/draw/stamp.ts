// What an upright leaves in a column besides its own colours: its depth, its id and its reflection.
import { Polygon } from '../cast/polygon';
import { toPhase } from '../numbers';
import { heightOf, widthOf } from '../scene/textures';
import { View } from '../view';
import { listColumn, toMiddle } from './addresses';
import { cutOutRun } from './blend';
import { columnOfTexels } from './column-texels';
import { lightRun } from './gather';
import { reflectSlice } from './mirror-runs';
import { fillExactly, fillRun } from './shade';
import { Slice, U_BITS } from './slice';

export function stamp(view: View, upright: Polygon, slice: Slice): void {
  const scratch = view.scratch;
  const depth = reinterpret<u32>(<f32>slice.depth);
  const depths = scratch.depthStrip + slice.offset;
  const ids = scratch.idStrip + slice.offset;
  const bytes = <usize>(slice.rows << 2);
  if (upright.isLayer) {
    // Alpha comes from the full image, as it does for rays.
    const image = upright.image;
    const height = heightOf(image);
    const column = columnOfTexels(scratch, image, (slice.u * widthOf(image)) >>> U_BITS, 1);
    const texels = scratch.layerPixels;
    listColumn(scratch.unlit, bytes, height, toPhase(slice.v), toPhase(slice.perRow));
    lightRun(texels, scratch.unlit, column + toMiddle(1, height), bytes, upright.light, 0);
    fillRun(texels + bytes, 16, 0);
    if (view.depths) cutOutRun(depths, texels, bytes, 0, depth);
    if (view.ids) cutOutRun(ids, texels, bytes, 0, upright.id);
  } else {
    if (view.depths) fillExactly(depths, depths + bytes, depth);
    if (view.ids) fillExactly(ids, ids + bytes, upright.id);
  }
  if (upright.reflection) reflectSlice(view, upright, slice);
}
