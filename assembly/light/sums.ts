// Each cell keeps the exact sum of the point lights on it, so one light can change without the others.
import { CellField, LightField, SceneField, ShareField, SumField, TileField } from '../abi';
import { cellAt, tileOf } from '../scene/grid';
import { shareAt, spread } from './spread';

/** Brings a light's part of the sums to its wanted strength, after spreading it anew if it has `moved`. */
export function shine(scene: usize, light: usize, moved: bool): void {
  if (moved) {
    apply(scene, light, 0, 0, 0);
    spread(scene, light);
  }
  const wanted = light + LightField.Wanted;
  apply(scene, light, load<i32>(wanted), load<i32>(wanted, 4), load<i32>(wanted, 8));
}

function apply(scene: usize, light: usize, red: i32, green: i32, blue: i32): void {
  const applied = light + LightField.Applied;
  const moreRed = red - load<i32>(applied);
  const moreGreen = green - load<i32>(applied, 4);
  const moreBlue = blue - load<i32>(applied, 8);
  if (!(moreRed | moreGreen | moreBlue)) return;
  store<i32>(applied, red);
  store<i32>(applied, green, 4);
  store<i32>(applied, blue, 8);

  const reach = load<i32>(light, LightField.Reach);
  const homeX = load<i32>(light, LightField.CellX);
  const homeY = load<i32>(light, LightField.CellY);
  for (let dy = -reach; dy <= reach; dy++) {
    let cell = cellAt(scene, homeX - reach, homeY + dy);
    let share = shareAt(light, -reach, dy);
    for (let dx = -reach; dx <= reach; dx++, cell += CellField.Bytes, share += ShareField.Bytes) {
      // Cells beyond the map receive nothing, so their addresses are never used.
      const received = <i32>load<u16>(share, ShareField.Received);
      if (!received) continue;
      const sum = sumOf(scene, cell);
      store<i32>(sum, load<i32>(sum, SumField.Red) + moreRed * received, SumField.Red);
      store<i32>(sum, load<i32>(sum, SumField.Green) + moreGreen * received, SumField.Green);
      store<i32>(sum, load<i32>(sum, SumField.Blue) + moreBlue * received, SumField.Blue);
      store<u32>(cell, addSum(load<u32>(tileOf(cell), TileField.Light), sum), CellField.Light);
    }
  }
}

/** Works out the light of `count` cells in a row again, after their tiles have changed. */
export function relight(scene: usize, cell: usize, count: i32): void {
  const hasSums = load<usize>(scene, SceneField.Sums) !== 0;
  for (; count > 0; count--, cell += CellField.Bytes) {
    const light = load<u32>(tileOf(cell), TileField.Light);
    store<u32>(cell, hasSums ? addSum(light, sumOf(scene, cell)) : light, CellField.Light);
  }
}

export function sumOf(scene: usize, cell: usize): usize {
  return cell - load<usize>(scene, SceneField.Cells) + load<usize>(scene, SceneField.Sums);
}

export function addSum(light: u32, sum: usize): u32 {
  const red = min<u32>((light & 0xff) + (load<u32>(sum, SumField.Red) >>> 8), 255);
  const green = min<u32>(((light >>> 8) & 0xff) + (load<u32>(sum, SumField.Green) >>> 8), 255);
  const blue = min<u32>((light >>> 16) + (load<u32>(sum, SumField.Blue) >>> 8), 255);
  return red | (green << 8) | (blue << 16);
}
