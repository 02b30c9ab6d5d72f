// The ways to draw a scene that are timed against one another.
import * as tilecast from 'tilecast';
import type { Engine, EngineOptions, Size } from 'tilecast';
import Worker from 'web-worker';
import { BACKENDS } from '../../src/kernel/binaries';
import { drawClassic } from '../baseline';
import type { Entrant, Library } from '../library';
import { race, type Schedule, type Timing, type Workload } from '../measure';
import type { Scene } from '../scenes/scene';
import type { Task } from './baseline-worker';

export const SIZES = {
  '360p': { width: 640, height: 360 },
  '720p': { width: 1280, height: 720 },
  '1080p': { width: 1920, height: 1080 },
  '4K': { width: 3840, height: 2160 },
} satisfies Record<string, Size>;

/** The sizes at which goals are set. */
export const USUAL_SIZES = ['360p', '1080p'] as const;

/** A lap draws the scene from each of its poses. */
export interface Painter extends Workload {
  draw: (pose: number) => Uint8ClampedArray<ArrayBuffer>;
}

function painter({ poses }: Scene, draw: Painter['draw']): Painter {
  return { draw, count: poses.length, lap: () => poses.forEach((_, pose) => draw(pose)) };
}

export async function startEngine(
  scene: Scene,
  options: EngineOptions,
  library: Library = tilecast,
): Promise<Engine> {
  const engine = await library.createEngine({ ...options, mipmaps: scene.mipmaps });
  engine.load(scene.level);
  return engine;
}

/** Through the public API, as a game would. */
export function enginePainter(scene: Scene, engine: Engine): Painter {
  return painter(scene, (pose) => {
    scene.advance?.(engine);
    Object.assign(engine.camera, scene.poses[pose]);
    return engine.render(scene.options).pixels;
  });
}

/** With the library's own default settings. */
export function drawing(scene: Scene, size: Size): Entrant {
  return async (library) => {
    const engine = await startEngine(scene, size, library);
    // Release 0.1.0 passes over an option that it does not know, and would win by doing less.
    if (scene.options?.ids && !engine.render(scene.options).ids)
      throw new library.TilecastError('argument', 'It draws no ids.');
    return enginePainter(scene, engine);
  };
}

/** Each back end, and the baseline where it can draw the scene. */
export async function rivalPainters(scene: Scene, size: Size): Promise<Record<string, Painter>> {
  const painters: Record<string, Painter> = {};
  for (const backend of BACKENDS) {
    painters[backend] = enginePainter(scene, await startEngine(scene, { ...size, backend }));
  }
  if (scene.classic) {
    const { frame, pixels } = blankFrame(size);
    const world = { ...scene.classic, ...size, frame };
    painters.baseline = painter(scene, (pose) => (drawClassic(world, scene.poses[pose]), pixels));
  }
  return painters;
}

/** Times `painters` side by side, with the baseline both here and in a thread of its own. Its better time counts. */
export async function raceRivals(
  painters: Record<string, Workload>,
  { classic, poses }: Scene,
  size: Size,
  schedule: Schedule,
): Promise<Record<string, Timing>> {
  if (!classic) return race(painters, schedule);
  const worker = new Worker(new URL('./baseline-worker.js', import.meta.url), { type: 'module' });
  worker.postMessage({ classic, poses, ...size } satisfies Task);
  const lap = (): Promise<unknown> =>
    new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = reject;
      worker.postMessage(null);
    });
  try {
    const workloads: Record<string, Workload> = { ...painters, apart: { lap, count: poses.length } };
    const { apart, ...timings } = await race(workloads, schedule);
    return apart.median < timings.baseline.median ? { ...timings, baseline: apart } : timings;
  } finally {
    worker.terminate();
  }
}

/** The least that any renderer could cost. */
export function fillPainter(scene: Scene, size: Size): Painter {
  const { frame, pixels } = blankFrame(size);
  return painter(scene, (pose) => (frame.fill(0xff203040 + pose), pixels));
}

function blankFrame({ width, height }: Size): {
  frame: Uint32Array<ArrayBuffer>;
  pixels: Uint8ClampedArray<ArrayBuffer>;
} {
  const frame = new Uint32Array(width * height);
  return { frame, pixels: new Uint8ClampedArray(frame.buffer) };
}
