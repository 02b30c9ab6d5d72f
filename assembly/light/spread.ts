// Shadows by the tile: how much of a point light the walls let through to each cell around it.
import { CellField, SceneField, SolidField, Stop, Surface } from '../abi';
import { reaches, topBeside, underUpper } from '../cast/bands';
import { trace } from '../cast/probe';
import { cellAt, rowBytes } from '../scene/grid';
import { bottomOf, heightAt, isSky, kindOf, solidAbove, solidUnder, stackOf, topOf } from '../scene/solids';
import { Light } from './lights';

export const WHOLE_SHARE = 256;

/** Light climbs a floor this much above itself, so that a lamp at the foot of the stairs lights them. */
const STEP_OVER: f64 = 0.25;

/** What comes to a cell that the light covers, before it fades with distance. */
export function arrivingAt(scene: usize, light: Light, x: i32, y: i32): i32 {
  if (!light.isSpread) spread(scene, light);
  return abs<i32>(load<i16>(shareAt(light, x - light.cellX, y - light.cellY)));
}

/** The open space of a cell that light at height `z` passes through, or would have to climb to. */
export function spaceAtHeight(cell: usize, z: f64): usize {
  let solid = solidUnder(stackOf(cell), 0.5, 0.5, z);
  while (!isSky(solidAbove(solid)) && middleOf(bottomOf(solidAbove(solid))) <= middleOf(topOf(solid))) {
    solid = solidAbove(solid);
  }
  return solid;
}

export function middleOf(plane: usize): f64 {
  return heightAt(plane, 0.5, 0.5);
}

/** The address of an i16 for the cell `dx, dy` from the light's own. It is negative where the cell passes nothing on. */
function shareAt(light: Light, dx: i32, dy: i32): usize {
  return light.shares + (((dy + light.reach) * (2 * light.reach + 1) + dx + light.reach) << 1);
}

/**
 * Works outwards through each quarter. A cell gets what its two neighbours nearer the light pass on, each
 * weighted by how much the light comes from its side. That gives shadows with soft edges in one visit a cell.
 */
function spread(scene: usize, light: Light): void {
  const homeX = light.cellX;
  const homeY = light.cellY;
  const reach = light.reach;
  light.isSpread = true;
  light.isByPanels = false;
  memory.fill(light.shares, 0, 2 * (2 * reach + 1) * (2 * reach + 1));

  for (let quarter = 0; quarter < 4; quarter++) {
    const signX = quarter & 1 ? -1 : 1;
    const signY = quarter & 2 ? -1 : 1;
    const lastX = min(reach, signX < 0 ? homeX : load<i32>(scene, SceneField.Width) - 1 - homeX);
    const lastY = min(reach, signY < 0 ? homeY : load<i32>(scene, SceneField.Height) - 1 - homeY);
    for (let outY = signY < 0 ? 1 : 0; outY <= lastY; outY++) {
      for (let outX = signX < 0 ? 1 : 0; outX <= lastX; outX++) {
        const dx = outX * signX;
        const dy = outY * signY;
        let arriving = WHOLE_SHARE;
        if (outX + outY > 0) {
          const fromX = outX ? passedOn(scene, light, dx - signX, dy, dx, dy) : 0;
          const fromY = outY ? passedOn(scene, light, dx, dy - signY, dx, dy) : 0;
          arriving = (fromX * outX + fromY * outY) / (outX + outY);
        }
        if (!arriving) continue;
        // A block is lit, for the sake of its top, but passes nothing on. A lamp set into one still shines.
        const cell = cellAt(scene, homeX + dx, homeY + dy);
        const isBlocked =
          (outX > 0 && stops(light, cell, cell - signX * CellField.Bytes)) ||
          (outY > 0 && stops(light, cell, cell - signY * rowBytes(scene)));
        store<i16>(shareAt(light, dx, dy), isBlocked ? -arriving : arriving);
      }
    }
  }
}

/** A wall stops light up to its top, which a ceiling in the cell `before` it may raise. */
function stops(light: Light, cell: usize, before: usize): bool {
  const space = spaceAtHeight(cell, light.z);
  const own = underUpper(space);
  const isWall = kindOf(own) === Surface.Block && reaches(own);
  return isWall
    ? middleOf(topBeside(space, stackOf(before))) > light.z
    : floorFor(light, cell) > light.z + STEP_OVER;
}

/** The height that light must reach to cross a cell. An upper above a ceiling leaves the room below it free. */
function floorFor(light: Light, cell: usize): f64 {
  const space = spaceAtHeight(cell, light.z);
  const isOverRoom = kindOf(space) === Surface.Upper && kindOf(space - SolidField.Bytes) === Surface.Ceiling;
  return isOverRoom ? light.z : middleOf(topOf(space));
}

/** What the cell `fromX, fromY` passes to its neighbour `toX, toY`. Both count from the light's cell. */
function passedOn(scene: usize, light: Light, fromX: i32, fromY: i32, toX: i32, toY: i32): i32 {
  const passed = <i32>load<i16>(shareAt(light, fromX, fromY));
  if (passed <= 0) return 0;
  const from = cellAt(scene, light.cellX + fromX, light.cellY + fromY);
  const to = cellAt(scene, light.cellX + toX, light.cellY + toY);
  if (!(load<usize>(from, CellField.Panels) | load<usize>(to, CellField.Panels))) return passed;

  // From centre to centre, each moved a little towards the light, so that a door across the middle of a
  // cell lets the light into that cell but not out of it.
  const isHome = (fromX | fromY) === 0;
  if (isHome) light.isByPanels = true;
  const x = isHome ? light.x : light.cellX + nearCentre(fromX, 0.02);
  const y = isHome ? light.y : light.cellY + nearCentre(fromY, 0.01);
  const floor = max(floorFor(light, from), floorFor(light, to));
  const z = floor > light.z + STEP_OVER ? light.z : max(light.z, floor + 0.01);
  const dx = light.cellX + nearCentre(toX, 0.02) - x;
  const dy = light.cellY + nearCentre(toY, 0.01) - y;
  return trace(scene, x, y, z, dx, dy, 0, Stop.Opaques).met >= Surface.Wall ? 0 : passed;
}

function nearCentre(offset: i32, shift: f64): f64 {
  return <f64>offset + (offset < 0 ? 0.5 + shift : 0.5 - shift);
}
