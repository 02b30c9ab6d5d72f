// The tiles' own light in a smooth patch. It blends into that of the open cells round it, and the closed ones
// darken the corners. Both are found at 3×3 points of the cell, and spread between them.
import { CellField, SolidField, StackFlag, Stop, Surface } from '../abi';
import { isWalled } from '../cast/bands';
import { trace } from '../cast/probe';
import { clamp, roundToInt } from '../numbers';
import { cellAt } from '../scene/grid';
import {
  bottomOf,
  heightAt,
  highestOf,
  lowestOf,
  solidAbove,
  solidUnder,
  stackIs,
  stackOf,
  topOf,
} from '../scene/solids';
import { sampleAt } from './bilinear';
import { FULL, latticeBytes, SAMPLE_BYTES, WHOLE } from './lattice';
import { FIRST_SAMPLE, Sample, Samples } from './samples';

const CLOSED: u32 = 0xffffffff;

/** How much of the light is lost for each surface that a point touches, besides its own. */
const OCCLUSION: f64 = 0.16;

/** A lattice of size 2. Its fourth numbers count the walls that meet at each point, in full lights. */
const POINTS = memory.data(9 * SAMPLE_BYTES, 16);

/** Fills a lattice with the tiles' light and, as its fourth numbers, the share that the corners leave. */
export function findAmbient(to: usize, samples: Samples, size: i32): void {
  const floor = topOf(samples.space);
  const ceiling = bottomOf(solidAbove(samples.space));
  // A step or a beam is too small to count as a wall.
  const middle = 0.5 * (highestOf(floor) + lowestOf(ceiling));
  const low = min(highestOf(floor) + 0.3, middle);
  const high = max(lowestOf(ceiling) - 0.3, middle);
  findPoints(samples, samples.layers > 1 ? low : clamp(samples.middleZ, low, high));
  samples.place(size);
  for (let sample = FIRST_SAMPLE; sample < samples.end; sample += 4, to += SAMPLE_BYTES) {
    if (sample === FIRST_SAMPLE + (latticeBytes(size) >> 1)) findPoints(samples, high);
    const x = <f64>load<f32>(sample, Sample.X);
    const y = <f64>load<f32>(sample, Sample.Y);
    const z = samples.z + load<f32>(sample, Sample.Z);
    sampleAt(to, POINTS, 2, x, y);
    const flats = nearness(z - heightAt(floor, x, y)) + nearness(heightAt(ceiling, x, y) - z);
    const others = max(flats + <f64>load<i16>(to, 6) / FULL - 1, 0);
    store<i16>(to, roundToInt(WHOLE * (1 - OCCLUSION * others)), 6);
  }
}

/** 1 at a surface, and 0 from half a unit away. */
function nearness(distance: f64): f64 {
  return clamp(1 - 2 * distance, 0, 1);
}

/** As seen at height `z` of the samples' space. */
function findPoints(samples: Samples, z: f64): void {
  const own = load<u32>(samples.space, SolidField.Light);
  setPoint(0, 0, own, CLOSED, CLOSED, CLOSED, 0);
  const sides = memory.data(16, 4);
  for (let side = 0; side < 4; side++) {
    const dx = side < 2 ? 2 * side - 1 : 0;
    const dy = side < 2 ? 0 : 2 * side - 5;
    const light = lightAcross(samples, own, 0, 0, dx, dy, z);
    store<u32>(sides + (side << 2), light);
    setPoint(dx, dy, own, light, CLOSED, CLOSED, i32(light === CLOSED));
  }
  for (let corner = 0; corner < 4; corner++) {
    const dx = 2 * (corner & 1) - 1;
    const dy = (corner & 2) - 1;
    const besideX = load<u32>(sides + ((corner & 1) << 2));
    const besideY = load<u32>(sides + ((corner & 2) << 1), 8);
    let beyond = besideX === CLOSED ? CLOSED : lightAcross(samples, own, dx, 0, 0, dy, z);
    if (beyond === CLOSED && besideY !== CLOSED) beyond = lightAcross(samples, own, 0, dy, dx, 0, z);
    const walls = max(i32(besideX === CLOSED) + i32(besideY === CLOSED), i32(beyond === CLOSED));
    setPoint(dx, dy, own, besideX, besideY, beyond, walls);
  }
}

/** The light one step of `dx, dy` on from the cell `fromX, fromY`, which counts from the samples' own. */
function lightAcross(samples: Samples, own: u32, fromX: i32, fromY: i32, dx: i32, dy: i32, z: f64): u32 {
  if (stackIs(stackOf(samples.cell), StackFlag.Outside)) return own;
  const scene = samples.scene;
  const cellX = samples.cellX + fromX;
  const cellY = samples.cellY + fromY;
  const cell = cellAt(scene, cellX + dx, cellY + dy);
  const stack = stackOf(cell);
  const edgeX = 0.5 - 0.5 * dx;
  const edgeY = 0.5 - 0.5 * dy;
  if (isWalled(stack, stackOf(samples.cell), edgeX, edgeY, z)) return CLOSED;
  if (load<usize>(cell, CellField.Panels) | load<usize>(cellAt(scene, cellX, cellY), CellField.Panels)) {
    const x = <f64>cellX + 0.5 + 0.4 * dx;
    const y = <f64>cellY + 0.5 + 0.4 * dy;
    if (trace(scene, x, y, z, 0.2 * dx, 0.2 * dy, 0, Stop.Opaques).met !== Surface.None) return CLOSED;
  }
  return stackIs(stack, StackFlag.Outside)
    ? own
    : load<u32>(solidUnder(stack, edgeX, edgeY, z), SolidField.Light);
}

/** At a point on the cell's edge, the light is the mean of the open cells that meet there. */
function setPoint(dx: i32, dy: i32, own: u32, a: u32, b: u32, c: u32, walls: i32): void {
  const point = POINTS + (3 * dy + dx + 4) * SAMPLE_BYTES;
  const scale = <f64>FULL / (255 * (1 + i32(a !== CLOSED) + i32(b !== CLOSED) + i32(c !== CLOSED)));
  const sums = spread(own) + spread(a) + spread(b) + spread(c);
  store<i16>(point, roundToInt(scale * (sums & 0x3ff)));
  store<i16>(point, roundToInt(scale * ((sums >> 10) & 0x3ff)), 2);
  store<i16>(point, roundToInt(scale * (sums >> 20)), 4);
  store<i16>(point, walls * FULL, 6);
}

/** Gives each channel ten bits, so that four lights can be added at once. */
function spread(light: u32): i32 {
  return light === CLOSED ? 0 : (light & 0xff) | ((light & 0xff00) << 2) | ((light & 0xff0000) << 4);
}
