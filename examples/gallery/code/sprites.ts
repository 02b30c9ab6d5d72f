import { type Level, mount } from 'tilecast';
import { art } from '../art';

const level: Level = {
  version: 1,
  // The guard's image has a column for each frame and a row for each of eight facings.
  textures: art('stone', 'grass', 'day-sky', 'guard', 'cat', 'car', 'tree'),
  legend: { '#': { wall: 'stone', height: 0.5 }, '.': { floor: 'grass' } },
  map: ['#######', '#.....#', '#.....#', '#.....#', '#.....#', '#.....#', '#######'],
  sprites: [
    { x: 3.5, y: 3.5, texture: 'guard', label: 'Guard' },
    { x: 2.6, y: 3.9, texture: 'cat', label: 'Cat' },
    { x: 4.9, y: 2.7, texture: 'car', label: 'Car' },
    { x: 1.8, y: 1.8, texture: 'tree' },
  ],
  sky: { texture: 'day-sky' },
  player: { x: 3.5, y: 5.6, angle: 270 },
};

const view = await mount(document.querySelector('canvas')!, { level });
const { engine } = view;

engine.on('step', () => {
  for (const sprite of engine.sprites) sprite.set({ angle: 90 + engine.time * 50 });
});

view.on('overlay', (context) => {
  context.textAlign = 'center';
  context.fillStyle = '#123';
  for (const { x, y, spec } of engine.sprites) {
    const place = engine.project({ x, y, z: spec.texture === 'cat' ? 0.35 : 0.85 });
    if (!spec.label || !place?.visible) continue;
    context.font = `bold ${place.scale * 0.11}px sans-serif`;
    context.fillText(spec.label, place.x, place.y);
  }
});
