import { mount } from 'tilecast';

const room = { floor: 'planks', ceiling: 'coffers' };
const doorway = (door, id) => ({ ...room, door, id });
const lever = { texture: 'switch-off', width: 0.25, height: 0.25, z: 0.45 };
const wiring = { texture: 'switch-on', targets: ['gate'] };

const level = {
  version: 1,
  textures: {
    wallpaper: 'art/wallpaper.png',
    bookshelf: 'art/bookshelf.png',
    planks: 'art/planks.png',
    coffers: 'art/coffers.png',
    key: { src: 'art/key.png', scale: [0.25, 0.1] },
    'door-wood': 'art/door-wood.png',
    'door-bars': 'art/door-bars.png',
    'door-steel': 'art/door-steel.png',
    'switch-off': { src: 'art/switch-off.png', scale: 0.25 },
    'switch-on': { src: 'art/switch-on.png', scale: 0.25 },
  },
  legend: {
    '#': { wall: 'wallpaper' },
    '.': room,
    A: doorway({ texture: 'door-wood', kind: 'swing', autoClose: 3 }),
    B: doorway({ texture: 'door-steel', kind: 'double', key: 'key' }),
    C: doorway({ texture: 'door-bars', kind: 'rise', locked: true }, 'gate'),
    P: { ...room, wall: 'bookshelf', push: { distance: 2 } },
  },
  // prettier-ignore
  map: [
    '##########',
    '#.#.#.#..#',
    '#B#A#C#..#',
    '#.....P..#',
    '#.....#..#',
    '#.....#..#',
    '##########',
  ],
  decals: [{ x: 4, y: 2, side: 'south', ...lever, switch: wiring }],
  sprites: [{ x: 3.5, y: 1.3, z: 0.3, texture: 'key', pickup: 'key' }],
  player: { x: 3.5, y: 5.7, angle: 270 },
};

// The level works by itself. Events are for whatever a game adds.
const { engine } = await mount(document.querySelector('canvas'), { level });
const output = document.querySelector('output');
engine.on('door', ({ state }) => (output.value = `A door is ${state}.`));
engine.on('refused', ({ key }) => (output.value = `It needs a ${key ?? 'switch'}.`));
engine.on('pickup', ({ item }) => (output.value = `You have the ${item}.`));
