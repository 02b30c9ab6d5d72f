// The time that each pass of a frame takes, found by stopping after each in turn.
import type { Engine } from 'tilecast';
import type { KernelEngine } from '../../src/engine/engine';
import { Pass } from '../../src/kernel/abi';
import { race, type Schedule } from '../measure';
import type { Scene } from '../scenes/scene';
import { mapValues, type Row } from '../table';
import { enginePainter } from './frames';

const PASSES = {
  cast: Pass.Cast,
  'walls and sky': Pass.Uprights,
  flats: Pass.Flats,
  layers: Pass.Layers,
  transpose: Pass.Transpose,
};

/** The first pass includes the host's work and the scene's own changes. */
export async function timePasses(scene: Scene, engine: Engine, schedule: Schedule): Promise<Row> {
  const { lap, count } = enginePainter(scene, engine);
  const stoppingAfter = (pass: Pass) => (): unknown => (((engine as KernelEngine).lastPass = pass), lap());
  const timings = await race(
    mapValues(PASSES, (pass) => ({ count, lap: stoppingAfter(pass) })),
    schedule,
  );
  let before = 0;
  return mapValues(timings, ({ median }) => {
    const value = Math.max(median - before, 0);
    before += value;
    return { value, unit: 'ms' };
  });
}
