// Smooth light. Each surface of an open space has square patches of samples, and drawing blends between the
// samples. A patch belongs to one space, so no light can leak through a wall or a slab.
import { CellField, PanelField, PanelFlag } from '../abi';
import { dot, greater, lesser, minus, over, plus, root, ROUNDER, splat, times, timesPlus } from '../lanes';
import { clamp } from '../numbers';
import { isOpaque, panelIs } from '../scene/panels';
import { bottomOf, highestOf, lowestOf, solidAbove, topOf } from '../scene/solids';
import { addTo, blendAmbient } from './ambient';
import { addPatch, findPatch, Patch } from './cache';
import { coneShare, distanceShare } from './falloff';
import { Light, lightsNear } from './lights';
import { FINEST, FIRST_SAMPLE, Sample, Samples, WHOLE } from './samples';
import { castShadows, shrinkShadows } from './shadows';

/** A patch keeps four u16 for each sample, row by row: red, green, blue and alpha. This value is full light. */
export const FULL = 8192;
export const SAMPLE_BYTES = 8;

/** Any level above the ceiling lies on the ceiling. */
export const ON_CEILING = 1 << 24;

/** How much of the light is lost for each surface that a point touches, besides its own. */
const OCCLUSION: f32 = 0.16;

export function patchOf(scene: usize, cell: usize, space: usize, line: usize, level: i32): Patch {
  const patch = inline.always(findPatch(cell, space, line, level));
  return patch ? patch : makePatch(scene, cell, space, line, level);
}

function makePatch(scene: usize, cell: usize, space: usize, line: usize, level: i32): Patch {
  const samples = Samples.bound(scene, cell, space, line, level);
  if (ASC_FEATURE_SIMD) samples.place<v128>(sizeFor(samples));
  else samples.place<f32>(sizeFor(samples));

  const floor = topOf(space);
  const ceiling = bottomOf(solidAbove(space));
  // A step or a beam is too small to count as a wall.
  const middle = 0.5 * (highestOf(floor) + lowestOf(ceiling));
  const low = min(highestOf(floor) + 0.3, middle);
  blendAmbient(samples, clamp(samples.middleZ, low, max(lowestOf(ceiling) - 0.3, middle)));
  for (let entry = lightsNear(scene, samples.cellX, samples.cellY); entry; entry = entry!.next) {
    const light = entry.light;
    if (!reaches(light, samples)) continue;
    if (ASC_FEATURE_SIMD) addLight<v128>(samples, light);
    else addLight<f32>(samples, light);
  }
  if (ASC_FEATURE_SIMD) darkenCorners<v128>(samples);
  else darkenCorners<f32>(samples);

  const patch = addPatch(cell, space, line, level, (samples.end - FIRST_SAMPLE) << 1);
  patch.size = samples.size;
  keepSamples(patch.samples, samples.end);
  return patch;
}

/** Takes the low halves of the floats, sample by sample. The pool has room for a vector loop to run past the end. */
function keepSamples(to: usize, end: usize): void {
  let from = FIRST_SAMPLE;
  if (ASC_FEATURE_SIMD) {
    do {
      const redGreen = v128.shuffle<i16>(
        v128.load(from, Sample.Red),
        i32x4.shl(v128.load(from, Sample.Green), 16),
        0,
        9,
        2,
        11,
        4,
        13,
        6,
        15,
      );
      const blueAlpha = v128.shuffle<i16>(
        v128.load(from, Sample.Blue),
        i16x8.splat(<i16>FULL),
        0,
        9,
        2,
        11,
        4,
        13,
        6,
        15,
      );
      v128.store(to, v128.shuffle<i32>(redGreen, blueAlpha, 0, 4, 1, 5));
      v128.store(to, v128.shuffle<i32>(redGreen, blueAlpha, 2, 6, 3, 7), 16);
      to += 4 * SAMPLE_BYTES;
    } while ((from += 16) < end);
  } else {
    do {
      store<u32>(to, (<u32>load<u16>(from, Sample.Red)) | (load<u32>(from, Sample.Green) << 16));
      store<u32>(to, (<u32>load<u16>(from, Sample.Blue)) | (FULL << 16), 4);
      to += SAMPLE_BYTES;
    } while ((from += 4) < end);
  }
}

/** Samples lie closer where the light has finer detail: in a narrow beam, and beside a door. */
function sizeFor(samples: Samples): i32 {
  let size = 2;
  for (let entry = lightsNear(samples.scene, samples.cellX, samples.cellY); entry; entry = entry!.next) {
    const light = entry.light;
    if (light.covers(samples.cellX, samples.cellY)) light.isSeen = true;
    if (!reaches(light, samples)) continue;
    size = max(size, 4);
    if (light.edgeCos <= 0) continue;
    const squaredBeam = (1 - light.edgeCos * light.edgeCos) * squaredDistance(light, samples);
    if (squaredBeam < 1.5) size = max(size, squaredBeam < 0.3 ? FINEST : FINEST >> 1);
  }
  let panel = size > 2 && !samples.isOnPanel ? load<usize>(samples.cell, CellField.Panels) : 0;
  for (; panel; panel = load<usize>(panel, PanelField.Next)) {
    if (panelIs(panel, PanelFlag.Divides | PanelFlag.Door) && isOpaque(panel)) return FINEST;
  }
  return size;
}

function squaredDistance(light: Light, samples: Samples): f64 {
  const x = max(abs(samples.middleX - light.x) - samples.reachX, 0);
  const y = max(abs(samples.middleY - light.y) - samples.reachY, 0);
  const z = max(abs(samples.middleZ - light.z) - samples.reachZ, 0);
  return x * x + y * y + z * z;
}

function reaches(light: Light, samples: Samples): bool {
  if (!light.isLit || squaredDistance(light, samples) >= light.radius * light.radius) return false;
  if (light.edgeCos <= 0) return true;
  // Whether the ball round the samples touches the cone.
  const x = samples.middleX - light.x;
  const y = samples.middleY - light.y;
  const z = samples.middleZ - light.z;
  const along = x * light.axisX + y * light.axisY + z * light.axisZ;
  const aside = sqrt(max(x * x + y * y + z * z - along * along, 0));
  const outside = aside * light.edgeCos - along * sqrt(1 - light.edgeCos * light.edgeCos);
  return (
    outside <
    sqrt(
      samples.reachX * samples.reachX + samples.reachY * samples.reachY + samples.reachZ * samples.reachZ,
    ) +
      0.01
  );
}

function addLight<T>(samples: Samples, light: Light): void {
  let sample = FIRST_SAMPLE;
  do store<T>(sample, splat<T>(1), Sample.Share);
  while ((sample += sizeof<T>()) < samples.end);
  castShadows(samples, light);
  if (light.isAtEye && samples.isShaded) shrinkShadows(samples.size);

  const lightX = splat<T>(<f32>(light.x - samples.cellX));
  const lightY = splat<T>(<f32>(light.y - samples.cellY));
  const lightZ = splat<T>(<f32>(light.z - samples.z));
  const perRadius = splat<T>(<f32>(1 / light.radius));
  sample = FIRST_SAMPLE;
  do {
    const x = minus<T>(load<T>(sample, Sample.X), lightX);
    const y = minus<T>(load<T>(sample, Sample.Y), lightY);
    const z = minus<T>(load<T>(sample, Sample.Z), lightZ);
    const distance = root<T>(dot<T>(x, y, z, x, y, z));
    let share = times<T>(distanceShare<T>(times<T>(distance, perRadius)), load<T>(sample, Sample.Share));
    if (light.edgeCos > -2) {
      const along = dot<T>(
        x,
        y,
        z,
        splat<T>(<f32>light.axisX),
        splat<T>(<f32>light.axisY),
        splat<T>(<f32>light.axisZ),
      );
      const cone = coneShare<T>(
        over<T>(along, distance),
        splat<T>(<f32>light.edgeCos),
        splat<T>(<f32>light.perCos),
      );
      share = times<T>(share, cone);
    }
    addTo<T>(sample + Sample.Red, share, <f32>light.red * WHOLE);
    addTo<T>(sample + Sample.Green, share, <f32>light.green * WHOLE);
    addTo<T>(sample + Sample.Blue, share, <f32>light.blue * WHOLE);
  } while ((sample += sizeof<T>()) < samples.end);
}

/** Leaves each channel, up to twice full, in the low bits of its float. */
function darkenCorners<T>(samples: Samples): void {
  const toFull: f32 = <f32>FULL / (255 * WHOLE);
  let sample = FIRST_SAMPLE;
  do {
    const others = greater<T>(splat<T>(0), minus<T>(load<T>(sample, Sample.Enclosure), splat<T>(1)));
    const scale = timesPlus<T>(others, splat<T>(-OCCLUSION * toFull), splat<T>(toFull));
    for (let sum = sample + Sample.Red; sum <= sample + Sample.Blue; sum += Sample.Green - Sample.Red) {
      const light = lesser<T>(
        splat<T>(2 * <f32>FULL),
        greater<T>(splat<T>(0), times<T>(load<T>(sum), scale)),
      );
      store<T>(sum, plus<T>(light, splat<T>(ROUNDER)));
    }
  } while ((sample += sizeof<T>()) < samples.end);
}
