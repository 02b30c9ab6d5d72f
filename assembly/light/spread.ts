// How much of a point light the walls let through to each cell around it.
import { CellField, LightField, ProbeField, SceneField, ShareField, Stop, Surface, TileField } from '../abi';
import { probe } from '../cast/probe';
import { greatest } from '../numbers';
import { cellAt, columnOf, groundOf, isTower, rowOf, tileOf } from '../scene/grid';

const WHOLE_SHARE = 256;

/** The address of the share for the cell `dx, dy` from the light's own. */
export function shareAt(light: usize, dx: i32, dy: i32): usize {
  const reach = load<i32>(light, LightField.Reach);
  return (
    load<usize>(light, LightField.Shares) + ((dy + reach) * (2 * reach + 1) + dx + reach) * ShareField.Bytes
  );
}

/**
 * Works outwards through each quarter. A cell gets what its two neighbours nearer the light pass on, each
 * weighted by how much the light comes from its side. That gives shadows with soft edges in one visit a cell.
 */
export function spread(scene: usize, light: usize): void {
  const homeX = columnOf(scene, load<f64>(light, LightField.X));
  const homeY = rowOf(scene, load<f64>(light, LightField.Y));
  const z = groundOf(cellAt(scene, homeX, homeY)) + load<f64>(light, LightField.Z);
  const reach = load<i32>(light, LightField.Reach);
  store<i32>(light, homeX, LightField.CellX);
  store<i32>(light, homeY, LightField.CellY);
  store<i32>(light, 0, LightField.IsByPanels);
  memory.fill(shareAt(light, -reach, -reach), 0, (2 * reach + 1) * (2 * reach + 1) * ShareField.Bytes);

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
          const fromX = outX ? passedOn(scene, light, z, dx - signX, dy, dx, dy) : 0;
          const fromY = outY ? passedOn(scene, light, z, dx, dy - signY, dx, dy) : 0;
          arriving = (fromX * outX + fromY * outY) / (outX + outY);
        }
        if (!arriving) continue;
        // A block is lit, for the sake of its top, but passes nothing on. A lamp set into one still shines.
        const isBlocked = outX + outY > 0 && stopsLight(cellAt(scene, homeX + dx, homeY + dy), z);
        store<i16>(shareAt(light, dx, dy), isBlocked ? -arriving : arriving, ShareField.Arriving);
      }
    }
  }
}

function stopsLight(cell: usize, z: f64): bool {
  const tile = tileOf(cell);
  return isTower(tile) || load<f64>(tile, TileField.FloorZ) > z + STEP_OVER;
}

/** Light climbs a floor this much above itself, so that a lamp at the foot of the stairs lights them. */
const STEP_OVER: f64 = 0.25;

/** What the cell `fromX, fromY` passes to its neighbour `toX, toY`. Both count from the light's cell. */
function passedOn(scene: usize, light: usize, z: f64, fromX: i32, fromY: i32, toX: i32, toY: i32): i32 {
  const passed = <i32>load<i16>(shareAt(light, fromX, fromY), ShareField.Arriving);
  if (passed <= 0) return 0;
  const homeX = load<i32>(light, LightField.CellX);
  const homeY = load<i32>(light, LightField.CellY);
  const from = cellAt(scene, homeX + fromX, homeY + fromY);
  const to = cellAt(scene, homeX + toX, homeY + toY);
  if (!(load<usize>(from, CellField.Panels) | load<usize>(to, CellField.Panels))) return passed;

  // From centre to centre, each moved a little towards the light, so that a door across the middle of a
  // cell lets the light into that cell but not out of it.
  const record = memory.data(ProbeField.Bytes, 8);
  const isHome = (fromX | fromY) === 0;
  if (isHome) store<i32>(light, 1, LightField.IsByPanels);
  const startX = isHome ? load<f64>(light, LightField.X) : homeX + nearCentre(fromX, 0.02);
  const startY = isHome ? load<f64>(light, LightField.Y) : homeY + nearCentre(fromY, 0.01);
  store<f64>(record, startX, ProbeField.X);
  store<f64>(record, startY, ProbeField.Y);
  store<f64>(record, greatest(z, greatest(groundOf(from), groundOf(to)) + 0.01), ProbeField.Z);
  store<f64>(record, homeX + nearCentre(toX, 0.02) - startX, ProbeField.Dx);
  store<f64>(record, homeY + nearCentre(toY, 0.01) - startY, ProbeField.Dy);
  store<f64>(record, 1, ProbeField.Range);
  store<i32>(record, Stop.Opaques, ProbeField.Stops);
  return probe(scene, record) >= Surface.Wall ? 0 : passed;
}

function nearCentre(offset: i32, shift: f64): f64 {
  return <f64>offset + (offset < 0 ? 0.5 + shift : 0.5 - shift);
}
