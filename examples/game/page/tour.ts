// Behind the title, the camera drifts through the city while the player stays put.
import type { Camera, View } from 'tilecast';

type Pose = [x: number, y: number, z: number, angle: number, pitch: number];

const SHOTS: [from: Pose, to: Pose][] = [
  [
    [9.1, 3.6, 0.45, 70, 9],
    [9.0, 7.2, 0.6, 80, 11],
  ],
  [
    [12.3, 16.3, 0.5, -24, 6],
    [14.4, 16.2, 0.55, -12, 8],
  ],
  [
    [19.6, 7.6, 1.5, 28, 0],
    [24.2, 8.5, 1.9, 55, -6],
  ],
  [
    [5.3, 14.6, 0.5, 215, 0],
    [4.6, 12.6, 0.55, 205, 0],
  ],
  [
    [22.5, 30.2, 0.55, 128, 7],
    [17.5, 30.3, 0.6, 112, 9],
  ],
];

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
