// What frames cost. These run in Node and in browsers.
import type { Engine } from 'tilecast';
import { raceLibraries } from '../library';
import { quantile } from '../measure';
import { makeScene, SCENE_NAMES, type SceneName } from '../scenes';
import { framesASecond, mapValues, milliseconds, ratio, type Row } from '../table';
import {
  drawing,
  enginePainter,
  fillPainter,
  raceRivals,
  rivalPainters,
  SIZES,
  startEngine,
  USUAL_SIZES,
} from '../workloads/frames';
import type { Settings, Suite } from './suite';

const SPEED_GOALS: Record<string, number> = { '360p': 7, '1080p': 7.6 };
/** From every pose, the slow rivals would take minutes. */
const POSES_AT: Record<string, number> = { '720p': 30, '1080p': 15, '4K': 6 };

export const frames: Suite = async (settings) => {
  const rooms = await makeScene('rooms', settings);
  const rows: Record<string, Row> = {};
  for (const [name, size] of Object.entries(SIZES)) {
    const scene = { ...rooms, poses: rooms.poses.slice(0, POSES_AT[name]) };
    const painters = {
      ...(await rivalPainters(scene, size)),
      fill: fillPainter(scene, size),
    };
    const timings = await raceRivals(painters, scene, size, settings);
    rows[name] = {
      ...mapValues(timings, milliseconds),
      'baseline ÷ simd': ratio(timings.baseline, timings.simd, { atLeast: SPEED_GOALS[name] }),
    };
  }
  return { title: 'A frame of textured, lit rooms', rows };
};

/** The goals suite holds these to goals of their own. */
const OWN_GOALS: SceneName[] = ['smooth rooms', '16 lights and a torch', 'dry road', 'wet road', 'town'];

export const features: Suite = async (settings) => {
  const rows: Record<string, Row> = {};
  for (const name of SCENE_NAMES) {
    if (name === 'rooms' || name.startsWith('maze') || OWN_GOALS.includes(name)) continue;
    rows[name] = await compareScenes(name, 'rooms', name === 'street' ? 2 : 3, settings);
  }
  return { title: 'Each feature, against plain rooms', rows };
};

export const scaling: Suite = async (settings) => {
  const rooms = await makeScene('rooms', settings);
  const { draw } = enginePainter(rooms, await startEngine(rooms, SIZES['1080p']));
  const rows = {
    'maze of 1024² ÷ 24²': await compareScenes('maze, 1024×1024', 'maze, 24×24', 1.25, settings),
    '10,000 sprites ÷ none': await compareScenes('10,000 sprites', 'maze, 128×128', 1.6, settings),
    'slowest in 100 ÷ median': { '1080p ratio': { value: jitter(() => draw(0)), unit: '×', atMost: 2 } },
  };
  return { title: 'How the cost grows', rows };
};

const OBSERVATION = { width: 84, height: 84 };

/** What a program that trains an agent asks for: a step and a tiny frame, without a page. */
export const headless: Suite = async (settings) => {
  const rows: Record<string, Row> = {};
  for (const name of ['rooms', 'street', 'town', '10,000 sprites'] as const) {
    const scene = {
      ...(await makeScene(name, settings)),
      advance: (engine: Engine) => engine.update(1 / 60),
    };
    const entrants = {
      pixels: drawing(scene, OBSERVATION),
      'with depth and ids': drawing({ ...scene, options: { depth: true, ids: true } }, OBSERVATION),
    };
    rows[name] = mapValues(await raceLibraries(entrants, settings), framesASecond);
  }
  return { title: 'A step and a frame of 84×84 pixels', rows };
};

/** The time of one scene, and how many times that of another it is. */
export async function compareScenes(
  name: SceneName,
  otherName: SceneName,
  atMost: number,
  settings: Settings,
): Promise<Row> {
  const [scene, other] = [await makeScene(name, settings), await makeScene(otherName, settings)];
  const row: Row = {};
  for (const size of USUAL_SIZES) {
    const entrants = { scene: drawing(scene, SIZES[size]), other: drawing(other, SIZES[size]) };
    const timings = await raceLibraries(entrants, settings);
    row[size] = milliseconds(timings.scene);
    row[`${size} ratio`] = ratio(timings.scene, timings.other, { atMost });
  }
  return row;
}

function jitter(draw: () => unknown): number {
  const times = Array.from({ length: 1000 }, () => {
    const start = performance.now();
    draw();
    return performance.now() - start;
  });
  return quantile(times, 0.99) / quantile(times, 0.5);
}
