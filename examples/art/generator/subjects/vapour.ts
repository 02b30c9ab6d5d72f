import type { Canvas } from '../paint/canvas.ts';
import { clamp } from '../paint/maths.ts';
import type { Field } from '../paint/random.ts';
import { rect, type Pixel } from '../paint/shapes.ts';

export const VAPOUR_FRAMES = 12;

/** Noise that drifts up by its own period over the animation, so that the loop has no seam. */
function rising(canvas: Canvas, frame: number, blot: number): Field {
  const period = 4;
  const [coarse, fine] = [canvas.random.lattice(16, period), canvas.random.lattice(32, 2 * period)];
  return (x, y) => {
    const [across, down] = [x / blot, y / (blot * 1.6) + (frame / VAPOUR_FRAMES) * period];
    return coarse(across, down) + fine(2 * across, 2 * down) * 0.5;
  };
}

export function flames(canvas: Canvas, frame: number, [middle, foot]: Pixel): void {
  const [halfWidth, height] = [14, 44];
  const flicker = rising(canvas, frame, 6);
  const heat: Field = (x, y) => {
    const rise = (foot - y) / height;
    return 1 - ((x + 0.5 - middle) / halfWidth) ** 2 - rise * 1.35 + flicker(x, y) * (0.12 + rise * 0.6);
  };
  const burning = rect(middle - halfWidth, foot - height, 2 * halfWidth, height).filter(
    ([x, y]) => heat(x, y) > 0.1,
  );
  canvas.fill(burning, 'amber', (x, y) => 6.5 + heat(x, y) * 9);
}

export function steam(canvas: Canvas, frame: number): void {
  const billows = rising(canvas, frame, 9);
  const thickness: Field = (x, y) => {
    const rise = 1 - y / canvas.height;
    const core = clamp(1 - Math.abs(x - 24 + billows(0, y) * rise * 3) / (7 + rise * 16));
    return clamp(core * (1.1 + billows(x, y) * 0.7)) * clamp((1 - rise) * 1.6);
  };
  // Seven steps of alpha, all under 128: steam never hides anything from the depth buffer.
  canvas.fill(
    canvas.all,
    'steel',
    (x, y) => 13.5 + billows(x, y),
    (x, y) => Math.round(thickness(x, y) * 7) * 18,
  );
}
