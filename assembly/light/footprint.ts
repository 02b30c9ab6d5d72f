// A light's footprint on a patch: the share of it that reaches each sample, after distance, cone and shadows. A patch
// keeps these, so a light that only flickers or blinks costs little.
import { fillRun } from '../draw/shade';
import { dot, minus, over, root, ROUNDER, splat, times, timesPlus } from '../lanes';
import { takeKept } from './cache';
import { coneShare, distanceShare } from './falloff';
import { facingShare } from './grazing';
import { COARSEST, FINEST, WHOLE } from './lattice';
import { Light } from './lights';
import { Footprint, SmoothPatch } from './patch';
import { FIRST_SAMPLE, Sample, Samples } from './samples';
import { castShadows } from './shadows';

/** A light's axis, `edgeCos` and `perCos`, in every lane. V8 would work them out again in each turn of the loop. */
const CONE = memory.data(5 * 16, 16);

/** Of each size, on one patch. */
const MOST_FOOTPRINTS = 16;

/** A footprint's shares follow it. */
const HEADER_BYTES: usize = (offsetof<Footprint>() + 7) & -8;

/** Whether a light may reach a patch and, if so, how close its samples must lie: closer in a narrow beam and beside a door. */
export function sizeFor(light: Light, samples: Samples): i32 {
  if (!light.covers(samples.cellX, samples.cellY)) return 0;
  const x = samples.middleX - light.x;
  const y = samples.middleY - light.y;
  const z = samples.middleZ - light.z;
  const squaredGap =
    squaredBeyond(x, samples.reachX) + squaredBeyond(y, samples.reachY) + squaredBeyond(z, samples.reachZ);
  if (!light.isLit || squaredGap >= light.radius * light.radius) return 0;
  let size = samples.isByDoor ? FINEST : COARSEST;
  if (light.edgeCos > 0) {
    // Whether the ball round the samples touches the cone.
    const squaredSine = 1 - light.edgeCos * light.edgeCos;
    const along = x * light.axisX + y * light.axisY + z * light.axisZ;
    const aside = sqrt(abs(x * x + y * y + z * z - along * along));
    if (aside * light.edgeCos - along * sqrt(squaredSine) >= samples.radius + 0.01) return 0;
    const squaredBeam = squaredSine * squaredGap;
    if (squaredBeam < 1.5) size = max(size, squaredBeam < 0.3 ? FINEST : FINEST >> 1);
  }
  return size;
}

function squaredBeyond(distance: f64, reach: f64): f64 {
  const beyond = abs(distance) - reach;
  return 0.5 * beyond * (beyond + abs(beyond));
}

/** The shares of a light, as `addLight` takes them, or 0 where it is wholly hidden. They may last only until the next call. */
export function sharesOf(patch: SmoothPatch, samples: Samples, light: Light): usize {
  // The player's light seldom stays still.
  if (light.isAtEye) {
    const shares = findShares(FIRST_SAMPLE + Sample.Share, samples, light, !patch.wasInView);
    if (shares && samples.isSharp) patch.isSharp = true;
    return shares;
  }
  const footprint = footprintOf(patch, samples, light);
  if (footprint.movedAt !== light.movedAt) {
    footprint.shares = findShares(changetype<usize>(footprint) + HEADER_BYTES, samples, light, true);
    footprint.movedAt = light.movedAt;
    footprint.isSharp = footprint.shares !== 0 && samples.isSharp;
  }
  if (footprint.isSharp) patch.isSharp = true;
  return footprint.shares;
}

/** The list has the latest first. Once it is full, a new light takes over the footprint that was used longest ago. */
function footprintOf(patch: SmoothPatch, samples: Samples, light: Light): Footprint {
  const size = light.size;
  let count = 0;
  let found: usize = 0;
  let link = changetype<usize>(patch) + offsetof<SmoothPatch>('footprints');
  for (; load<usize>(link); link = load<usize>(link) + offsetof<Footprint>('next')) {
    if (load<Footprint>(link).size !== size) continue;
    if (load<Footprint>(link).light !== light && ++count < MOST_FOOTPRINTS) continue;
    found = load<usize>(link);
    store<Footprint | null>(link, changetype<Footprint>(found).next);
    break;
  }
  const footprint = changetype<Footprint>(
    found ? found : takeKept(HEADER_BYTES + (samples.bytesAt(size) >> 1)),
  );
  footprint.next = patch.footprints;
  footprint.light = light;
  footprint.size = size;
  patch.footprints = footprint;
  return footprint;
}

function findShares(to: usize, samples: Samples, light: Light, hasShadows: bool): usize {
  const facing = hasShadows ? <f32>facingShare(samples, light) : <f32>1;
  if (facing <= 0) return 0;
  samples.place(light.size);
  samples.isSharp = false;
  fillRun(FIRST_SAMPLE + Sample.Share, samples.end - FIRST_SAMPLE, reinterpret<u32>(facing));
  if (hasShadows && castShadows(samples, light)) return 0;
  if (ASC_FEATURE_SIMD) fade<v128>(to, samples, light);
  else fade<f32>(to, samples, light);
  return to;
}

/** Multiplies what the shadows have left by the shares of distance and cone. */
function fade<T>(to: usize, samples: Samples, light: Light): void {
  const lightX = splat<T>(<f32>(light.x - samples.cellX));
  const lightY = splat<T>(<f32>(light.y - samples.cellY));
  const lightZ = splat<T>(<f32>(light.z - samples.z));
  const perRadius = splat<T>(<f32>(1 / light.radius));
  const hasCone = light.edgeCos > -2;
  for (let at = 0; at < 5; at++)
    store<T>(
      CONE + (at << 4),
      splat<T>(<f32>load<f64>(changetype<usize>(light) + (at << 3), offsetof<Light>('axisX'))),
    );
  const end = samples.end;
  let sample = FIRST_SAMPLE;
  do {
    const x = minus<T>(load<T>(sample, Sample.X), lightX);
    const y = minus<T>(load<T>(sample, Sample.Y), lightY);
    const z = minus<T>(load<T>(sample, Sample.Z), lightZ);
    const distance = root<T>(dot<T>(x, y, z, x, y, z));
    let share = times<T>(distanceShare<T>(times<T>(distance, perRadius)), load<T>(sample, Sample.Share));
    if (hasCone) {
      const cos = over<T>(dot<T>(x, y, z, load<T>(CONE), load<T>(CONE, 16), load<T>(CONE, 32)), distance);
      share = times<T>(share, coneShare<T>(cos, load<T>(CONE, 48), load<T>(CONE, 64)));
    }
    store<T>(to, timesPlus<T>(share, splat<T>(WHOLE), splat<T>(ROUNDER)));
    to += sizeof<T>();
  } while ((sample += sizeof<T>()) < end);
}
