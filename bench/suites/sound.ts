// What sound costs the page's own thread. The browser mixes the samples on another.
import { createEngine, type Engine } from 'tilecast';
import { createAudio, type Soundscape } from 'tilecast/audio';
import { race, type Workload } from '../measure';
import { furnish } from '../scenes/generated';
import { openPlace, roomLayout } from '../scenes/layouts';
import { seeded } from '../scenes/scene';
import { milliseconds } from '../table';
import type { Settings, Suite } from './suite';

const SIDE = 32;
const STEPS = 60;

/** Rooms with this many sprites that hum, all within earshot, and this many that do not. */
async function rooms({ seed, site }: Settings, loops: number, silent: number): Promise<Engine> {
  const random = seeded(seed);
  const layout = roomLayout(random, SIDE);
  const engine = await createEngine();
  const sprites = Array.from({ length: loops + silent }, (_, index) => ({
    ...openPlace(random, layout),
    texture: 'ball',
    sound: index < loops ? { loop: 'hum' } : undefined,
  }));
  const sounds = { hum: { src: `${site}art/sounds/neon.wav`, range: 2 * SIDE } };
  engine.load({ ...furnish(random, layout).level, sprites, sounds });
  return engine;
}

function turning(engine: Engine): Workload {
  const lap = (): void => {
    for (let step = 0; step < STEPS; step++) engine.update(1 / STEPS, { turn: 1 });
  };
  return { lap, count: STEPS };
}

async function listenTo(engine: Engine): Promise<Soundscape> {
  const errors: Error[] = [];
  const audio = createAudio(engine, { onError: (error) => errors.push(error) });
  await audio.ready;
  if (errors.length > 0) throw errors[0];
  audio.muted = true;
  return audio;
}

export const sound: Suite = async (settings) => {
  const cases = { '4 loops': [4, 0], '32 loops': [32, 0], '32 loops among 10,000 sprites': [32, 9968] };
  const rows = [];
  for (const [name, [loops, silent]] of Object.entries(cases)) {
    const [quiet, loud] = [await rooms(settings, loops, silent), await rooms(settings, loops, silent)];
    const audio = await listenTo(loud);
    const survey = { lap: () => audio.update() };
    const timings = await race({ quiet: turning(quiet), loud: turning(loud), survey }, settings);
    audio.destroy();
    const row = {
      'a frame’s update without sound': milliseconds(timings.quiet),
      'with sound': milliseconds(timings.loud),
      'one look at all things and walls': milliseconds(timings.survey),
    };
    rows.push([name, row] as const);
  }
  return { title: 'Sound', rows: Object.fromEntries(rows) };
};
