// Smooth light on a standing sprite.
import { take } from '../arena';
import { Polygon, Varies } from '../cast/polygon';
import { lightOn } from '../light/at';
import { FULL, SAMPLE_BYTES } from '../light/lattice';
import { SmoothPatch } from '../light/patch';
import { roundToInt } from '../numbers';
import { View } from '../view';

/** Gives it a patch of its own, with the light at its foot, its middle and its head. */
export function lightSprite(view: View, billboard: Polygon, x: f64, y: f64, foot: f64, height: f64): void {
  const patch = changetype<SmoothPatch>(take(offsetof<SmoothPatch>()));
  patch.samples = take(9 * SAMPLE_BYTES);
  patch.size = 2;
  billboard.line = changetype<usize>(patch);
  billboard.varies = Varies.Smoothly;
  let light: usize = 0;
  for (let index = 0; index < 9; index++) {
    if (index % 3 === 0 && (!light || height > 0.25))
      light = lightOn(view.scene, x, y, foot + height * (index * 0.165), view.isAtEyeLight);
    const sample = patch.samples + index * SAMPLE_BYTES;
    for (let at = 0; at < 6; at += 2)
      store<u16>(sample + at, roundToInt(load<f64>(light + (at << 2)) * FULL));
    store<u16>(sample, FULL, 6);
  }
}
