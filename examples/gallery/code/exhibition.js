import { mount } from 'tilecast';

// A smooth filter suits photographs and paintings.
const picture = (src) => ({ src, filter: 'smooth' });

const onWall = { y: 0, side: 'south', height: 0.6, z: 0.35 };
const hang = (x, texture, width, label, subject) => ({
  ...onWall,
  x,
  texture,
  width,
  label,
  onUse: [{ do: 'link', url: `https://en.wikipedia.org/wiki/${subject}` }],
});

const level = {
  version: 1,
  textures: {
    plaster: 'art/plaster.png',
    polished: { src: 'art/planks.png', reflect: 0.25 },
    mountains: picture('art/picture-mountains.png'),
    flowers: picture('art/picture-flowers.png'),
    skyline: picture('art/picture-skyline.png'),
  },
  legend: {
    '#': { wall: 'plaster' },
    '.': { floor: 'polished', ceiling: 'plaster', ceilingHeight: 1.5 },
  },
  map: ['#######', '#.....#', '#.....#', '#.....#', '#######'],
  decals: [
    hang(2, 'mountains', 0.9, 'A landscape', 'Landscape_painting'),
    hang(3, 'flowers', 0.48, 'A still life', 'Still_life'),
    hang(4, 'skyline', 0.9, 'A cityscape', 'Cityscape'),
  ],
  lighting: 'smooth',
  ambient: 0.45,
  lights: [2.5, 3.5, 4.5].map((x) => ({ x, y: 1.6, z: 1.2, radius: 2, intensity: 0.6 })),
  player: { x: 3.5, y: 3.3, angle: 270, speed: 2 },
};

const { engine } = await mount(document.querySelector('canvas'), { level });

// The target is the thing that the player is near enough to use.
engine.on('target', ({ target }) => {
  const label = target?.thing.spec.label;
  document.querySelector('output').value = label ? `${label}. Use it to read more.` : '';
});
