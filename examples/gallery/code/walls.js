import { mount } from 'tilecast';

const level = {
  version: 1,
  textures: {
    brick: 'art/brick.png',
    cobbles: 'art/cobbles.png',
    'day-sky': 'art/day-sky.png',
    bowl: { src: 'art/bowl.png', scale: [0.33, 0.28] },
    fence: 'art/fence.png',
    glass: 'art/glass.png',
    bars: 'art/bars.png',
    vines: 'art/vines.png',
    window: 'art/window.png',
    'window-office': 'art/window-office.png',
    amber: '#ffb00060',
  },
  legend: { '#': { wall: 'brick' }, '.': { floor: 'cobbles' } },
  map: ['######', '#....#', '#....#', '#....#', '#....#', '#....#', '#....#', '######'],
  // A thin wall stands on an edge of its cell. Its texture's alpha decides what shows.
  walls: [
    { x: 1, y: 4, side: 'north', texture: 'fence' },
    { x: 2, y: 4, side: 'north', texture: 'glass' },
    { x: 2, y: 3, side: 'north', texture: 'amber', inset: 0.3, width: 0.6 },
    { x: 3, y: 2, side: 'north', texture: 'vines', solid: false },
    { x: 4, y: 3, side: 'nw-se', texture: 'bars' },
    { x: 2, y: 2, side: 'north', texture: 'window', back: 'window-office' },
    { x: 1, y: 2, side: 'north', texture: 'window', back: 'window-office' },
  ],
  // Sprites are clipped against them pixel by pixel.
  sprites: [
    { x: 1.9, y: 4.4, texture: 'bowl' },
    { x: 1.5, y: 3.5, texture: 'bowl' },
  ],
  sky: { texture: 'day-sky' },
  player: { x: 3.3, y: 6.2, angle: 258 },
};

await mount(document.querySelector('canvas'), { level });
