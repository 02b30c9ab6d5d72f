// One row of a sloped floor or underside. It lies in one cell, and its depth changes along the row.
import { Face, SolidField, TextureField } from '../abi';
import { Polygon } from '../cast/polygon';
import { dim, FULL_ALPHA, WHITE } from '../color';
import { tileLightAt } from '../light/tiles';
import { ceilWithin, most, toPhase } from '../numbers';
import { idOf, xOf, yOf } from '../scene/grid';
import { faceOf } from '../scene/solids';
import { heightOf, shownImage, widthOf } from '../scene/textures';
import { View } from '../view';
import { lightSlope } from './flat-light';
import { flatLevel, listFlat, mipmapOf } from './flat-texels';
import { lightRun } from './gather';
import { fillRun, fogAt, hazeOf } from './shade';

/** A straight line through the texture may stray from the true one by this part of a texel. */
const TOLERANCE: f64 = 1 / 64.0;

/** The row is drawn in pieces so short that each can be taken as level. Returns `end`, where its stub gives 0. */
export function drawSlopeRow(view: View, slope: Polygon, y: i32, first: i32, end: i32): i32 {
  const scene = view.scene;
  const isFloor = slope.drop > 0;
  const space = isFloor ? slope.solid : slope.solid - SolidField.Bytes;
  const texture = faceOf(slope.solid, isFloor ? Face.Top : Face.Bottom);
  const repeatsX = load<f64>(texture, TextureField.RepeatsX);
  const repeatsY = load<f64>(texture, TextureField.RepeatsY);
  const glow = load<u32>(texture, TextureField.Glow);
  const w = slope.w + slope.wy * y;
  const nearest = 1 / view.range;
  let depth = 1 / most(w + slope.wx * first, nearest);
  let x = view.x + depth * (view.rayX + view.rayStepX * first);
  let atY = view.y + depth * (view.rayY + view.rayStepY * first);
  const image = mipmapOf(shownImage(texture), flatLevel(view, slope, shownImage(texture), repeatsX, depth));
  const offset = view.offsetOf(0, y);
  if (view.ids)
    fillRun(view.ids + offset + (first << 2), (end - first) << 2, idOf(scene, slope.cell, slope.solid));
  for (let column = first; view.depths && column < end; column++) {
    store<f32>(view.depths + offset + (column << 2), <f32>(1 / (w + slope.wx * column)));
  }

  // The stray grows with the square of a piece's length.
  const strideX = view.rayStepX * w - view.rayX * slope.wx;
  const strideY = view.rayStepY * w - view.rayY * slope.wx;
  const texels = most(abs(strideX) * repeatsX * widthOf(image), abs(strideY) * repeatsY * heightOf(image));
  const far = most(depth, 1 / most(w + slope.wx * (end - 1), nearest));
  const bend = 0.25 * far * far * far * abs(slope.wx) * texels;
  const longest = ceilWithin(sqrt(TOLERANCE / bend) - 1, 1, view.hasFog ? 32 : 256);
  do {
    const count = min(longest, end - first);
    const nextDepth = 1 / most(w + slope.wx * (first + count), nearest);
    const stepX = (view.x + nextDepth * (view.rayX + view.rayStepX * (first + count)) - x) / count;
    const stepY = (view.y + nextDepth * (view.rayY + view.rayStepY * (first + count)) - atY) / count;
    const u = toPhase(x * repeatsX);
    const v = toPhase(atY * repeatsY);
    const du = toPhase(stepX * repeatsX);
    const dv = toPhase(stepY * repeatsY);
    const fog = fogAt(view, texture, count > 1 ? 0.5 * (depth + nextDepth) : depth);
    const haze = hazeOf(view, fog) | FULL_ALPHA;
    const light = dim(
      view.isSmooth ? WHITE : tileLightAt(scene, slope.cell, space, x, atY) | glow,
      256 - fog,
    );
    const pixels = view.pixels + offset + (first << 2);
    const list = view.scratch.addresses;
    const middle = listFlat(list, count << 2, texture, image, u, du, v, dv);
    if (view.isSmooth && !glow) {
      lightSlope(
        view,
        slope,
        space,
        x - xOf(scene, slope.cell),
        atY - yOf(scene, slope.cell),
        stepX,
        stepY,
        w + slope.wx * first,
        pixels,
        count,
        middle,
        light,
        haze,
      );
    } else {
      lightRun(pixels, list, middle, count << 2, light, haze);
    }
    x += stepX * count;
    atY += stepY * count;
    depth = nextDepth;
    first += count;
  } while (first < end);
  return first;
}
