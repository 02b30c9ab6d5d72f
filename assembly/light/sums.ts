// Each cell keeps the exact sum of the point lights on it, so one light can change without the others.
import { CellField, LightChange, LightField, SceneField, ShareField, SumField, TileField } from '../abi';
import { floorToInt, greatest } from '../numbers';
import { cellAt, columnOf, rowOf, tileOf } from '../scene/grid';
import { shareAt, spread } from './spread';

const DARK = memory.data(SumField.Bytes);

/** Brings a light's part of the sums up to date. */
export function shine(scene: usize, light: usize, change: LightChange): void {
  const wanted = light + LightField.Wanted;
  if (change === LightChange.Nothing && areEqual(wanted, light + LightField.Applied)) return;
  if (change === LightChange.Anything || (change === LightChange.Place && !keepsShadows(scene, light))) {
    apply(scene, light, DARK);
    spread(scene, light);
  }
  apply(scene, light, wanted);
}

function areEqual(strength: usize, other: usize): bool {
  for (let at: usize = 0; at < 12; at += 4)
    if (load<i32>(strength + at) !== load<i32>(other + at)) return false;
  return true;
}

/** Shadows fall by the cell, so a light that stays in its own seldom needs spreading again. */
function keepsShadows(scene: usize, light: usize): bool {
  return (
    columnOf(scene, load<f64>(light, LightField.X)) === load<i32>(light, LightField.CellX) &&
    rowOf(scene, load<f64>(light, LightField.Y)) === load<i32>(light, LightField.CellY) &&
    !load<i32>(light, LightField.IsByPanels)
  );
}

/** Swaps what the light gave each cell for what it gives from where it is now, at `strength`. */
function apply(scene: usize, light: usize, strength: usize): void {
  const applied = light + LightField.Applied;
  const reach = load<i32>(light, LightField.Reach);
  const west = load<i32>(light, LightField.CellX) - reach;
  const north = load<i32>(light, LightField.CellY) - reach;
  const perRadius = 1 / greatest(load<f64>(light, LightField.Radius), 1e-9);
  const toSums = sumOf(scene, 0);
  let share = shareAt(light, -reach, -reach);
  for (let y = north; y <= north + 2 * reach; y++) {
    const toY = <f64>y + 0.5 - load<f64>(light, LightField.Y);
    let toX = <f64>west + 0.5 - load<f64>(light, LightField.X);
    let cell = cellAt(scene, west, y);
    const end = share + (2 * reach + 1) * ShareField.Bytes;
    do {
      // Nothing arrives beyond the map, so those addresses are never used.
      const arriving = <i32>load<i16>(share, ShareField.Arriving);
      if (arriving) {
        const nearness = greatest(1 - sqrt(toX * toX + toY * toY) * perRadius, 0);
        const received = floorToInt(nearness * abs(arriving) + 0.5);
        const before = <i32>load<u16>(share, ShareField.Received);
        store<u16>(share, received, ShareField.Received);
        if (received | before) {
          const sum = cell + toSums;
          const own = load<u32>(tileOf(cell), TileField.Light);
          swapShare(sum, applied, before, strength, received);
          store<u32>(cell, inline.always(addSum(own, sum)), CellField.Light);
        }
      }
      toX++;
      cell += CellField.Bytes;
      share += ShareField.Bytes;
    } while (share < end);
  }
  memory.copy(applied, strength, 12);
}

/** A sum's fourth word takes whatever follows the strengths, and is never read. */
function swapShare(sum: usize, old: usize, oldShare: i32, strength: usize, share: i32): void {
  if (ASC_FEATURE_SIMD) {
    const taken = i32x4.mul(v128.load(old), i32x4.splat(oldShare));
    const given = i32x4.mul(v128.load(strength), i32x4.splat(share));
    v128.store(sum, i32x4.add(v128.load(sum), i32x4.sub(given, taken)));
  } else {
    for (let at: usize = 0; at < 12; at += 4) {
      store<i32>(
        sum + at,
        load<i32>(sum + at) + load<i32>(strength + at) * share - load<i32>(old + at) * oldShare,
      );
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
  if (ASC_FEATURE_SIMD) {
    const wide = i32x4.shr_u(v128.load(sum), 8);
    const narrow = i16x8.narrow_i32x4_s(wide, wide);
    const bytes = i8x16.add_sat_u(i8x16.narrow_i16x8_u(narrow, narrow), i32x4.splat(light));
    return i32x4.extract_lane(bytes, 0) & 0xffffff;
  }
  const red = min<u32>((light & 0xff) + (load<u32>(sum, SumField.Red) >>> 8), 255);
  const green = min<u32>(((light >>> 8) & 0xff) + (load<u32>(sum, SumField.Green) >>> 8), 255);
  const blue = min<u32>((light >>> 16) + (load<u32>(sum, SumField.Blue) >>> 8), 255);
  return red | (green << 8) | (blue << 16);
}
