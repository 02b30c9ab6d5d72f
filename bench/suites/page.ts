// A mounted view in a browser.
import type { Size, View } from 'tilecast';
import { type Entrant, type Library, raceLibraries } from '../library';
import { makeScene } from '../scenes';
import type { Scene } from '../scenes/scene';
import { milliseconds, ratio, type Row } from '../table';
import { drawing, SIZES, USUAL_SIZES } from '../workloads/frames';
import type { Suite } from './suite';

export const page: Suite = async (settings) => {
  const rows: Record<string, Row> = {};
  for (const name of ['rooms', 'street'] as const) {
    const scene = await makeScene(name, settings);
    for (const size of USUAL_SIZES) {
      const views: View[] = [];
      const entrants = {
        render: drawing({ ...scene, advance: undefined }, SIZES[size]),
        step: stepping(scene, SIZES[size], views),
      };
      const { render, step } = await raceLibraries(entrants, settings);
      views.forEach(stop);
      const { mount } = await raceLibraries({ mount: mounting(scene, SIZES[size]) }, settings);
      rows[`${name}, ${size}`] = {
        render: milliseconds(render),
        'whole step': milliseconds(step),
        'step ÷ render': ratio(step, render, { atMost: 1.25 }),
        mount: { ...milliseconds(mount), atMost: name === 'street' ? 10 : undefined },
      };
    }
  }
  return { title: 'In a page', rows };
};

/** Input, update, render, and the copy to the canvas. */
function stepping(scene: Scene, size: Size, views: View[]): Entrant {
  return async (library) => {
    const view = await start(library, scene, size);
    views.push(view);
    const lap = (): void => {
      for (const pose of scene.poses) {
        Object.assign(view.engine.camera, pose);
        view.step(1 / 60);
      }
    };
    return { lap, count: scene.poses.length };
  };
}

/** From a loaded level to its first frame, and then away again. */
function mounting(scene: Scene, size: Size): Entrant {
  return (library) => ({ lap: async () => stop(await start(library, scene, size)) });
}

function start({ mount }: Library, { level }: Scene, size: Size): Promise<View> {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.width = `${size.width}px`;
  return mount(canvas, { level, ...size, loop: false });
}

function stop(view: View): void {
  view.destroy();
  view.canvas.remove();
}
