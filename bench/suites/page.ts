// A mounted view in a browser.
import { mount, type View } from 'tilecast';
import { race } from '../measure';
import { makeScene } from '../scenes';
import { mapValues, milliseconds, type Row } from '../table';
import { enginePainter, SIZES } from '../workloads/frames';
import type { Suite } from './suite';

export const page: Suite = async (settings) => {
  const rows: Record<string, Row> = {};
  for (const name of ['rooms', 'street'] as const) {
    const scene = await makeScene(name, settings);
    for (const size of ['360p', '1080p'] as const) {
      const start = (): Promise<View> => {
        const canvas = document.body.appendChild(document.createElement('canvas'));
        canvas.style.width = `${SIZES[size].width}px`;
        return mount(canvas, { level: scene.level, ...SIZES[size], loop: false });
      };
      const view = await start();
      const step = (): void => {
        for (const pose of scene.poses) {
          Object.assign(view.engine.camera, pose);
          view.step(1 / 60);
        }
      };
      const workloads = {
        'render alone': enginePainter(scene, view.engine),
        'input, update, render, present': { lap: step, count: scene.poses.length },
        'mount and destroy': { lap: async () => stop(await start()) },
      };
      rows[`${name}, ${size}`] = mapValues(await race(workloads, settings), milliseconds);
      stop(view);
    }
  }
  return { title: 'In a page', rows };
};

function stop(view: View): void {
  view.destroy();
  view.canvas.remove();
}
