// A hall, and sparks to fly in it.
import { createEngine, type Engine, loadLevel } from 'tilecast';
import { seeded } from '../scenes/scene';

const WALL = '#'.repeat(18);
const ARENA = {
  legend: { '#': { wall: '#864', height: 3 }, '.': { floor: '#444' } },
  map: [WALL, ...Array<string>(16).fill(`#${'.'.repeat(16)}#`), WALL],
  textures: { flash: { frames: ['#f00', '#0f0', '#00f'] } },
  player: { x: 2, y: 9 },
};

/** Every level that it leads to is the same hall, read from memory. */
export async function arena(): Promise<Engine> {
  const bytes = new TextEncoder().encode(JSON.stringify(ARENA));
  const engine = await createEngine();
  engine.load(await loadLevel('arena.json', { read: () => bytes }));
  return engine;
}

/** A cloud in front of the player. It drifts so slowly that it stays in the air and in view while it is timed. */
export function sparks(engine: Engine, count: number): void {
  const random = seeded(1);
  const drift = (): number => (random() - 0.5) / 1000;
  for (let index = 0; index < count; index++) {
    engine.sprites.add({
      x: 6 + 4 * random(),
      y: 7 + 4 * random(),
      z: 0.5 + random(),
      texture: '#fc4',
      width: 0.05,
      blend: 'add',
      velocity: { x: drift(), y: drift(), z: drift() },
      gravity: 1e-7,
      lifetime: 1e6,
    });
  }
}
