// Linear memory, and garbage on Node's heap.
import { getHeapStatistics } from 'node:v8';
import { type Engine, loadLevel } from 'tilecast';
import { quantile } from '../measure';
import { makeScene } from '../scenes';
import type { Scene } from '../scenes/scene';
import type { Figure, Row } from '../table';
import { SIZES, startEngine } from '../workloads/frames';
import { arena, sparks } from '../workloads/games';
import { levelFile, LOADING_SIDES } from '../workloads/loading';
import type { Suite } from './suite';

const TINY = { width: 64, height: 36 };

export const memory: Suite = async (settings) => {
  const rows: Record<string, Row> = {};
  for (const name of ['rooms', 'street', '10,000 sprites'] as const) {
    const scene = await makeScene(name, settings);
    rows[name] = await measure(scene, name === 'rooms' ? 8 : undefined);
    rows[name]['garbage a frame'] = garbage(await startEngine(scene, TINY));
  }
  const sparkling = await arena();
  sparkling.resize(TINY.width, TINY.height);
  sparks(sparkling, 100);
  rows['100 flying sparks'] = { 'garbage a frame': garbage(sparkling) };
  for (const side of LOADING_SIDES) {
    const level = await loadLevel('map', { read: () => levelFile('tilecast', side, settings.seed) });
    rows[`${side}² cells`] = await measure({ level, poses: [] });
  }
  return { title: 'Memory', rows };
};

async function measure(scene: Scene, atMost?: number): Promise<Row> {
  const row: Row = {};
  for (const size of ['360p', '1080p'] as const) {
    const engine = await startEngine(scene, SIZES[size]);
    engine.render();
    row[size] = { value: engine.memoryBytes / 1e6, unit: 'MB', atMost: size === '360p' ? atMost : undefined };
  }
  return row;
}

/** Once the code is optimised. The median passes over the batches in which the collector runs. */
function garbage(engine: Engine): Figure {
  const growth = (frames: number): number => {
    const before = getHeapStatistics().used_heap_size;
    for (let frame = 0; frame < frames; frame++) {
      engine.update(1 / 60);
      engine.render();
    }
    return getHeapStatistics().used_heap_size - before;
  };
  growth(50_000);
  const perFrame = Array.from({ length: 41 }, () => (growth(500) - growth(0)) / 500);
  return { value: Math.max(Math.round(quantile(perFrame, 0.5)), 0), unit: 'B', atMost: 0 };
}
