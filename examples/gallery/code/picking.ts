import { type Level, mount } from 'tilecast';
import { art } from '../art';

const level: Level = {
  version: 1,
  textures: art('brick', 'grass', 'crate', 'day-sky'),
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

const canvas = document.querySelector('canvas')!;
const output = document.querySelector('output')!;
const view = await mount(canvas, { level });
view.input.pointerLock = false;

function under(pointer: MouseEvent) {
  const { x, y } = view.toFrame(pointer);
  return view.engine.pick(x, y);
}

canvas.addEventListener('pointermove', (event) => {
  const hit = under(event);
  output.value = hit ? `${hit.surface} at ${hit.cell.x}, ${hit.cell.y}` : 'sky';
});

canvas.addEventListener('click', (event) => {
  const cell = under(event)?.thing;
  if (cell?.kind !== 'cell' || cell.spec.wall === 'brick') return;
  cell.replace(cell.spec.wall ? '.' : 'x');
});
