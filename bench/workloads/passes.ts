// The time that each pass of a frame takes, found by stopping after each in turn.
import type { Size } from 'tilecast';
import { KernelEngine } from '../../src/engine/engine';
import { type Binary, loadBinary } from '../../src/kernel/binaries';
import type { KernelExports } from '../../src/kernel/exports';
import { race, type Schedule } from '../measure';
import type { Scene } from '../scenes/scene';
import { mapValues, type Row } from '../table';
import { enginePainter } from './frames';

const PASSES = { cast: 0, 'flats and sky': 1, reflections: 2, 'walls and sprites': 3 };

/** The first pass includes the host's work and the scene's own changes. */
export async function timePasses(scene: Scene, size: Size, schedule: Schedule, raw?: Binary): Promise<Row> {
  const binary = raw ?? (await loadBinary());
  let lastPass = 0;
  const instantiate = (): KernelExports => {
    const kernel = binary.instantiate();
    const render = (address: number, view: number): void => {
      const cast = kernel.cast(address, view);
      if (lastPass > 0) kernel.drawRows(cast);
      if (lastPass > 1) kernel.drawReflections(cast);
      if (lastPass > 2) kernel.drawColumns(cast);
    };
    return { ...kernel, render };
  };
  const engine = new KernelEngine({ ...binary, instantiate }, size);
  engine.load(scene.level);
  const { lap, count } = enginePainter(scene, engine);
  const timings = await race(
    mapValues(PASSES, (pass) => ({ count, lap: () => ((lastPass = pass), lap()) })),
    schedule,
  );
  engine.destroy();
  let before = 0;
  return mapValues(timings, ({ median }) => {
    const value = Math.max(median - before, 0);
    before += value;
    return { value, unit: 'ms' };
  });
}
