// What frames cost. These run in Node and in browsers.
import { quantile, race } from '../measure';
import { makeScene, SCENE_NAMES, type SceneName } from '../scenes';
import { mapValues, milliseconds, ratio, type Row } from '../table';
import { fillPainter, raceRivals, rivalPainters, simdPainter, SIZES } from '../workloads/frames';
import type { Settings, Suite } from './suite';

const SPEED_GOALS: Record<string, number> = { '360p': 7, '1080p': 7.6 };
/** From every pose, the slow rivals would take minutes. */
const POSES_AT_4K = 12;

export const frames: Suite = async (settings) => {
  const rooms = await makeScene('rooms', settings);
  const rows: Record<string, Row> = {};
  for (const [name, size] of Object.entries(SIZES)) {
    const scene = name === '4K' ? { ...rooms, poses: rooms.poses.slice(0, POSES_AT_4K) } : rooms;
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

export const features: Suite = async (settings) => {
  const rows: Record<string, Row> = {};
  for (const name of SCENE_NAMES.filter((name) => name !== 'rooms' && !name.startsWith('maze'))) {
    rows[name] = await compare(name, 'rooms', name === 'street' ? 2 : 3, settings);
  }
  return { title: 'Each feature, against plain rooms', rows };
};

export const scaling: Suite = async (settings) => {
  const rooms = await makeScene('rooms', settings);
  const large = await simdPainter(rooms, SIZES['4K']);
  const small = await simdPainter(rooms, SIZES['1080p']);
  const timings = await race({ large, small }, settings);
  const rows = {
    'maze of 1024² ÷ 24²': await compare('maze, 1024×1024', 'maze, 24×24', 1.25, settings),
    '10,000 sprites ÷ none': await compare('10,000 sprites', 'maze, 128×128', 1.6, settings),
    '4K ÷ 1080p': { '1080p ratio': ratio(timings.large, timings.small, { atMost: 5 }) },
    'slowest in 100 ÷ median': {
      '1080p ratio': { value: jitter(() => small.draw(0)), unit: '×', atMost: 2 },
    },
  };
  return { title: 'How the cost grows', rows };
};

async function compare(
  name: SceneName,
  otherName: SceneName,
  atMost: number,
  settings: Settings,
): Promise<Row> {
  const [scene, other] = [await makeScene(name, settings), await makeScene(otherName, settings)];
  const row: Row = {};
  for (const size of ['360p', '1080p'] as const) {
    const painters = {
      scene: await simdPainter(scene, SIZES[size]),
      other: await simdPainter(other, SIZES[size]),
    };
    const timings = await race(painters, settings);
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
