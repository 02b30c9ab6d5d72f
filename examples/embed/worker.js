import { createEngine, loadLevel, receiveInput } from 'tilecast';

onmessage = ({ data }) => data.canvas && run(data.canvas);

async function run(canvas) {
  const context = canvas.getContext('2d');
  const engine = await createEngine({ width: canvas.width, height: canvas.height });
  engine.load(await loadLevel('/level.json'));
  const input = receiveInput(engine);
  for (let last = performance.now(); ;) {
    await new Promise(requestAnimationFrame);
    const now = performance.now();
    engine.update((now - last) / 1000, input);
    last = now;
    context.putImageData(new ImageData(engine.render().pixels, engine.width), 0, 0);
  }
}
