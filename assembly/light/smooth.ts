// Smooth light. Each surface of an open space has square patches of samples, and drawing blends between the
// samples. A patch belongs to one space, so no light can leak through a wall or a slab.
import { findAmbient } from './ambient';
import { addPatch, findPatch, takeKept } from './cache';
import { sharesOf, sizeFor } from './footprint';
import { addLight, COARSEST, darken, FINEST, latticeBytes, SAMPLE_BYTES, subdivide, UNLIT } from './lattice';
import { Light, lightChanges, lightsNear } from './lights';
import { SmoothPatch } from './patch';
import { Samples } from './samples';

/** Two places to add up the lights in, each with room for a vector loop to run past its end. */
const SUM_BYTES = 2 * (FINEST * (FINEST + 2) + 8) * SAMPLE_BYTES;
const SUMS = memory.data(2 * SUM_BYTES, 16);

/** With `isInView`, only what the player's eye sees of it matters. A light at that eye then needs no shadows. */
export function patchOf(
  scene: usize,
  cell: usize,
  space: usize,
  line: usize,
  level: i32,
  isInView: bool,
): SmoothPatch {
  const patch = changetype<SmoothPatch | null>(inline.always(findPatch(cell, space, line, level)));
  if (patch && patch.checkedAt === lightChanges(scene) && !isForOtherEyes(patch, isInView)) return patch;
  return update(patch ? patch : newPatch(cell, space, line, level), scene, isInView);
}

function isForOtherEyes(patch: SmoothPatch, isInView: bool): bool {
  return patch.hasEyeLight && patch.wasInView !== isInView;
}

function newPatch(cell: usize, space: usize, line: usize, level: i32): SmoothPatch {
  const patch = changetype<SmoothPatch>(addPatch(cell, space, line, level, offsetof<SmoothPatch>()));
  patch.lightCount = -1;
  patch.floorZ = patch.ceilingZ = NaN;
  return patch;
}

function update(patch: SmoothPatch, scene: usize, isInView: bool): SmoothPatch {
  const samples = Samples.bound(scene, patch);
  let lights: Light | null = null;
  let count = 0;
  let hasChanged = isForOtherEyes(patch, isInView);
  patch.hasEyeLight = false;
  for (let entry = lightsNear(scene, samples.cellX, samples.cellY); entry; entry = entry!.next) {
    const light = entry.light;
    if (!(light.size = sizeFor(light, samples))) continue;
    light.next = lights;
    lights = light;
    count++;
    if (light.changedAt > patch.checkedAt) hasChanged = true;
    if (light.isAtEye) patch.hasEyeLight = true;
  }
  patch.wasInView = isInView;
  patch.shownIn = NaN;
  patch.checkedAt = lightChanges(scene);
  if (hasChanged || count !== patch.lightCount) addUp(patch, samples, lights);
  patch.lightCount = count;
  return patch;
}

/** Adds the lights from the coarsest to the finest, and subdivides the sum as it goes. */
function addUp(patch: SmoothPatch, samples: Samples, lights: Light | null): void {
  patch.isSharp = false;
  let size = lights ? COARSEST : UNLIT;
  let sum = lights ? patch.ambient : 0;
  if (!sum) {
    sum = lights ? (patch.ambient = takeKept(samples.bytesAt(size))) : SUMS;
    findAmbient(sum, samples, size);
  }
  for (let wanted = COARSEST; wanted <= FINEST; wanted <<= 1) {
    for (let light = lights; light; light = light!.next) {
      const shares = light.size === wanted ? sharesOf(patch, samples, light) : 0;
      if (!shares) continue;
      for (; size < wanted; size <<= 1) {
        const coarse = sum;
        sum = otherSum(sum);
        for (let layer = 0; layer < samples.layers; layer++)
          subdivide(sum + layer * latticeBytes(2 * size), coarse + layer * latticeBytes(size), size);
      }
      const before = sum;
      addLight((sum = otherSum(sum)), before, samples.bytesAt(size), light, shares);
    }
  }
  if (size > patch.capacity) patch.samples = takeKept(samples.bytesAt((patch.capacity = size)));
  patch.toCeiling = (samples.layers - 1) * latticeBytes(size);
  darken(patch.samples, sum, samples.bytesAt((patch.size = size)));
}

function otherSum(sum: usize): usize {
  return sum === SUMS ? SUMS + SUM_BYTES : SUMS;
}
