import { createEngine, loadLevel } from 'tilecast';

// Only the last lines use a page. To run this in Node, name the file main.mjs.
const engine = await createEngine({ width: 320, height: 270 });
engine.load(await loadLevel('rooms/level.json'));
const { camera } = engine;

// The bot gives the same input as a player: it faces the next point, and walks.
const path = engine.findPath(camera, { x: 1.5, y: 1.5 });
const frames = [];
for (const { x, y } of path) {
  while (Math.hypot(x - camera.x, y - camera.y) > 0.1 && engine.time < 60) {
    camera.angle = (Math.atan2(y - camera.y, x - camera.x) * 180) / Math.PI;
    const use = engine.target?.thing.door?.openness === 0;
    engine.update(1 / 60, { forward: 1, use });
  }
  // A frame's pixels are borrowed, so copy them.
  frames.push(engine.render().pixels.slice());
}
const report = `The bot arrived after ${engine.time.toFixed(2)} seconds of play.`;
engine.destroy();

if (globalThis.document) {
  const canvas = document.querySelector('canvas');
  const context = Object.assign(canvas, { width: 960, height: 540 }).getContext('2d');
  frames.slice(0, 6).forEach((pixels, n) => {
    context.putImageData(new ImageData(pixels, 320), (n % 3) * 320, n < 3 ? 0 : 270);
  });
  document.querySelector('output').value = report;
} else console.log(report);
