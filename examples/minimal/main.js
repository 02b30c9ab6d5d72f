import { mount, showMap } from 'tilecast';

// prettier-ignore
const map = [
  '##########', '#........#', '#.###....#', '#.##.....#', '#.#......#',
  '#........#', '#........#', '#........#', '#........#', '##########',
];
const legend = { '#': { wall: '#b40000' }, '.': { floor: '#0000b4' } };
const level = { version: 1, map, legend, sky: '#505050', player: { x: 5, y: 5, angle: 225 } };

const canvas = document.querySelector('canvas');
const bindings = { map: ['KeyM', 'Pad8', 'Touch:Map'] };
const view = await mount(canvas, { level, width: 800, height: 600, fov: 80, rays: 160, bindings });
canvas.focus();

let hideMap;
view.on('action', (action, down) => {
  if (action === 'map' && down) hideMap = hideMap ? hideMap() : showMap(view, { rays: true });
});
