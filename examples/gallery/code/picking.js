import { mount } from 'tilecast';

const level = {
  version: 1,
  textures: {
    brick: 'art/brick.png',
    grass: 'art/grass.png',
    crate: 'art/crate.png',
    'day-sky': 'art/day-sky.png',
  },
  legend: {
    '#': { wall: 'brick' },
    '.': { floor: 'grass' },
    x: { wall: 'crate', floor: 'grass' },
  },
  map: [
    '#######',
    '#x...x#',
    '#.....#',
    '#...x.#',
    '#.....#',
    '#.....#',
    '#.....#',
    '#######',
  ],
  sky: { texture: 'day-sky' },
  player: { x: 3.5, y: 6.7, angle: 270, pitch: -16, eyeHeight: 1.5 },
};

const canvas = document.querySelector('canvas');
const output = document.querySelector('output');
const view = await mount(canvas, { level });
view.input.pointerLock = false;

canvas.addEventListener('pointermove', (event) => {
  const { x, y } = view.toFrame(event);
  const hit = view.engine.pick(x, y);
  output.value = hit ? `${hit.surface} at ${hit.cell.x}, ${hit.cell.y}` : 'sky';
});

// A click or a tap, but not the end of a drag.
view.on('point', ({ hit }) => {
  const cell = hit?.thing;
  if (cell?.kind !== 'cell' || cell.spec.wall === 'brick') return;
  cell.replace(cell.spec.wall ? '.' : 'x');
});
