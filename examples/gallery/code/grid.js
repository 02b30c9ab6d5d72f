import { loadLevel, mount } from 'tilecast';

const grid = [
  [1, 1, 1, 1, 1, 1, 1, 1, 1],
  [1, 0, 0, 0, 0, 0, 0, 0, 1],
  [1, 0, 2, 2, 0, 3, 0, 0, 1],
  [1, 0, 2, 0, 0, 0, 0, 3, 1],
  [1, 0, 0, 0, 0, 3, 0, 0, 1],
  [1, 0, 0, 0, 0, 0, 0, 0, 1],
  [1, 4, 0, 0, 0, 0, 0, 0, 1],
  [1, 1, 1, 1, 1, 1, 1, 1, 1],
];

// The path of a CSV file, a Tiled map or an LDtk project loads the same way.
const level = await loadLevel(grid, {
  textures: {
    'brick-grey': 'art/brick-grey.png',
    brick: 'art/brick.png',
    crate: 'art/crate.png',
    cobbles: 'art/cobbles.png',
  },
  // A value that is left out gets a plain colour.
  legend: {
    0: { floor: 'cobbles' },
    1: { wall: 'brick-grey' },
    2: { wall: 'brick' },
    3: { wall: 'crate' },
  },
});

const { engine } = await mount(document.querySelector('canvas'), { level });
engine.player.set({ x: 3.5, y: 6.5, angle: 285 });

const { format, notes } = level.source;
document.querySelector('output').value = [`Read as: ${format}.`, ...notes].join(' ');
