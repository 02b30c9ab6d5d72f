// Light is kept by the cell, but a shut door or a diagonal wall cuts a cell in two, and one half may be dark.
import {
  CellField,
  Face,
  ImageField,
  Opacity,
  PanelField,
  PanelFlag,
  SceneField,
  SumField,
  TileField,
} from '../abi';
import { cellHolding, rowBytes, tileOf } from '../scene/grid';
import { panelIs, textureOf } from '../scene/panels';
import { imageOf } from '../scene/textures';
import { addSum, sumOf } from './sums';

/** A bit for each `Face` from north to west. */
const EVERY_SIDE = 15;

export function lightAt(scene: usize, x: f64, y: f64): u32 {
  return lightIn(scene, cellHolding(scene, x, y), x, y);
}

/** The light at a point of `cell`. */
export function lightIn(scene: usize, cell: usize, x: f64, y: f64): u32 {
  let sides = EVERY_SIDE;
  for (let panel = load<usize>(cell, CellField.Panels); panel; panel = load<usize>(panel, PanelField.Next)) {
    if (panelIs(panel, PanelFlag.Divides) && isInFront(panel, x, y) && shades(scene, panel)) {
      sides &= sidesBefore(panel);
    }
  }
  return sides === EVERY_SIDE ? load<u32>(cell, CellField.Light) : lightFrom(scene, cell, sides);
}

function shades(scene: usize, panel: usize): bool {
  if (!load<usize>(scene, SceneField.Sums) || !textureOf(panel)) return false;
  return load<i32>(imageOf(textureOf(panel), 0, 0), ImageField.Opacity) === Opacity.Opaque;
}

/** Which of the four cells beside a panel's own lie in front of it. */
function sidesBefore(panel: usize): i32 {
  const x = floor(load<f64>(panel, PanelField.X) + load<f64>(panel, PanelField.Dx) * 0.5) + 0.5;
  const y = floor(load<f64>(panel, PanelField.Y) + load<f64>(panel, PanelField.Dy) * 0.5) + 0.5;
  return (
    (i32(isInFront(panel, x, y - 1)) << Face.North) |
    (i32(isInFront(panel, x + 1, y)) << Face.East) |
    (i32(isInFront(panel, x, y + 1)) << Face.South) |
    (i32(isInFront(panel, x - 1, y)) << Face.West)
  );
}

/** A half gets no more of the point lights than the brightest of the cells that it opens on to. */
function lightFrom(scene: usize, cell: usize, sides: i32): u32 {
  const own = sumOf(scene, cell);
  const half = memory.data(SumField.Bytes, 16);
  memory.fill(half, 0, SumField.Bytes);
  for (let side = Face.North; side <= Face.West; side++) {
    if (!(sides & (1 << side))) continue;
    const step = side & 1 ? CellField.Bytes : rowBytes(scene);
    const beside = side === Face.East || side === Face.South ? own + step : own - step;
    for (let channel = <usize>SumField.Red; channel <= <usize>SumField.Blue; channel += 4) {
      const shared = min(load<i32>(own + channel), load<i32>(beside + channel));
      store<i32>(half + channel, max(load<i32>(half + channel), shared));
    }
  }
  return addSum(load<u32>(tileOf(cell), TileField.Light), half);
}

function isInFront(panel: usize, x: f64, y: f64): bool {
  const toX = x - load<f64>(panel, PanelField.X);
  const toY = y - load<f64>(panel, PanelField.Y);
  return toY * load<f64>(panel, PanelField.Dx) > toX * load<f64>(panel, PanelField.Dy);
}
