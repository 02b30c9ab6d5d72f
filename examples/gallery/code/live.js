import { liveTexture, mount } from 'tilecast';

const canvas = document.querySelector('canvas');
const view = await mount(canvas, { level: 'rooms/level.json', width: 640, height: 360 });
const { engine } = view;
engine.player.set({ x: 2.5, y: 2.5, angle: 255 });

// A texture that follows a canvas. A video does as well.
const clock = new OffscreenCanvas(128, 72);
const pen = clock.getContext('2d');
view.on('beforeFrame', () => {
  pen.fillStyle = '#102';
  pen.fillRect(0, 0, 128, 72);
  pen.fillStyle = '#f6b';
  pen.font = 'bold 24px monospace';
  pen.fillText(new Date().toTimeString().slice(0, 8), 6, 44);
});
liveTexture(view, 'clock', clock, { glow: true });

// A texture from pixels: here, the engine's own frame from another camera.
function film() {
  const angle = 215 + 25 * Math.sin(engine.time);
  const { width, height, pixels } = engine.render({
    camera: { x: 11.6, y: 7.6, z: 1.4, angle, pitch: -12 },
  });
  engine.textures.set('monitor', { width, height, data: pixels }, { glow: true });
}
film();
view.on('beforeFrame', film);

const screen = { y: 0, side: 'south', width: 0.92, height: 0.52, z: 0.38 };
engine.decals.add({ ...screen, x: 1, texture: 'clock' });
engine.decals.add({ ...screen, x: 2, texture: 'monitor' });
