// Behind the title, the camera drifts through the city while the player stays put.
import type { Camera, View } from 'tilecast';

type Pose = [x: number, y: number, z: number, angle: number, pitch: number];

/** Each keeps its subject right of the middle, clear of the title. */
// prettier-ignore
const SHOTS: [from: Pose, to: Pose][] = [
  [[9.2, 3.9, 0.36, 88, 4], [9.1, 4.9, 0.4, 92, 5]],
  [[5.6, 13.2, 0.5, 132, 0], [4.4, 13.2, 0.55, 106, 0]],
  [[12.2, 16.6, 0.5, -42, 6], [13.1, 16.5, 0.55, -36, 8]],
  [[21.5, 9.6, 2.6, 28, -14], [24, 10.2, 2.2, 38, -12]],
  [[26, 29.7, 0.6, 152, 6], [23.2, 29.9, 0.65, 148, 8]],
];

/** In an upright frame the title lies below, so these degrees bring the subject to the top middle. */
const UPRIGHT = { angle: 15, pitch: -17 };
const SHOT_SECONDS = 7;
const FADE_SECONDS = 0.4;

/** Runs until the returned function is called. */
export function startTour(view: View): () => void {
  const camera: Partial<Camera> = {};
  // It opens on a picture, not on a fade.
  let time = FADE_SECONDS;

  function advance(seconds: number): void {
    time += seconds;
    const [from, to] = SHOTS[Math.floor(time / SHOT_SECONDS) % SHOTS.length];
    const share = (time / SHOT_SECONDS) % 1;
    (['x', 'y', 'z', 'angle', 'pitch'] as const).forEach((field, index) => {
      camera[field] = from[index] + (to[index] - from[index]) * share;
    });
    if (view.engine.height <= view.engine.width) return;
    camera.angle! += UPRIGHT.angle;
    camera.pitch! += UPRIGHT.pitch;
  }

  advance(0);
  view.renderOptions.camera = camera;
  const stops = [
    view.on('beforeFrame', advance),
    view.on('overlay', (context, { width, height }) => {
      const intoShot = time % SHOT_SECONDS;
      const dark = 1 - Math.min(intoShot, SHOT_SECONDS - intoShot) / FADE_SECONDS;
      if (dark <= 0) return;
      context.fillStyle = `rgb(8 6 18 / ${dark})`;
      context.fillRect(0, 0, width, height);
    }),
  ];
  view.draw();
  return () => {
    for (const stop of stops) stop();
    view.renderOptions.camera = undefined;
  };
}
