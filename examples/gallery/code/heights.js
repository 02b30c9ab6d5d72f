import { mount } from 'tilecast';

const level = {
  version: 1,
  textures: {
    brick: 'art/brick.png',
    'tower-day': { src: 'art/tower-day.png', scale: 2 },
    pavement: 'art/pavement.png',
    stone: 'art/stone.png',
    planks: 'art/planks.png',
    water: { src: 'art/water.png', frames: 8, fps: 6 },
    'day-sky': 'art/day-sky.png',
  },
  legend: {
    '.': { floor: 'pavement' },
    '~': { floor: 'water', floorHeight: -0.25 },
    1: { floor: 'stone', floorHeight: 0.2 },
    2: { floor: 'stone', floorHeight: 0.4 },
    3: { floor: 'stone', floorHeight: 0.6 },
    // Only a cell with a ceiling has a roof.
    c: { floor: 'stone', floorHeight: 0.6, ceiling: 'planks', ceilingHeight: 1.8 },
    '#': { wall: 'brick' },
    B: { wall: 'tower-day', height: 3 },
    // `upper` rises without end.
    T: { wall: 'brick', upper: 'tower-day' },
  },
  // prettier-ignore
  map: [
    'TT..BBB..',
    'TT##BBB##',
    'TT33ccc3#',
    'TT..222.#',
    'T...111.#',
    'T.~~....#',
    'T.~~....#',
    'T.......#',
    'T.......#',
    '#########',
  ],
  sky: { texture: 'day-sky' },
  player: { x: 5.5, y: 8.7, angle: 255, pitch: 6 },
};

const { engine } = await mount(document.querySelector('canvas'), { level });
const output = document.querySelector('output');
engine.on('step', () => (output.value = `Eye height: ${engine.camera.z.toFixed(2)}`));
