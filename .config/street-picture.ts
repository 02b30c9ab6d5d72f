// The README's picture: the game's street in the rain.
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import type { ViteDevServer } from 'vite';
import { createRain } from '../examples/game/effects/rain.ts';
import { fromRoot } from './shared.ts';

const CAMERA = { x: 9.05, y: 4.6, z: 0.36, angle: 90.5, pitch: 2.8 };
/** At the end of these, every letter of the hotel's sign is lit. */
const STEPS = 52;

export async function photographStreet(server: ViteDevServer): Promise<void> {
  const { createEngine, loadLevel } = await server.ssrLoadModule(fromRoot('src/index.ts'));
  const engine = await createEngine({ width: 1080, height: 560 });
  engine.load(await loadLevel(fromRoot('examples/game/level.json')));
  const rain = createRain(engine);
  for (let step = 0; step < STEPS; step++) {
    rain(CAMERA, 1 / 60);
    engine.update(1 / 60);
  }
  const { width, height, pixels } = engine.render({ camera: CAMERA });
  const png = PNG.sync.write(
    { width, height, data: Buffer.from(pixels) },
    { colorType: 2, deflateStrategy: 0 },
  );
  writeFileSync(fromRoot('docs/picture.png'), png);
}
