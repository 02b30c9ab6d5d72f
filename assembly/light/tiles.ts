// Light by the tile: one colour for each cell, or for each of its open spaces where there are storeys.
import { CellField, Face, PanelField, PanelFlag, SolidField, StackFlag, Stop, Surface } from '../abi';
import { trace } from '../cast/probe';
import { addUpToFull } from '../color';
import { clamp, floorToInt, TINY } from '../numbers';
import { edgeDx, edgeDy, stepAcross, xOf, yOf } from '../scene/grid';
import { isInFront, isOpaque, panelIs } from '../scene/panels';
import { bottomOf, solidAbove, stackIs, stackOf, topOf } from '../scene/solids';
import { addPatch, findPatch, Patch, trimPool } from './cache';
import { coneShare } from './falloff';
import { hasLights, Light, lightsNear } from './lights';
import { arrivingAt, middleOf, spaceAtHeight, WHOLE_SHARE } from './spread';

/** A bit for each `Face` from north to west. */
const EVERY_SIDE = 15;

export function tileLight(scene: usize, cell: usize, space: usize): u32 {
  const own = load<u32>(space, SolidField.Light);
  return hasLights(scene) ? addUpToFull(own, lampLight(scene, cell, space)) : own;
}

/** Whether a shut door or a diagonal wall may cut a cell in two, so that one half is dark. */
export function isDivided(scene: usize, cell: usize): bool {
  if (!hasLights(scene)) return false;
  for (let panel = load<usize>(cell, CellField.Panels); panel; panel = load<usize>(panel, PanelField.Next)) {
    if (panelIs(panel, PanelFlag.Divides) && isOpaque(panel)) return true;
  }
  return false;
}

/** The same at a point. A half gets no more of the point lights than the brightest cell that it opens on to. */
export function tileLightAt(scene: usize, cell: usize, space: usize, x: f64, y: f64): u32 {
  const sides = hasLights(scene) ? openSides(cell, space, x, y) : EVERY_SIDE;
  if (sides === EVERY_SIDE || stackIs(stackOf(cell), StackFlag.Outside)) return tileLight(scene, cell, space);
  const own = lampLight(scene, cell, space);
  let half: u32 = 0;
  for (let face = Face.North; face <= Face.West; face++) {
    if (!(sides & (1 << face))) continue;
    const cellBeside = cell + stepAcross(scene, face);
    const z = middleOf(topOf(space)) + 0.5;
    const spaceBeside = spaceAtHeight(cellBeside, z);
    if (middleOf(topOf(spaceBeside)) > z) continue;
    const beside = lampLight(scene, cellBeside, spaceBeside);
    for (let mask: u32 = 0xff; mask < 0xff000000; mask <<= 8) {
      half = (half & ~mask) | max(half & mask, min(own & mask, beside & mask));
    }
  }
  return addUpToFull(load<u32>(space, SolidField.Light), half);
}

/** Which of the four cells beside a point's own it can reach without passing a panel that divides the cell. */
function openSides(cell: usize, space: usize, x: f64, y: f64): i32 {
  let sides = EVERY_SIDE;
  for (let panel = load<usize>(cell, CellField.Panels); panel; panel = load<usize>(panel, PanelField.Next)) {
    if (!panelIs(panel, PanelFlag.Divides) || !isInFront(panel, x, y) || !isOpaque(panel)) continue;
    if (stackIs(stackOf(cell), StackFlag.Storeys) && !standsIn(panel, space)) continue;
    const centreX = floor(load<f64>(panel, PanelField.X) + load<f64>(panel, PanelField.Dx) * 0.5) + 0.5;
    const centreY = floor(load<f64>(panel, PanelField.Y) + load<f64>(panel, PanelField.Dy) * 0.5) + 0.5;
    for (let face = Face.North; face <= Face.West; face++) {
      if (!isInFront(panel, centreX + edgeDy(face), centreY - edgeDx(face))) sides &= ~(1 << face);
    }
  }
  return sides;
}

function standsIn(panel: usize, space: usize): bool {
  return (
    load<f64>(panel, PanelField.Top) > middleOf(topOf(space)) &&
    load<f64>(panel, PanelField.Bottom) < middleOf(bottomOf(solidAbove(space)))
  );
}

/** What the point lights add. */
function lampLight(scene: usize, cell: usize, space: usize): u32 {
  const known = load<u32>(cell, CellField.Light);
  return known & 1 ? known >>> 8 : findLampLight(scene, cell, space);
}

function findLampLight(scene: usize, cell: usize, space: usize): u32 {
  const patch = findPatch(cell, space, Face.Top, 0);
  if (patch) return patch.color;
  const hasStoreys = stackIs(stackOf(cell), StackFlag.Storeys);
  const x = xOf(scene, cell);
  const y = yOf(scene, cell);
  let red = 0;
  let green = 0;
  let blue = 0;
  for (let entry = lightsNear(scene, x, y); entry; entry = entry!.next) {
    const light = entry.light;
    if (!light.covers(x, y)) continue;
    light.isSeen = true;
    if (!light.isLit) continue;
    const toX = <f64>x + 0.5 - light.x;
    const toY = <f64>y + 0.5 - light.y;
    const distance = sqrt(toX * toX + toY * toY);
    let share = 1 - distance / light.radius;
    if (share <= 0) continue;
    const isHome = x === light.cellX && y === light.cellY;
    // One colour serves a room and its roof, so it must not depend on which of them asks first.
    if (light.edgeCos > -2 && !isHome)
      share *= coneOver(light, hasStoreys ? space : spaceAtHeight(cell, light.z), toX, toY, distance);
    const isAtItsHeight = !hasStoreys || space === spaceAtHeight(cell, light.z);
    const arriving = isAtItsHeight ? arrivingAt(scene, light, x, y) : seenFrom(scene, light, space, toX, toY);
    const received = floorToInt(share * arriving + 0.5);
    red += light.red * received;
    green += light.green * received;
    blue += light.blue * received;
  }
  const color = <u32>(min(red >>> 8, 255) | (min(green >>> 8, 255) << 8) | (min(blue >>> 8, 255) << 16));
  if (hasStoreys) {
    trimPool();
    addPatch(cell, space, Face.Top, 0, offsetof<Patch>()).color = color;
  } else {
    store<u32>(cell, (color << 8) | 1, CellField.Light);
  }
  return color;
}

/** The cone's share at the point of a space's middle that is nearest to its axis. */
function coneOver(light: Light, space: usize, toX: f64, toY: f64, distance: f64): f64 {
  const rise = (distance * light.axisZ) / (sqrt(1 - light.axisZ * light.axisZ) + TINY);
  const toZ = clamp(light.z + rise, middleOf(topOf(space)), middleOf(bottomOf(solidAbove(space)))) - light.z;
  const cos =
    (toX * light.axisX + toY * light.axisY + toZ * light.axisZ) / sqrt(distance * distance + toZ * toZ);
  return coneShare<f32>(<f32>cos, <f32>light.edgeCos, <f32>light.perCos);
}

/** A space above or below a light's own height is lit if the light can see into it. */
function seenFrom(scene: usize, light: Light, space: usize, toX: f64, toY: f64): i32 {
  const floor = middleOf(topOf(space));
  const toZ = min(floor + 0.5, 0.5 * (floor + middleOf(bottomOf(solidAbove(space))))) - light.z;
  if (abs(toZ) > max(light.radius, 1)) return 0;
  const isClear = trace(scene, light.x, light.y, light.z, toX, toY, toZ, Stop.Opaques).met === Surface.None;
  return isClear ? WHOLE_SHARE : 0;
}
