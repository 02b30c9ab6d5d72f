// Each face that a light shines on casts a shadow volume: the space behind the face, within the four planes through
// the light and its edges. The penumbra lies wholly outside that, so no light leaks.
import { dot, greater, isZero, lesser, minus, over, plus, splat, times } from '../lanes';
import { clamp, TINY } from '../numbers';
import { sparedShare } from './grazing';
import { Light } from './lights';
import { FIRST_SAMPLE, Sample, Samples } from './samples';

/** A penumbra widens by this much for each unit behind its face, up to the widest. */
const SPREAD: f32 = 0.5;
export const WIDEST: f32 = 0.35;

/** A face's four corners from the light, in order round it, and then the first again. */
export const CORNERS = memory.data(5 * 24, 8);
/** For each of its edges, the unit normal of the plane through the light, pointing out of the shadow. */
const NORMALS = memory.data(4 * 12, 4);

export function placeCorner(index: i32, light: Light, toX: f64, toY: f64, z: f64): void {
  store<f64>(CORNERS + index * 24, toX);
  store<f64>(CORNERS + index * 24, toY, 8);
  store<f64>(CORNERS + index * 24, clamp(z - light.z, -100, 100), 16);
}

/** Casts the shadow of the face at `CORNERS`, and returns whether no light is left. */
export function shadeByFace(samples: Samples, light: Light): bool {
  memory.copy(CORNERS + 4 * 24, CORNERS, 24);
  // The cross products of its neighbouring corners are normal to the shadow's sides, and add up to its own normal.
  let normalX: f64 = 0;
  let normalY: f64 = 0;
  let normalZ: f64 = 0;
  const sides = memory.data(4 * 24, 8);
  for (let at: usize = 0; at < 4 * 24; at += 24) {
    const corner = CORNERS + at;
    const x = load<f64>(corner, 8) * load<f64>(corner, 40) - load<f64>(corner, 16) * load<f64>(corner, 32);
    const y = load<f64>(corner, 16) * load<f64>(corner, 24) - load<f64>(corner) * load<f64>(corner, 40);
    const z = load<f64>(corner) * load<f64>(corner, 32) - load<f64>(corner, 8) * load<f64>(corner, 24);
    store<f64>(sides + at, x);
    store<f64>(sides + at, y, 8);
    store<f64>(sides + at, z, 16);
    normalX += x;
    normalY += y;
    normalZ += z;
  }
  const area = sqrt(normalX * normalX + normalY * normalY + normalZ * normalZ);
  if (area < 1e-9) return false;
  const volume =
    normalX * load<f64>(CORNERS) + normalY * load<f64>(CORNERS, 8) + normalZ * load<f64>(CORNERS, 16);
  const away = volume < 0 ? -1.0 : 1.0;
  const scale = away / area;
  const distance = volume * scale;
  if (extent(samples, light, normalX * scale, normalY * scale, normalZ * scale, 1) <= distance) return false;

  let normals = NORMALS;
  for (let side = 0; side < 4; side++) {
    const x = load<f64>(sides + side * 24);
    const y = load<f64>(sides + side * 24, 8);
    const z = load<f64>(sides + side * 24, 16);
    const outward = -away / (sqrt(x * x + y * y + z * z) + TINY);
    if (extent(samples, light, x * outward, y * outward, z * outward, -1) >= WIDEST) return false;
    if (extent(samples, light, x * outward, y * outward, z * outward, 1) < -0.01) continue;
    store<f32>(normals, <f32>(x * outward));
    store<f32>(normals, <f32>(y * outward), 4);
    store<f32>(normals, <f32>(z * outward), 8);
    normals += 12;
  }
  const spared = <f32>sparedShare(samples, light, CORNERS);
  if (spared >= 1) return false;
  if (samples.isByBlocker) samples.isSharp = true;
  const x = <f32>(normalX * scale);
  const y = <f32>(normalY * scale);
  const z = <f32>(normalZ * scale);
  if (ASC_FEATURE_SIMD) return shade<v128>(samples, light, normals, x, y, z, <f32>distance, spared);
  return shade<f32>(samples, light, normals, x, y, z, <f32>distance, spared);
}

/** The furthest that the samples' box goes from the light along a unit vector, or with `sign` -1 the least far. */
function extent(samples: Samples, light: Light, x: f64, y: f64, z: f64, sign: f64): f64 {
  const middle =
    (samples.middleX - light.x) * x + (samples.middleY - light.y) * y + (samples.middleZ - light.z) * z;
  return middle + sign * (abs(x) * samples.reachX + abs(y) * samples.reachY + abs(z) * samples.reachZ);
}

function shade<T>(
  samples: Samples,
  light: Light,
  normalsEnd: usize,
  normalX: f32,
  normalY: f32,
  normalZ: f32,
  distance: f32,
  spared: f32,
): bool {
  const lightX = splat<T>(<f32>(light.x - samples.cellX));
  const lightY = splat<T>(<f32>(light.y - samples.cellY));
  const lightZ = splat<T>(<f32>(light.z - samples.z));
  const widest = splat<T>(WIDEST);
  let brightest = splat<T>(0);
  let sample = FIRST_SAMPLE;
  do {
    const x = minus<T>(load<T>(sample, Sample.X), lightX);
    const y = minus<T>(load<T>(sample, Sample.Y), lightY);
    const z = minus<T>(load<T>(sample, Sample.Z), lightZ);
    let outside = splat<T>(0);
    for (let normal = NORMALS; normal < normalsEnd; normal += 12) {
      const side = dot<T>(
        x,
        y,
        z,
        splat<T>(load<f32>(normal)),
        splat<T>(load<f32>(normal, 4)),
        splat<T>(load<f32>(normal, 8)),
      );
      // A sum cuts off the penumbra's corners, which are long spikes where two sides meet at a small angle.
      outside = plus<T>(outside, greater<T>(splat<T>(0), side));
    }
    const behind = minus<T>(
      dot<T>(x, y, z, splat<T>(normalX), splat<T>(normalY), splat<T>(normalZ)),
      splat<T>(distance),
    );
    // In front of the face the width is 0, and the quotient Infinity or NaN, which both leave the share as it is.
    const width = lesser<T>(widest, greater<T>(splat<T>(0), times<T>(behind, splat<T>(SPREAD))));
    const share = lesser<T>(
      load<T>(sample, Sample.Share),
      greater<T>(over<T>(outside, width), splat<T>(spared)),
    );
    store<T>(sample, share, Sample.Share);
    brightest = greater<T>(brightest, share);
  } while ((sample += sizeof<T>()) < samples.end);
  return isZero<T>(brightest);
}
