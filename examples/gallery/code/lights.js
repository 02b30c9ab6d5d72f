import { mount } from 'tilecast';

const level = {
  version: 1,
  textures: {
    stone: 'art/stone.png',
    tiles: 'art/tiles.png',
    concrete: 'art/concrete.png',
    'barrel-burning': {
      src: 'art/barrel-burning.png',
      frames: 12,
      fps: 12,
      scale: [0.32, 0.87],
      glow: true,
    },
  },
  legend: {
    '#': { wall: 'stone' },
    '.': { floor: 'tiles', ceiling: 'concrete', ceilingHeight: 1.5 },
  },
  // prettier-ignore
  map: [
    '#########',
    '#.......#',
    '#..#.#..#',
    '#.......#',
    '#.......#',
    '#.......#',
    '#.......#',
    '#########',
  ],
  ambient: '#202030',
  // They follow the engine's clock, so the same moment always looks the same.
  lights: [
    { x: 2.5, y: 3.5, color: '#ff8030', radius: 3.5, flicker: 0.5, intensity: 1.4 },
    { x: 6.5, y: 3.5, color: '#2080ff', radius: 3.5, cycle: { on: 2, off: 0.6 } },
    { x: 1.5, y: 1.5, color: '#30ff80', radius: 4, path: [{ x: 7.5, y: 1.5 }] },
  ],
  sprites: [{ x: 2.7, y: 3.5, texture: 'barrel-burning' }],
  player: { x: 4.5, y: 6.6, angle: 270 },
};

const { engine } = await mount(document.querySelector('canvas'), { level });
const output = document.querySelector('output');

const lantern = engine.lights.add({ x: 4.5, y: 6.6, radius: 3, intensity: 0.5 });
engine.on('step', () => {
  const { x, y } = engine.camera;
  lantern.set({ x, y });
  output.value = `The light here: ${engine.lightAt(x, y).brightness.toFixed(2)}`;
});
