import { readFileSync } from 'node:fs';
import {
  type Backend,
  type Camera,
  createEngine,
  type Engine,
  type EngineOptions,
  type Image,
  type LoadedLevel,
  type Point3,
} from 'tilecast';
import { onTestFinished } from 'vitest';
import { KernelEngine } from '../../src/engine/engine';
import { compile } from '../../src/kernel/binaries';
import { mismatches } from '../reference/compare';
import { parseColor } from '../reference/pictures';
import type { Moment } from '../reference/surfaces';
import { Tracer } from '../reference/tracer';

export const BACKENDS: Backend[] = ['simd', 'wasm', 'js'];

export const [RED, GREEN, BLUE, YELLOW] = ['#ff0000', '#00ff00', '#0000ff', '#ffff00'];
export const [WHITE, BLACK, FLOOR, ROOF, SKY] = ['#ffffff', '#000000', '#404040', '#808080', '#6699ff'];

const PAINTS: Record<string, string> = { r: RED, g: GREEN, b: BLUE, y: YELLOW, w: WHITE, '.': '#0000' };

/** An image from rows of letters: `r`, `g`, `b`, `y`, `w`, and `.` for a hole. */
export function paint(...rows: string[]): Image {
  const letters = rows.join('').split('');
  const data = Uint8Array.from(letters.flatMap((letter) => parseColor(PAINTS[letter])));
  return { width: rows[0].length, height: rows.length, data };
}

/**
 * A level in which `#` is a white block, `.` a room and `,` open ground. Each image is a texture too.
 * The player looks east from the middle of cell 0, 0, with a 90° view.
 */
export function levelOf(map: string[], fields: Partial<LoadedLevel> = {}): LoadedLevel {
  const pictures = Object.fromEntries(Object.keys(fields.images ?? {}).map((name) => [name, name]));
  return {
    version: 1,
    map,
    sky: SKY,
    ...fields,
    textures: { ...pictures, ...fields.textures },
    legend: {
      '#': { wall: WHITE },
      '.': { floor: FLOOR, ceiling: ROOF },
      ',': { floor: FLOOR },
      ...fields.legend,
    },
    player: { x: 0.5, y: 0.5, fov: 90, ...fields.player },
  };
}

/**
 * An engine that lasts as long as the test. Its frame is 100×100, so with a 90° view a unit at depth `d` is
 * `50 / d` pixels, and the horizon lies between rows 49 and 50.
 */
export async function start(level: LoadedLevel, options: EngineOptions = {}) {
  const engine = await createEngine({ width: 100, height: 100, mipmaps: false, ...options });
  onTestFinished(() => engine.destroy());
  engine.load(level);
  return engine;
}

/** The debug build, whose assertions trap, and then each back end. */
export async function startAll(level: LoadedLevel, options: EngineOptions = {}): Promise<Engine[]> {
  const instantiate = await compile(readFileSync(new URL('../../build/debug.wasm', import.meta.url)));
  const debug = new KernelEngine({ backend: 'simd', instantiate }, { mipmaps: false, ...options });
  debug.load(level);
  return [debug, ...(await Promise.all(BACKENDS.map((backend) => start(level, { ...options, backend }))))];
}

/** A copy of a frame, which is only borrowed, and ways to read it. */
export function snapshot(engine: Engine, camera: Partial<Camera> = {}) {
  const frame = engine.render({ depth: true, camera });
  const { width, height } = frame;
  const [pixels, depth] = [Buffer.from(frame.pixels), frame.depth.slice()];
  const color = (x: number, y: number) =>
    `#${pixels.toString('hex', 4 * (y * width + x), 4 * (y * width + x) + 3)}`;
  return {
    width,
    height,
    pixels,
    depth,
    color,
    depthAt: (x: number, y: number) => depth[y * width + x],
    column: (x: number) => runs(height, (y) => color(x, y)),
    row: (y: number) => runs(width, (x) => color(x, y)),
  };
}

/** Each colour in turn, with the place where it starts. */
function runs(length: number, colorAt: (place: number) => string): [number, string][] {
  const all = Array.from({ length }, (_, place): [number, string] => [place, colorAt(place)]);
  return all.filter(([place, color]) => color !== all[place - 1]?.[1]);
}

export const colorsOf = (line: [number, string][]) => line.map(([, color]) => color);

export async function shoot(level: LoadedLevel, camera?: Partial<Camera>, options?: EngineOptions) {
  return snapshot(await start(level, options), camera);
}

type Snapshot = ReturnType<typeof snapshot>;

export function areSame(a: Snapshot, b: Snapshot) {
  return a.pixels.equals(b.pixels) && Buffer.from(a.depth.buffer).equals(Buffer.from(b.depth.buffer));
}

export function lightOf(engine: Engine, { x, y, z }: Point3) {
  const { r, g, b } = engine.lightAt(x, y, z);
  return [r, g, b];
}

/** The first pixels of the engine's frame that the tracer disagrees with. */
export function wrongPixels(engine: Engine, level: LoadedLevel, moment: Moment = {}, camera = engine.camera) {
  const frame = snapshot(engine);
  const lightAt = level.lights?.length ? (point: Point3) => lightOf(engine, point) : undefined;
  const tracer = new Tracer(level, camera, frame, { time: engine.time, lightAt, ...moment });
  return mismatches(frame, tracer);
}

/** Lets time pass in frames, since one update covers a short time at most. */
export function wait(engine: Engine, seconds: number, framesASecond = 60) {
  for (let frame = 0; frame < Math.round(seconds * framesASecond); frame++) engine.update(1 / framesASecond);
}
