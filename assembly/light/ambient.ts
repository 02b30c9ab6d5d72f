// The tiles' own light in a smooth patch. It blends into that of the open cells round it, and the closed ones
// darken the corners. Both are found at 3×3 points of the cell, and spread between them.
import { CellField, SolidField, StackFlag, Stop, Surface } from '../abi';
import { trace } from '../cast/probe';
import { dot, greater, minus, plus, rounded, splat, times, timesPlus } from '../lanes';
import { cellAt } from '../scene/grid';
import { heightAt, solidUnder, stackIs, stackOf, topOf } from '../scene/solids';
import { FIRST_SAMPLE, Sample, Samples, WHOLE } from './samples';

const CLOSED: u32 = 0xffffffff;

/** For each point, row by row, four f32: the changes of red, green and blue, and its walls. The middle has none. */
const POINTS = memory.data(9 * 16, 16);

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
    setPoint(dx, dy, own, light, CLOSED, CLOSED, f32(light === CLOSED));
  }
  for (let corner = 0; corner < 4; corner++) {
    const dx = 2 * (corner & 1) - 1;
    const dy = (corner & 2) - 1;
    const besideX = load<u32>(sides + ((corner & 1) << 2));
    const besideY = load<u32>(sides + ((corner & 2) << 1), 8);
    let beyond = besideX === CLOSED ? CLOSED : lightAcross(samples, own, dx, 0, 0, dy, z);
    if (beyond === CLOSED && besideY !== CLOSED) beyond = lightAcross(samples, own, 0, dy, dx, 0, z);
    const walls = max(i32(besideX === CLOSED) + i32(besideY === CLOSED), i32(beyond === CLOSED));
    setPoint(dx, dy, own, besideX, besideY, beyond, <f32>walls);
  }
  if (ASC_FEATURE_SIMD) spreadPoints<v128>(samples);
  else spreadPoints<f32>(samples);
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
function setPoint(dx: i32, dy: i32, own: u32, a: u32, b: u32, c: u32, walls: f32): void {
  const point = POINTS + ((3 * dy + dx + 4) << 4);
  const count = 1 + i32(a !== CLOSED) + i32(b !== CLOSED) + i32(c !== CLOSED);
  const scale = WHOLE / <f32>count;
  for (let channel = 0; channel < 3; channel++) {
    const change = excess(a, own, channel) + excess(b, own, channel) + excess(c, own, channel);
    store<f32>(point + (channel << 2), <f32>change * scale);
  }
  store<f32>(point, walls, 12);
}

function excess(light: u32, own: u32, channel: i32): i32 {
  return light === CLOSED
    ? 0
    : <i32>((light >>> (channel << 3)) & 255) - <i32>((own >>> (channel << 3)) & 255);
}

function spreadPoints<T>(samples: Samples): void {
  let sample = FIRST_SAMPLE;
  do {
    // Each weight is 1 at its side of the cell, and 0 from the middle on.
    const x = timesPlus<T>(load<T>(sample, Sample.X), splat<T>(2), splat<T>(-1));
    const y = timesPlus<T>(load<T>(sample, Sample.Y), splat<T>(2), splat<T>(-1));
    const east = greater<T>(splat<T>(0), x);
    const south = greater<T>(splat<T>(0), y);
    const west = minus<T>(east, x);
    const north = minus<T>(south, y);
    const middleX = minus<T>(minus<T>(splat<T>(1), west), east);
    const middleY = minus<T>(minus<T>(splat<T>(1), north), south);
    for (let at: usize = 0, sum = sample + Sample.Red; at < 16; at += 4, sum += Sample.Green - Sample.Red) {
      const change = dot<T>(
        alongRow<T>(POINTS + at, west, middleX, east),
        alongRow<T>(POINTS + 48 + at, west, middleX, east),
        alongRow<T>(POINTS + 96 + at, west, middleX, east),
        north,
        middleY,
        south,
      );
      if (at < 12) addTo<T>(sum, change, 1);
      else store<T>(sum, plus<T>(load<T>(sum), change));
    }
  } while ((sample += sizeof<T>()) < samples.end);
}

function alongRow<T>(row: usize, west: T, middle: T, east: T): T {
  return dot<T>(
    splat<T>(load<f32>(row)),
    splat<T>(load<f32>(row, 16)),
    splat<T>(load<f32>(row, 32)),
    west,
    middle,
    east,
  );
}

/** Sums stay whole numbers, so they do not depend on the order of the lights. */
export function addTo<T>(sum: usize, share: T, strength: f32): void {
  store<T>(sum, plus<T>(load<T>(sum), rounded<T>(times<T>(share, splat<T>(strength)))));
}
