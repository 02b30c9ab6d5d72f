import { mount } from 'tilecast';

const view = await mount(document.querySelector('canvas'), {
  level: 'street/level.json',
  width: 400,
  height: 225,
  bindings: { fire: ['Mouse0', 'Space', 'Pad7', 'Touch:Fire'] },
});
const { engine } = view;
engine.player.set({ x: 12.5, y: 14.6, angle: 270, pitch: 0 });
for (const x of [11.5, 12.5, 13.5])
  engine.sprites.add({ x, y: 11.8, texture: 'barrel', height: 0.7 });

// Two frames side by side: at rest, and firing.
const gun = Object.assign(new Image(), { src: 'art/revolver.png' });
await gun.decode();

let firedAt = -1;
let hits = 0;
view.on('action', (action, down) => {
  if (action !== 'fire' || !down) return;
  firedAt = engine.time;
  const target = engine.pick(engine.width / 2, engine.height / 2)?.thing;
  if (target?.kind !== 'sprite' || target.spec.texture !== 'barrel') return;
  target.set({ texture: 'barrel-burning', height: 1.2 });
  engine.lights.add({ x: target.x, y: target.y, color: '#f72', radius: 3, flicker: 0.5 });
  document.querySelector('output').value = `Hits: ${++hits}`;
});

// The overlay draws in the frame's own pixels, so it scales with the view.
view.on('overlay', (context, { width, height }) => {
  const isFiring = engine.time - firedAt < 0.1;
  const [w, h] = [gun.width / 2, gun.height];
  const bob = 4 + 4 * Math.sin(4 * (engine.camera.x + engine.camera.y));
  context.drawImage(gun, isFiring ? w : 0, 0, w, h, 190, height - h + bob, w, h);
  context.fillStyle = '#ffc857';
  context.fillRect(width / 2 - 4, height / 2, 9, 1);
  context.fillRect(width / 2, height / 2 - 4, 1, 9);
  context.font = 'bold 16px monospace';
  context.fillText(`HITS ${hits}`, 10, height - 10);
});
