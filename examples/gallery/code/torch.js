import { mount } from 'tilecast';

const level = {
  version: 1,
  textures: {
    brick: 'art/brick-grey.png',
    crate: 'art/crate.png',
    concrete: 'art/concrete.png',
    torch: { src: 'art/hand-torch.png', scale: [0.45, 0.3] },
    stranger: { src: 'art/guard-idle.png', facings: 8, scale: [0.44, 0.76] },
  },
  legend: {
    '#': { wall: 'brick' },
    '.': { floor: 'concrete', ceiling: 'concrete', ceilingHeight: 1.5 },
    x: { wall: 'crate', height: 0.6, ceiling: 'concrete', ceilingHeight: 1.5 },
  },
  map: ['#######', '#.....#', '#.x.#.#', '#.....#', '#....x#', '#.....#', '#######'],
  sprites: [{ x: 3.4, y: 2.4, texture: 'stranger', angle: 90, solid: true }],
  // Smooth light has soft edges and casts shadows.
  lighting: 'smooth',
  ambient: '#181828',
  // A faint glow round the player shows the hand.
  lights: [{ attach: 'player', radius: 1.5, intensity: 0.35 }],
  player: { x: 3.5, y: 5.5, angle: 265, hand: 'torch', bob: 0.02 },
};

const view = await mount(document.querySelector('canvas'), {
  level,
  bindings: { torch: ['KeyT', 'Pad2', 'Touch:Torch'] },
});

// An attached light moves and turns with whatever carries it.
const torch = view.engine.lights.add({
  attach: 'player',
  cone: 50,
  radius: 9,
  intensity: 1.8,
  color: '#fff0d0',
  on: true,
});

view.on('action', (action, down) => {
  if (action !== 'torch' || !down) return;
  torch.set({ on: !torch.spec.on });
  document.querySelector('output').value =
    `The torch is ${torch.spec.on ? 'on' : 'off'}.`;
});
