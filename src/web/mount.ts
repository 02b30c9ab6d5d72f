import { startEngine } from '../engine/engine';
import { TilecastError } from '../level/errors';
import { validate } from '../level/validate';
import { loadLevel } from '../load';
import type { MountOptions, View } from './api';
import { loadDevices } from './input/devices';
import { mountSchema } from './options';
import { createView } from './view';

/** Runs a level on a canvas: loop, input, sizing and presentation. Resolves with the first frame drawn. */
export function mount(canvas: HTMLCanvasElement, options: MountOptions): Promise<View> {
  const mounting: Promise<View> = start(canvas, options).catch((error: unknown) => {
    // Whoever aborted knows, so that rejection need not be handled.
    if (options?.signal?.aborted) mounting.catch(() => {});
    throw error;
  });
  return mounting;
}

async function start(canvas: HTMLCanvasElement, options: MountOptions): Promise<View> {
  if (canvas?.localName !== 'canvas') {
    throw new TilecastError('argument', 'mount: expected a <canvas> element, then the options.');
  }
  validate(mountSchema, options, 'mount');
  const { width, height, backend, mipmaps, features = [], signal, onProgress } = options;
  const [engine, level, devices] = await Promise.all([
    startEngine({ width, height, backend, mipmaps }, features),
    loadLevel(options.level, { signal, onProgress }),
    loadDevices(),
  ]);
  signal?.throwIfAborted();
  engine.load(level);
  await engine.arrival;
  signal?.throwIfAborted();
  return createView(canvas, engine, options, devices);
}
