import { mount } from 'tilecast';

const slope = { toward: 'north', rise: 0.625 };
const stairs = { floor: 'stairs', slope, faces: { east: 'stone', west: 'stone' } };
const rail = { storey: 1, y: 1, texture: 'railing', height: 0.5 };
const rails = (side, xs) => xs.map((x) => ({ ...rail, x, side }));

// Each storey is one more map with the same legend. A space there is open air.
// prettier-ignore
const rows = [
  ['#########', '         '],
  ['#......L#', ' ======  '],
  ['#.2.....#', '         '],
  ['#.1.....#', '         '],
  ['#.......#', '         '],
  ['#.......#', '         '],
  ['#.......#', '         '],
  ['#########', '         '],
];

const level = {
  version: 1,
  textures: {
    brick: 'art/brick.png',
    stone: 'art/stone.png',
    cobbles: 'art/cobbles.png',
    planks: 'art/planks.png',
    stairs: 'art/stairs-y.png',
    lift: 'art/lift-floor.png',
    railing: { src: 'art/railing.png', scale: [1, 0.5] },
    sky: 'art/day-sky.png',
  },
  legend: {
    '#': { wall: 'brick' },
    '.': { floor: 'cobbles' },
    '=': { floor: 'planks' },
    1: stairs,
    2: { ...stairs, floorHeight: 0.625 },
    L: { floor: 'lift', lift: { to: 1.25 } },
  },
  map: rows.map(([ground]) => ground),
  storeys: [{ map: rows.map(([, above]) => above) }],
  walls: [...rails('north', [1, 2, 3, 4, 5, 6]), ...rails('south', [1, 3, 4, 5, 6])],
  sky: { texture: 'sky' },
  player: { x: 2.1, y: 6.3, angle: 278, pitch: 8 },
};

const { engine } = await mount(document.querySelector('canvas'), { level });
const output = document.querySelector('output');
engine.on('step', () => (output.value = `Eye height: ${engine.camera.z.toFixed(2)}`));
