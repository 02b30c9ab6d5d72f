// Smooth shadows: finds the faces that may stand between a light and a patch.
import { CellField, Face, PanelField, PanelFlag, PlaneField, SceneField, StackField } from '../abi';
import { reaches, topBeside, underUpper } from '../cast/bands';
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
import { Samples } from './samples';
import { CORNERS, placeCorner, shadeByFace, WIDEST } from './shadow-volume';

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
