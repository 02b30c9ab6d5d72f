// A town of three storeys: houses with upstairs rooms, windows and pitched roofs, bridges between them, and ramps.
import type { Camera, Tile } from 'tilecast';
import { furnish, many, pose } from './generated';
import { openLayout } from './layouts';
import { below, POSES, type Random, type Scene } from './scene';

const STOREY_HEIGHT = 1.25;
const PLOTS = 4;

const ramp = (floorHeight: number): Tile => ({
  floor: 't5',
  floorHeight,
  slope: { toward: 'south', rise: STOREY_HEIGHT / 2 },
});
const roof = (toward: 'east' | 'west', height: number): Tile => ({
  wall: 't0',
  height,
  slope: { toward, rise: 0.4 },
});

const LEGEND: Record<string, Tile> = {
  '.': { floor: 't1' },
  '=': { floor: 't3' },
  A: { wall: 't2' },
  B: { wall: 't6' },
  w: { wall: 't7', height: 0.35 },
  r: { floor: 't3', light: 0.6 },
  '1': ramp(0),
  '2': ramp(STOREY_HEIGHT / 2),
  a: roof('east', 0.1),
  b: roof('east', 0.5),
  c: roof('west', 0.5),
  d: roof('west', 0.1),
};

/** A house and the streets to its east and south, storey by storey. */
const PLOT = [
  ['AAAA....', 'Arrr.1..', 'ArrA.2..', 'ArrA....', 'AArA....', '........', '........', '........'],
  ['BwBB    ', 'BrrB    ', 'wrrw    ', 'rrrr====', 'BBwB    ', '        ', '        ', '        '],
  ['abcd    ', 'abcd    ', 'abcd    ', 'abcd    ', 'abcd    ', '        ', '        ', '        '],
];
const PLOT_SIDE = PLOT[0].length;

/** It is seen from outside, where a view takes in the most: from the streets, and one time in three from a bridge. */
export function town(random: Random): Scene {
  const side = PLOTS * PLOT_SIDE;
  const maps = PLOT.map((rows) => many(side, (y) => rows[y % PLOT_SIDE].repeat(PLOTS)));
  const poses: Camera[] = [];
  while (poses.length < POSES) {
    const storey = poses.length % 3 === 2 ? 1 : 0;
    const [x, y] = [below(random, side), below(random, side)];
    if (!'.='.includes(maps[storey][y][x])) continue;
    const place = { x: x + 0.25 + random() / 2, y: y + 0.25 + random() / 2 };
    // Looking towards the middle keeps the town in view, and not the empty land around it.
    const inwards = (Math.atan2(side / 2 - y, side / 2 - x) * 180) / Math.PI;
    poses.push({ ...pose(place, inwards + 120 * random() - 60), z: 0.5 + storey * STOREY_HEIGHT });
  }
  const [map, ...upstairs] = maps;
  const { level } = furnish(random, openLayout(1));
  const storeys = upstairs.map((rows) => ({ map: rows }));
  return { level: { ...level, legend: LEGEND, map, storeys, sky: '#69f' }, poses };
}
