// Lamplight in damp air. Every alpha is under 128, so none of it hides anything from a guard.
import type { Artwork, Collection } from '../artwork.ts';
import { type Canvas, dither } from '../paint/canvas.ts';
import { clamp } from '../paint/maths.ts';
import type { Ramp } from '../paint/palette.ts';

/** `thickness` is given points from -1 to 1 across, and from 0 to 1 down. */
function haze(ramp: Ramp, shade: number, thickness: (x: number, y: number) => number): Artwork {
  return {
    glow: true,
    paint(canvas) {
      const alpha = (x: number, y: number): number =>
        Math.round(clamp(thickness((x - 31.5) / 32, (y + 0.5) / 64)) * 20 + dither(x, y) * 0.9) * 6;
      canvas.fill(canvas.all, ramp, shade, alpha);
    },
  };
}

const halo = (x: number, y: number): number => clamp(1 - Math.hypot(x, 2 * y - 1)) ** 2;
const beam = (x: number, y: number): number =>
  clamp((0.14 + 0.86 * y - Math.abs(x)) * 5) * (1 - y) ** 1.3 * 0.6;

/** White, for a sprite to tint. It has no dither, which would show when it is drawn large. */
function aura(canvas: Canvas): void {
  canvas.fill(canvas.all, 'grey', 15, (x, y) => Math.round(halo((x - 31.5) / 32, (y + 0.5) / 64) * 127));
}

export const GLOWS: Collection = {
  aura: { paint: aura, glow: true },
  halo: haze('amber', 12, halo),
  beam: haze('amber', 13, beam),
  'beam-cold': haze('blue', 14, beam),
};
