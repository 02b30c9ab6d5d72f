import { mount } from 'tilecast';

const level = {
  version: 1,
  // The guard's image has a column for each frame and a row for each of eight facings.
  textures: {
    stone: 'art/stone.png',
    grass: 'art/grass.png',
    'day-sky': 'art/day-sky.png',
    guard: { src: 'art/guard.png', frames: 8, fps: 9, facings: 8, scale: [0.48, 0.76] },
    cat: {
      src: 'art/cat.png',
      frames: 6,
      fps: 9,
      facings: 5,
      mirror: true,
      scale: [0.33, 0.31],
    },
    car: { src: 'art/car.png', facings: 8, scale: [1.65, 0.7] },
    tree: { src: 'art/tree.png', scale: [1.6, 1.95] },
  },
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

const view = await mount(document.querySelector('canvas'), { level });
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
