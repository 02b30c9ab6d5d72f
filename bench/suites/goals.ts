// The goals for a frame: its speed against release 0.1.0, and the most that each feature may cost.
import * as tilecast from 'tilecast';
import { loadRival, raceLibraries, type Rival } from '../library';
import { race } from '../measure';
import { makeScene, type SceneName } from '../scenes';
import { milliseconds, ratio, type Row, type Table } from '../table';
import { drawing, SIZES, USUAL_SIZES } from '../workloads/frames';
import { compareScenes } from './drawing';
import type { Settings, Suite } from './suite';

/** Release 0.1.0, which the goals are set against. */
export const FIRST_RELEASE = 'b06a4ae';

/** The least speed at 360p and at 1080p. The last name is what 0.1.0 draws, where it lacks the feature. */
const SPEEDS: [scene: SceneName, atLeast: [number, number], instead?: SceneName][] = [
  ['rooms', [1.4, 1.3]],
  ['smooth rooms', [1, 1], 'rooms'],
  ['street', [1.5, 1.3]],
  ['eight fences', [2, 1.5]],
  ['open plain', [2, 1.5]],
  ['1024-pixel textures', [2, 1.5]],
];

const COSTS: [scene: SceneName, against: SceneName, atMost: number][] = [
  ['town', 'rooms', 2.5],
  ['smooth rooms', 'rooms', 1.3],
  ['16 lights and a torch', 'rooms', 1.6],
  ['wet road', 'dry road', 2],
];

export const goals: Suite = async (settings) => {
  const rival = settings.against ?? settings.release!;
  return [await speeds(rival, settings), await costs(settings)];
};

async function speeds(rival: Rival, settings: Settings): Promise<Table> {
  const library = await loadRival(rival);
  const isRelease = rival.commit.startsWith(FIRST_RELEASE);
  const rows: Record<string, Row> = {};
  for (const [name, atLeast, instead] of SPEEDS) {
    const scene = await makeScene(name, settings);
    const theirScene = instead && isRelease ? await makeScene(instead, settings) : scene;
    const row: Row = (rows[theirScene === scene ? name : `${name}, against ${instead}`] = {});
    for (const [index, size] of USUAL_SIZES.entries()) {
      const workloads = {
        ours: await drawing(scene, SIZES[size])(tilecast),
        theirs: await drawing(theirScene, SIZES[size])(library),
      };
      const { ours, theirs } = await race(workloads, settings);
      row[size] = milliseconds(ours);
      row[`${size} speed`] = ratio(theirs, ours, isRelease ? { atLeast: atLeast[index] } : {});
    }
  }
  return { title: `Speed against ${isRelease ? 'release 0.1.0' : rival.commit}`, rows };
}

async function costs(settings: Settings): Promise<Table> {
  const rows: Record<string, Row> = {};
  for (const [name, other, atMost] of COSTS) {
    rows[`${name} ÷ ${other}`] = await compareScenes(name, other, atMost, settings);
  }
  const rooms = await makeScene('rooms', settings);
  const entrants = { large: drawing(rooms, SIZES['4K']), small: drawing(rooms, SIZES['1080p']) };
  const { large, small } = await raceLibraries(entrants, settings);
  rows['rooms at 4K ÷ 1080p'] = { '1080p ratio': ratio(large, small, { atMost: 5 }) };
  return { title: 'What features cost', rows };
}
