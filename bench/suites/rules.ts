// What stepping and loading a world cost, beside one frame. These run in Node and in browsers.
import * as tilecast from 'tilecast';
import { createEngine } from 'tilecast';
import { race, type Workload } from '../measure';
import { makeScene } from '../scenes';
import { mapValues, milliseconds, ratio, type Row } from '../table';
import { drawing, SIZES } from '../workloads/frames';
import { LEVEL_FORMATS, levelLoader, LOADING_SIDES } from '../workloads/loading';
import { chase, crowd, lockedOut, PATHS, paths, sight, SIGHT_LINES } from '../workloads/world';
import type { Settings, Suite } from './suite';

async function largeFrame(settings: Settings): Promise<Workload> {
  return drawing(await makeScene('rooms', settings), SIZES['1080p'])(tilecast);
}

export const world: Suite = async (settings) => {
  const { seed } = settings;
  const workloads = {
    frame: await largeFrame(settings),
    few: { lap: await crowd(1000, seed) },
    many: { lap: await crowd(10_000, seed) },
    sight: { lap: await sight(seed), count: SIGHT_LINES / 1000 },
    path: { lap: await paths(seed), count: PATHS },
    chase: { lap: await chase(500, 64, seed) },
    farChase: { lap: await chase(500, 256, seed) },
    locked: { lap: await lockedOut(64) },
    farLocked: { lap: await lockedOut(256) },
  };
  const timings = await race(workloads, settings);
  const times = mapValues(timings, milliseconds);
  const rows = {
    'a step of 1,000 actors': {
      time: times.few,
      '÷ 1080p frame': ratio(timings.few, timings.frame, { atMost: 1 }),
    },
    'a step of 10,000 actors': {
      time: times.many,
      '÷ 1,000 actors': ratio(timings.many, timings.few, { atMost: 12 }),
    },
    '1,000 lines of sight': { time: times.sight },
    'a path across 256×256 cells': { time: times.path },
    'a step in which 500 actors all plan a way to the player, on 64×64 cells': { time: times.chase },
    'the same on 256×256 cells': { time: times.farChase },
    'a step with an unreachable goal, on 64×64 cells': { time: times.locked },
    'an unreachable goal on 256×256 cells': {
      time: times.farLocked,
      '÷ 64×64': ratio(timings.farLocked, timings.locked, { atMost: 2 }),
    },
  };
  return { title: 'The world’s rules', rows };
};

export const loading: Suite = async (settings) => {
  const engine = await createEngine();
  const frame = await largeFrame(settings);
  const rows: Record<string, Row> = {};
  for (const format of LEVEL_FORMATS) {
    const workloads: Record<string, Workload> = { frame };
    for (const side of LOADING_SIDES) {
      const load = levelLoader(format, side, settings.seed);
      workloads[`${side}²`] = { lap: async () => engine.load(await load()) };
    }
    const { frame: frameTime, ...timings } = await race(workloads, { ...settings, rounds: 3 });
    rows[format] = {
      ...mapValues(timings, milliseconds),
      '64² ÷ 1080p frame': ratio(timings['64²'], frameTime, { atMost: 10 }),
    };
  }
  return { title: 'From a file’s bytes to a running level', rows };
};
