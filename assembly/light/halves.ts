// Light is kept by the cell, but a shut door or a diagonal wall cuts a cell in two, and one half may be dark.
import {
  CellField,
  ImageField,
  Opacity,
  PanelField,
  PanelFlag,
  SceneField,
  SumField,
  TileField,
} from '../abi';
import { cellHolding, tileOf } from '../scene/grid';
import { panelIs, textureOf } from '../scene/panels';
import { imageOf } from '../scene/textures';
import { addSum, sumOf } from './sums';

export function lightAt(scene: usize, x: f64, y: f64): u32 {
  return lightIn(scene, cellHolding(scene, x, y), x, y);
}

/** The light at a point of `cell`. */
export function lightIn(scene: usize, cell: usize, x: f64, y: f64): u32 {
  for (let panel = load<usize>(cell, CellField.Panels); panel; panel = load<usize>(panel, PanelField.Next)) {
    if (panelIs(panel, PanelFlag.Divides) && isInFront(panel, x, y) && shades(scene, panel)) {
      return lightBefore(scene, cell, panel);
    }
  }
  return load<u32>(cell, CellField.Light);
}

function shades(scene: usize, panel: usize): bool {
  if (!load<usize>(scene, SceneField.Sums) || !textureOf(panel)) return false;
  return load<i32>(imageOf(textureOf(panel), 0, 0), ImageField.Opacity) === Opacity.Opaque;
}

/** The half in front of a panel gets no more of the point lights than the brightest cell that it opens on to. */
function lightBefore(scene: usize, cell: usize, panel: usize): u32 {
  const middleX = floor(load<f64>(panel, PanelField.X) + load<f64>(panel, PanelField.Dx) * 0.5) + 0.5;
  const middleY = floor(load<f64>(panel, PanelField.Y) + load<f64>(panel, PanelField.Dy) * 0.5) + 0.5;
  const own = sumOf(scene, cell);
  const half = memory.data(SumField.Bytes, 16);
  memory.fill(half, 0, SumField.Bytes);
  for (let side = 0; side < 4; side++) {
    const x = middleX + (side === 0 ? -1 : side === 1 ? 1 : 0);
    const y = middleY + (side === 2 ? -1 : side === 3 ? 1 : 0);
    if (!isInFront(panel, x, y)) continue;
    const beside = sumOf(scene, cellHolding(scene, x, y));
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
