// Rain, drawn over the frame while the camera is under the sky.
import type { View } from 'tilecast';

const DROPS = 110;
/** In frame heights, for the nearest drops. */
const FALL_SPEED = 2.4;
const STREAK = 0.05;
const SLANT = 0.12;

const fraction = (value: number): number => value - Math.floor(value);

export function showRain(view: View): void {
  const { engine } = view;
  const drops = Array.from({ length: DROPS }, () => ({
    x: Math.random(),
    y: Math.random(),
    nearness: 0.35 + 0.65 * Math.random(),
  }));
  view.on('overlay', (context, { width, height }) => {
    const { x = 0, y = 0, angle = 0 } = view.renderOptions.camera ?? engine.camera;
    if (engine.cells.tile(x, y)?.ceiling) return;
    context.beginPath();
    for (const drop of drops) {
      const fall = drop.y + engine.time * FALL_SPEED * drop.nearness;
      // Each time round, a drop falls somewhere else.
      const left = fraction(drop.x + Math.floor(fall) * 0.618 - angle / engine.camera.fov) * width;
      const top = fraction(fall) * height;
      const length = STREAK * drop.nearness * height;
      context.moveTo(left - top * SLANT, top);
      context.lineTo(left - (top + length) * SLANT, top + length);
    }
    context.strokeStyle = '#b4c8ff2e';
    context.lineWidth = height / 540;
    context.stroke();
  });
}
