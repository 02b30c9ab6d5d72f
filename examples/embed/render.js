import { writeFile } from 'node:fs/promises';
import { encode } from 'fast-png';
import { createEngine, loadLevel } from 'tilecast';

const engine = await createEngine({ width: 640, height: 360 });
engine.load(await loadLevel('public/level.json'));
const { width, height, pixels } = engine.render();
await writeFile('frame.png', encode({ width, height, data: pixels }));
