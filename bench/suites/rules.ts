// What stepping and loading a world cost, beside one frame. These run in Node and in browsers.
import { type Entrant, raceLibraries } from '../library';
import { makeScene } from '../scenes';
import { mapValues, milliseconds, ratio, type Row } from '../table';
import { drawing, SIZES } from '../workloads/frames';
import { busyMap, LEVEL_FORMATS, levelFile, LOADING_SIDES, opening } from '../workloads/loading';
import { chase, crowd, lockedOut, paths, saving, sight } from '../workloads/world';
import type { Suite } from './suite';

export const world: Suite = async (settings) => {
  const { seed } = settings;
  const entrants = {
    frame: drawing(await makeScene('rooms', settings), SIZES['1080p']),
    few: crowd(1000, seed),
    many: crowd(10_000, seed),
    sight: sight(seed),
    path: paths(seed),
    chase: chase(500, 64, seed),
    farChase: chase(500, 256, seed),
    locked: lockedOut(64),
    farLocked: lockedOut(256),
  };
  const timings = await raceLibraries(entrants, settings);
  const times = mapValues(timings, milliseconds);
  // The garbage that these leave would be collected in the others' turns.
  const { save, restore } = await raceLibraries(saving(20_000, seed), settings);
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
    'saving 20,000 moved sprites': { time: milliseconds(save) },
    'restoring them': { time: milliseconds(restore) },
  };
  return { title: 'The world’s rules', rows };
};

export const loading: Suite = async (settings) => {
  const { seed, rounds } = settings;
  const rows: Record<string, Row> = {};
  const { busy } = await raceLibraries({ busy: opening(busyMap(seed)) }, settings);
  rows['a busy Tiled map'] = { '64²': { ...milliseconds(busy), atMost: 20 } };
  const frame = drawing(await makeScene('rooms', settings), SIZES['1080p']);
  for (const format of LEVEL_FORMATS) {
    const entrants: Record<string, Entrant> = { frame };
    for (const side of LOADING_SIDES) entrants[`${side}²`] = opening(levelFile(format, side, seed));
    const { frame: frameTime, ...timings } = await raceLibraries(entrants, {
      ...settings,
      rounds: Math.min(rounds, 2),
    });
    rows[format] = {
      ...mapValues(timings, milliseconds),
      '64² ÷ 1080p frame': ratio(timings['64²'], frameTime, { atMost: 10 }),
    };
  }
  return { title: 'From a file’s bytes to a running level', rows };
};
