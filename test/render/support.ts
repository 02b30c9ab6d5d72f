import { type Backend, createEngine, type Engine, type EngineOptions, type LoadedLevel } from 'tilecast';
import { onTestFinished } from 'vitest';
import { mismatches } from '../reference/compare';
import type { Moment } from '../reference/surfaces';
import { Tracer } from '../reference/tracer';

export const BACKENDS: Backend[] = ['simd', 'wasm', 'js'];

/** An engine that lasts as long as the test. */
export async function start(level: LoadedLevel, options: EngineOptions = {}) {
  const engine = await createEngine({ width: 100, height: 100, ...options });
  onTestFinished(() => engine.destroy());
  engine.load(level);
  return engine;
}

/** A copy of the frame, which is only borrowed. */
export function snapshot(engine: Engine) {
  const { width, height, pixels, depth } = engine.render({ depth: true });
  return { width, height, pixels: Buffer.from(pixels), depth: depth.slice() };
}

type Snapshot = ReturnType<typeof snapshot>;

export function areSame(a: Snapshot, b: Snapshot) {
  return a.pixels.equals(b.pixels) && Buffer.from(a.depth.buffer).equals(Buffer.from(b.depth.buffer));
}

/** The first pixels of the engine's frame that the tracer disagrees with. */
export function wrongPixels(engine: Engine, level: LoadedLevel, moment: Moment = {}) {
  const frame = snapshot(engine);
  const lightAt = level.lights?.length ? (x: number, y: number) => engine.lightAt(x, y) : undefined;
  const tracer = new Tracer(level, { ...engine.camera }, frame, { time: engine.time, lightAt, ...moment });
  return mismatches(frame, tracer);
}
