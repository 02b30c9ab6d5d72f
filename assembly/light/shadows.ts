// Smooth shadows. Each face that a light shines on casts a shadow volume: the space behind the face, within the
// four planes through the light and its edges. The penumbra lies wholly outside that, so no light leaks.
import { CellField, Face, PanelField, PanelFlag, PlaneField, SceneField, StackField } from '../abi';
import { reaches, topBeside, underUpper } from '../cast/bands';
import { dot, greater, isZero, lesser, minus, over, splat, times } from '../lanes';
import { ceilToInt, clamp, floorToInt, HAIR, TINY } from '../numbers';
import { cellAt, edgeDx, edgeDy, edgeX, edgeY, stepAcross } from '../scene/grid';
import { isInFront, isOpaque, panelIs } from '../scene/panels';
import {
  bottomOf,
  groundOf,
  heightAt,
  highestOf,
  isSky,
  lowestOf,
  solidAbove,
  stackOf,
  topOf,
} from '../scene/solids';
import { Light } from './lights';
import { FIRST_SAMPLE, Sample, Samples } from './samples';

/** A penumbra widens by this much for each unit behind its face, up to the widest. */
const SPREAD: f32 = 0.5;
const WIDEST: f32 = 0.35;

/** A face's four corners from the light, in order round it, and then the first again. */
const CORNERS = memory.data(5 * 24, 8);
/** For each of its edges, the unit normal of the plane through the light, pointing out of the shadow. */
const NORMALS = memory.data(4 * 12, 4);

/**
 * Takes from each sample's share what the world stops on its way from the light. Like the functions that it calls, it
 * returns whether no light is left.
 */
export function castShadows(samples: Samples, light: Light): bool {
  const scene = samples.scene;
  const toX = samples.middleX - light.x;
  const toY = samples.middleY - light.y;
  const lowest = min(light.z, samples.middleZ - samples.reachZ);
  const highest = max(light.z, samples.middleZ + samples.reachZ);
  const marginX = samples.reachX + WIDEST;
  const marginY = samples.reachY + WIDEST;
  const north = max(floorToInt(min(light.y - WIDEST, samples.middleY - marginY)), -1);
  const south = min(
    floorToInt(max(light.y + WIDEST, samples.middleY + marginY)),
    load<i32>(scene, SceneField.Height),
  );
  // Where the light is at a height within the samples' own space, cells of the same shape are never in its way.
  const space = samples.space;
  const isWithin = light.z > highestOf(topOf(space)) && light.z < lowestOf(bottomOf(solidAbove(space)));
  const clearShape =
    isWithin && !reaches(underUpper(space)) ? load<i32>(stackOf(samples.cell), StackField.Shape) : 0;
  const perY = 1 / (toY + TINY);
  for (let y = north; y <= south; y++) {
    // Where the line from the light to the patch is near enough to this row to matter.
    const from = light.x + toX * clamp((y - marginY - light.y) * perY, 0, 1);
    const to = light.x + toX * clamp((y + 1 + marginY - light.y) * perY, 0, 1);
    const east = min(ceilToInt(max(from, to) + marginX) - 1, load<i32>(scene, SceneField.Width));
    for (let x = max(floorToInt(min(from, to) - marginX), -1); x <= east; x++) {
      const cell = cellAt(scene, x, y);
      const stack = stackOf(cell);
      const isClear = clearShape !== 0 && load<i32>(stack, StackField.Shape) === clearShape;
      samples.isByBlocker = max(abs(x - samples.cellX), abs(y - samples.cellY)) <= 1;
      for (
        let solid = groundOf(stack);
        !isClear && lowestOf(bottomOf(solid)) <= highest;
        solid = solidAbove(solid)
      ) {
        if (highestOf(topOf(solid)) < lowest && !reaches(solid)) continue;
        if (shadeBySolid(samples, light, cell, solid, x, y)) return true;
      }
      for (
        let panel = load<usize>(cell, CellField.Panels);
        panel;
        panel = load<usize>(panel, PanelField.Next)
      ) {
        if (!isInFront(panel, light.x, light.y) || !isOpaque(panel)) continue;
        if (shadeByPanel(samples, light, cell, panel)) return true;
      }
    }
  }
  return false;
}

function shadeBySolid(
  samples: Samples,
  light: Light,
  cell: usize,
  solid: usize,
  cellX: i32,
  cellY: i32,
): bool {
  const lightX = light.x - cellX;
  const lightY = light.y - cellY;
  const scene = samples.scene;
  if (<u32>cellX >= load<u32>(scene, SceneField.Width) || <u32>cellY >= load<u32>(scene, SceneField.Height))
    return false;
  const shape = load<i32>(stackOf(cell), StackField.Shape);
  for (let face = Face.North; face <= Face.Bottom; face++) {
    if (face < Face.Top) {
      // Its own edge for a face is the one that a ray leaves by to meet the opposite face, from right to left.
      const x = <f64>edgeX(face ^ 2);
      const y = <f64>edgeY(face ^ 2);
      const dx = <f64>edgeDx(face ^ 2);
      const dy = <f64>edgeDy(face ^ 2);
      const isFront = (lightY - y) * dx < (lightX - x) * dy;
      const patchSide = (samples.middleY - cellY - y) * dx - (samples.middleX - cellX - x) * dy;
      if ((isFront ? patchSide : -patchSide) + abs(dx) * samples.reachY + abs(dy) * samples.reachX <= 0)
        continue;
      // A face that the next cell hides would throw its penumbra over the wall that they make.
      const beside = stackOf(cell - stepAcross(scene, face));
      if (shape && shape === load<i32>(beside, StackField.Shape)) continue;
      // The part that rises to a higher ceiling stops light from both sides.
      const top = topBeside(solid, beside);
      if (
        top === topOf(solid) &&
        (!isFront || (hides(beside, solid, face, x, y) && hides(beside, solid, face, x + dx, y + dy)))
      )
        continue;
      const bottom = isFront || !shape ? bottomOf(solid) : topOf(solid);
      setCorner(0, light, top, x, y, lightX, lightY);
      setCorner(1, light, top, x + dx, y + dy, lightX, lightY);
      setCorner(2, light, bottom, x + dx, y + dy, lightX, lightY);
      setCorner(3, light, bottom, x, y, lightX, lightY);
    } else {
      const plane = face === Face.Top ? topOf(solid) : bottomOf(solid);
      const isLightAbove = light.z > heightAt(plane, lightX, lightY);
      if (isLightAbove !== (face === Face.Top) || abs(load<f64>(plane, PlaneField.Z)) === Infinity) continue;
      for (let corner = Face.North; corner <= Face.West; corner++) {
        setCorner(corner, light, plane, edgeX(corner), edgeY(corner), lightX, lightY);
      }
    }
    if (shadeByFace(samples, light)) return true;
  }
  return false;
}

/** Whether the stack in front of a solid's face is solid at all the heights that the face has at `x, y`. */
function hides(stack: usize, solid: usize, face: Face, x: f64, y: f64): bool {
  const besideX = x + edgeDy(face);
  const besideY = y - edgeDx(face);
  let reached = heightAt(bottomOf(solid), x, y);
  for (let other = groundOf(stack); !isSky(other); other = solidAbove(other)) {
    if (heightAt(bottomOf(other), besideX, besideY) <= reached + HAIR)
      reached = max(reached, heightAt(topOf(other), besideX, besideY));
  }
  return reached + HAIR >= heightAt(topOf(solid), x, y);
}

function setCorner(index: i32, light: Light, plane: usize, x: f64, y: f64, lightX: f64, lightY: f64): void {
  placeCorner(index, light, x - lightX, y - lightY, heightAt(plane, x, y));
}

function placeCorner(index: i32, light: Light, toX: f64, toY: f64, z: f64): void {
  store<f64>(CORNERS + index * 24, toX);
  store<f64>(CORNERS + index * 24, toY, 8);
  store<f64>(CORNERS + index * 24, clamp(z - light.z, -100, 100), 16);
}

function shadeByPanel(samples: Samples, light: Light, cell: usize, panel: usize): bool {
  const dx = load<f64>(panel, PanelField.Dx);
  const dy = load<f64>(panel, PanelField.Dy);
  for (let corner = 0; corner < 4; corner++) {
    const along = <f64>edgeX(corner);
    const toX = load<f64>(panel, PanelField.X) + along * dx - light.x;
    const toY = load<f64>(panel, PanelField.Y) + along * dy - light.y;
    placeCorner(
      corner,
      light,
      toX,
      toY,
      load<f64>(panel + (corner < 2 ? PanelField.Top : PanelField.Bottom)),
    );
  }
  if (shadeByFace(samples, light)) return true;
  if (cell !== samples.cell || !panelIs(panel, PanelFlag.Divides | PanelFlag.Door)) return false;
  // Light would bleed under a wall that crosses the patch, from the last lit sample to the first dark one.
  // So it casts its shadow again, from one sample nearer to the light.
  const distance = (load<f64>(CORNERS) * dy - load<f64>(CORNERS, 8) * dx) / (dx * dx + dy * dy);
  const shift = min(samples.isOnPanel ? 0 : 1 / <f64>samples.size, 0.9 * distance);
  for (let corner = CORNERS; corner < CORNERS + 4 * 24; corner += 24) {
    store<f64>(corner, load<f64>(corner) - dy * shift);
    store<f64>(corner, load<f64>(corner, 8) + dx * shift, 8);
  }
  return shadeByFace(samples, light);
}

function shadeByFace(samples: Samples, light: Light): bool {
  memory.copy(CORNERS + 4 * 24, CORNERS, 24);
  // The cross products of its neighbouring corners are normal to the shadow's sides, and add up to its own normal.
  let normalX: f64 = 0;
  let normalY: f64 = 0;
  let normalZ: f64 = 0;
  const sides = memory.data(4 * 24, 8);
  for (let at: usize = 0; at < 4 * 24; at += 24) {
    const corner = CORNERS + at;
    const x = load<f64>(corner, 8) * load<f64>(corner, 40) - load<f64>(corner, 16) * load<f64>(corner, 32);
    const y = load<f64>(corner, 16) * load<f64>(corner, 24) - load<f64>(corner) * load<f64>(corner, 40);
    const z = load<f64>(corner) * load<f64>(corner, 32) - load<f64>(corner, 8) * load<f64>(corner, 24);
    store<f64>(sides + at, x);
    store<f64>(sides + at, y, 8);
    store<f64>(sides + at, z, 16);
    normalX += x;
    normalY += y;
    normalZ += z;
  }
  const area = sqrt(normalX * normalX + normalY * normalY + normalZ * normalZ);
  if (area < 1e-9) return false;
  const volume =
    normalX * load<f64>(CORNERS) + normalY * load<f64>(CORNERS, 8) + normalZ * load<f64>(CORNERS, 16);
  const away = volume < 0 ? -1.0 : 1.0;
  const scale = away / area;
  const distance = volume * scale;
  if (extent(samples, light, normalX * scale, normalY * scale, normalZ * scale, 1) <= distance) return false;

  let normals = NORMALS;
  for (let side = 0; side < 4; side++) {
    const x = load<f64>(sides + side * 24);
    const y = load<f64>(sides + side * 24, 8);
    const z = load<f64>(sides + side * 24, 16);
    const outward = -away / (sqrt(x * x + y * y + z * z) + TINY);
    if (extent(samples, light, x * outward, y * outward, z * outward, -1) >= WIDEST) return false;
    if (extent(samples, light, x * outward, y * outward, z * outward, 1) < -0.01) continue;
    store<f32>(normals, <f32>(x * outward));
    store<f32>(normals, <f32>(y * outward), 4);
    store<f32>(normals, <f32>(z * outward), 8);
    normals += 12;
  }
  if (samples.isByBlocker) samples.isSharp = true;
  const x = <f32>(normalX * scale);
  const y = <f32>(normalY * scale);
  const z = <f32>(normalZ * scale);
  if (ASC_FEATURE_SIMD) return shade<v128>(samples, light, normals, x, y, z, <f32>distance);
  return shade<f32>(samples, light, normals, x, y, z, <f32>distance);
}

/** The furthest that the samples' box goes from the light along a unit vector, or with `sign` -1 the least far. */
function extent(samples: Samples, light: Light, x: f64, y: f64, z: f64, sign: f64): f64 {
  const middle =
    (samples.middleX - light.x) * x + (samples.middleY - light.y) * y + (samples.middleZ - light.z) * z;
  return middle + sign * (abs(x) * samples.reachX + abs(y) * samples.reachY + abs(z) * samples.reachZ);
}

function shade<T>(
  samples: Samples,
  light: Light,
  normalsEnd: usize,
  normalX: f32,
  normalY: f32,
  normalZ: f32,
  distance: f32,
): bool {
  const lightX = splat<T>(<f32>(light.x - samples.cellX));
  const lightY = splat<T>(<f32>(light.y - samples.cellY));
  const lightZ = splat<T>(<f32>(light.z - samples.z));
  const widest = splat<T>(WIDEST);
  let brightest = splat<T>(0);
  let sample = FIRST_SAMPLE;
  do {
    const x = minus<T>(load<T>(sample, Sample.X), lightX);
    const y = minus<T>(load<T>(sample, Sample.Y), lightY);
    const z = minus<T>(load<T>(sample, Sample.Z), lightZ);
    let outside = splat<T>(0);
    for (let normal = NORMALS; normal < normalsEnd; normal += 12) {
      const side = dot<T>(
        x,
        y,
        z,
        splat<T>(load<f32>(normal)),
        splat<T>(load<f32>(normal, 4)),
        splat<T>(load<f32>(normal, 8)),
      );
      outside = greater<T>(outside, side);
    }
    const behind = minus<T>(
      dot<T>(x, y, z, splat<T>(normalX), splat<T>(normalY), splat<T>(normalZ)),
      splat<T>(distance),
    );
    // In front of the face the width is 0, and the quotient Infinity or NaN, which both leave the share as it is.
    const width = lesser<T>(widest, greater<T>(splat<T>(0), times<T>(behind, splat<T>(SPREAD))));
    const share = lesser<T>(load<T>(sample, Sample.Share), over<T>(outside, width));
    store<T>(sample, share, Sample.Share);
    brightest = greater<T>(brightest, share);
  } while ((sample += sizeof<T>()) < samples.end);
  return isZero<T>(brightest);
}
