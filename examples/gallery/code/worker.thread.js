// A worker has no import map. With a bundler, import from plain `tilecast`.
import { createEngine, loadLevel, receiveInput } from './tilecast/index.js';

async function run(surface, level) {
  const context = surface.getContext('2d');
  const engine = await createEngine({ width: surface.width, height: surface.height });
  engine.load(await loadLevel(level));
  engine.player.set({ x: 10.5, y: 1.6, angle: 115, pitch: -8 });
  const input = receiveInput(engine);
  postMessage(`A worker draws this, with the ${engine.backend} back end.`);

  for (let before = performance.now(); ;) {
    const now = await new Promise(requestAnimationFrame);
    engine.update(Math.min(Math.max(now - before, 0) / 1000, 0.1), input);
    before = now;
    const { pixels, width } = engine.render();
    context.putImageData(new ImageData(pixels, width), 0, 0);
  }
}

onmessage = ({ data }) => {
  if (data.surface)
    run(data.surface, data.level).catch((error) => postMessage(`${error}`));
};
