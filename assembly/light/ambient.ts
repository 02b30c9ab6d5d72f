// The tiles' own light in a smooth patch. It blends into that of the open cells round it, and the closed ones
// darken the corners. Both are found at 3×3 points of the cell, and spread between them.
import { CellField, SolidField, StackFlag, Stop, Surface } from '../abi';
import { trace } from '../cast/probe';
import { greater, lesser, minus, plus, ROUNDER, splat, times, timesPlus } from '../lanes';
import { cellAt } from '../scene/grid';
import { heightAt, solidUnder, stackIs, stackOf, topOf } from '../scene/solids';
import { FIRST_SAMPLE, Sample, Samples, WHOLE } from './samples';

const CLOSED: u32 = 0xffffffff;

/** Adds to the samples what the cells round their own change, as seen at height `z` of their space. */
export function blendAmbient(samples: Samples, z: f64): void {
  if (stackIs(stackOf(samples.cell), StackFlag.Outside)) return;
  const own = load<u32>(samples.space, SolidField.Light);
  const sides = memory.data(16, 4);
  for (let side = 0; side < 4; side++) {
    const dx = side < 2 ? 2 * side - 1 : 0;
    const dy = side < 2 ? 0 : 2 * side - 5;
    const light = lightAcross(samples, own, 0, 0, dx, dy, z);
    store<u32>(sides + (side << 2), light);
    addPoint(samples, dx, dy, own, light, CLOSED, CLOSED, f32(light === CLOSED));
  }
  for (let corner = 0; corner < 4; corner++) {
    const dx = 2 * (corner & 1) - 1;
    const dy = (corner & 2) - 1;
    const besideX = load<u32>(sides + ((corner & 1) << 2));
    const besideY = load<u32>(sides + ((corner & 2) << 1), 8);
    let beyond = besideX === CLOSED ? CLOSED : lightAcross(samples, own, dx, 0, 0, dy, z);
    if (beyond === CLOSED && besideY !== CLOSED) beyond = lightAcross(samples, own, 0, dy, dx, 0, z);
    const walls = max(i32(besideX === CLOSED) + i32(besideY === CLOSED), i32(beyond === CLOSED));
    addPoint(samples, dx, dy, own, besideX, besideY, beyond, <f32>walls);
  }
}

/** The light one step of `dx, dy` on from the cell `fromX, fromY`, which counts from the samples' own. */
function lightAcross(samples: Samples, own: u32, fromX: i32, fromY: i32, dx: i32, dy: i32, z: f64): u32 {
  const scene = samples.scene;
  const cellX = samples.cellX + fromX;
  const cellY = samples.cellY + fromY;
  const cell = cellAt(scene, cellX + dx, cellY + dy);
  const stack = stackOf(cell);
  const edgeX = 0.5 - 0.5 * dx;
  const edgeY = 0.5 - 0.5 * dy;
  const space = solidUnder(stack, edgeX, edgeY, z);
  if (z < heightAt(topOf(space), edgeX, edgeY)) return CLOSED;
  if (load<usize>(cell, CellField.Panels) | load<usize>(cellAt(scene, cellX, cellY), CellField.Panels)) {
    const x = <f64>cellX + 0.5 + 0.4 * dx;
    const y = <f64>cellY + 0.5 + 0.4 * dy;
    if (trace(scene, x, y, z, 0.2 * dx, 0.2 * dy, 0, Stop.Opaques).met !== Surface.None) return CLOSED;
  }
  return stackIs(stack, StackFlag.Outside) ? own : load<u32>(space, SolidField.Light);
}

/** At a point on the cell's edge, the light is the mean of the open cells that meet there. */
function addPoint(samples: Samples, dx: i32, dy: i32, own: u32, a: u32, b: u32, c: u32, walls: f32): void {
  const count = 1 + i32(a !== CLOSED) + i32(b !== CLOSED) + i32(c !== CLOSED);
  const changes = memory.data(12, 4);
  let isChanged = walls > 0;
  for (let channel = 0; channel < 3; channel++) {
    const change = excess(a, own, channel) + excess(b, own, channel) + excess(c, own, channel);
    store<f32>(changes + (channel << 2), (<f32>change * WHOLE) / <f32>count);
    if (change) isChanged = true;
  }
  if (!isChanged) return;
  if (ASC_FEATURE_SIMD) spreadPoint<v128>(samples, dx, dy, changes, walls);
  else spreadPoint<f32>(samples, dx, dy, changes, walls);
}

function excess(light: u32, own: u32, channel: i32): i32 {
  return light === CLOSED
    ? 0
    : <i32>((light >>> (channel << 3)) & 255) - <i32>((own >>> (channel << 3)) & 255);
}

function spreadPoint<T>(samples: Samples, dx: i32, dy: i32, changes: usize, walls: f32): void {
  const pointX = splat<T>(0.5 + 0.5 * <f32>dx);
  const pointY = splat<T>(0.5 + 0.5 * <f32>dy);
  let sample = FIRST_SAMPLE;
  do {
    const weight = times<T>(
      tent<T>(load<T>(sample, Sample.X), pointX),
      tent<T>(load<T>(sample, Sample.Y), pointY),
    );
    addTo<T>(sample + Sample.Red, weight, load<f32>(changes));
    addTo<T>(sample + Sample.Green, weight, load<f32>(changes, 4));
    addTo<T>(sample + Sample.Blue, weight, load<f32>(changes, 8));
    store<T>(
      sample,
      timesPlus<T>(weight, splat<T>(walls), load<T>(sample, Sample.Enclosure)),
      Sample.Enclosure,
    );
  } while ((sample += sizeof<T>()) < samples.end);
}

/** 1 at the point, and 0 from half a cell away. */
function tent<T>(at: T, point: T): T {
  const nearness = plus<T>(splat<T>(0.5), lesser<T>(minus<T>(at, point), minus<T>(point, at)));
  return greater<T>(splat<T>(0), plus<T>(nearness, nearness));
}

/** Sums stay whole numbers, so they do not depend on the order of the lights. */
export function addTo<T>(sum: usize, share: T, strength: f32): void {
  const added = minus<T>(timesPlus<T>(share, splat<T>(strength), splat<T>(ROUNDER)), splat<T>(ROUNDER));
  store<T>(sum, plus<T>(load<T>(sum), added));
}
