// What each of the parts for games costs.
import { createJourney, type Engine, leaveMark, renderWithHand, trackSeen } from 'tilecast';
import { race, type Workload } from '../measure';
import { milliseconds, type Row } from '../table';
import { arena, sparks } from '../workloads/games';
import type { Suite } from './suite';

const STEP = 1 / 60;
/** A frame at 60 Hz, rounded down. */
const FRAME_MS = 16.6;
const MONITOR = { width: 84, height: 84, camera: { angle: 90 } };

/** Each part has an engine of its own, and returns the work to be timed. */
const PARTS: Record<string, (engine: Engine) => Workload['lap']> = {
  'a 360p frame, to compare with': (engine) => () => engine.render(),
  'a step of 10,000 sparks': (engine) => (sparks(engine, 10_000), () => engine.update(STEP)),
  'a step and a 360p frame of 10,000 sparks': (engine) => {
    sparks(engine, 10_000);
    return () => (engine.update(STEP), engine.render());
  },
  'adding a spark and removing it': (engine) => () =>
    engine.sprites.add({ x: 4, y: 4, texture: '#fc0', velocity: { z: 1 }, lifetime: 1 }).remove(),
  'a step of 1,000 animations that start again as they end': (engine) => {
    for (let count = 0; count < 1000; count++)
      engine.sprites.add({ x: 9, y: 9, texture: 'flash' }).play('flash', 'flash');
    engine.on('animationend', ({ thing }) => thing.play('flash', 'flash'));
    return () => engine.update(STEP);
  },
  'a shot through 10 sprites that it refuses': (engine) => {
    for (let x = 3; x < 13; x++) engine.sprites.add({ x, y: 8, texture: '#fff' });
    return () => engine.castRay(2, 8, 0, { sprites: () => false });
  },
  'a shot that leaves a mark, among 64': (engine) => {
    let angle = 0;
    return () => leaveMark(engine, engine.castRay(8, 8, (angle += 37)), '#111');
  },
  'a step with bob, shake, knock-back and footsteps': (engine) => {
    engine.player.set({ bob: 0.02 });
    engine.on('footstep', () => (engine.player.shake(1), engine.player.push({ x: 1 })));
    return () => engine.update(STEP, { forward: 1, turn: 1 });
  },
  'a step of 10 triggers for actors': (engine) => {
    for (let x = 3; x < 13; x++) {
      engine.triggers.add({ x, y: 4, by: 'actors' });
      engine.sprites.add({ x: x + 0.5, y: 4.5, texture: '#fff' }).move(0, 0);
    }
    return () => engine.update(STEP);
  },
  'a 360p frame with a hand': (engine) => (
    engine.player.set({ hand: 'flash' }),
    () => renderWithHand(engine)
  ),
  'an 84×84 frame': (engine) => () => engine.render(MONITOR),
  'an 84×84 frame with ids': (engine) => () => engine.render({ ...MONITOR, ids: true }),
  'a step that notes what is seen': (engine) => (trackSeen(engine), () => engine.update(STEP, { turn: 1 })),
  'setting a 64×64 texture and removing it': (engine) => {
    const image = { width: 64, height: 64, data: new Uint8Array(64 * 64 * 4) };
    return () => (engine.textures.set('photo', image), engine.textures.remove('photo'));
  },
  'a trip to another level': (engine) => {
    const journey = createJourney(engine);
    let trips = 0;
    return () => journey.travel(`${trips++ % 2}.json`);
  },
};

export const games: Suite = async (settings) => {
  const workloads: Record<string, Workload> = {};
  for (const [name, part] of Object.entries(PARTS)) workloads[name] = { lap: part(await arena()) };
  const rows: Record<string, Row> = {};
  for (const [name, timing] of Object.entries(await race(workloads, settings))) {
    const atMost = name.includes('frame of 10,000') ? FRAME_MS : undefined;
    rows[name] = { time: { ...milliseconds(timing), atMost } };
  }
  return { title: 'The parts for games', rows };
};
