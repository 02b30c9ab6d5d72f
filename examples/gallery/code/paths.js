import { mount, showMinimap } from 'tilecast';

const canvas = document.querySelector('canvas');
const output = document.querySelector('output');
const view = await mount(canvas, { level: 'rooms/level.json', features: ['actors'] });
const { engine } = view;
view.input.pointerLock = false;
showMinimap(view, { cells: 14, size: 0.4 });
engine.player.set({ x: 11.3, y: 7.3, angle: 215, pitch: -6 });

const guard = engine.sprites.add({ x: 9.5, y: 5.5, texture: 'guard', id: 'guard' });
const cat = engine.sprites.add({ x: 9.6, y: 6.8, texture: 'cat', id: 'cat' });

// The path leads round walls and furniture, up steps and through doors, which he opens.
const round = [
  { x: 2.5, y: 2.5 },
  { x: 10.5, y: 1.5 },
  { x: 9.5, y: 5.5 },
];
function patrol(sprite) {
  round.push(round.shift());
  sprite.walkTo(round.at(-1), { speed: 0.8 });
}
patrol(guard);

engine.on('arrive', ({ thing }) => {
  if (thing === guard) patrol(guard);
  else output.value = 'The cat has arrived.';
});

view.on('point', ({ hit }) => {
  const isOnItsWay = hit?.surface === 'floor' && cat.walkTo(hit.point, { speed: 1.5 });
  output.value = isOnItsWay ? 'The cat is on its way.' : 'The cat cannot get there.';
});
