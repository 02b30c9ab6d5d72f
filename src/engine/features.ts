// The features that a page downloads only if it wants them. Each is a part of the kernel, more rules, or both.
import { type Backend, type Binary, KERNEL_PARTS, loadBinary } from '../kernel/binaries';
import { exactly, listOf } from '../level/declare';
import type { Extension } from '../world/rules/rules';
import type { Feature } from './api';

/** In the order in which they extend a level. */
const EXTENSIONS = {
  actors: () => import('../world/extensions/actors'),
  flight: () => import('../world/extensions/flight'),
  lifts: () => import('../world/extensions/lifts'),
  pushWalls: () => import('../world/extensions/push-walls'),
  saves: () => import('../world/extensions/saves'),
};

const EXTENSION_NAMES = Object.keys(EXTENSIONS) as (keyof typeof EXTENSIONS)[];

export const FEATURES: readonly Feature[] = [...new Set([...EXTENSION_NAMES, ...KERNEL_PARTS])];

export const featuresSchema = listOf(exactly(...FEATURES));

export function loadCode(
  backend: Backend | undefined,
  wanted: readonly Feature[],
): Promise<[Binary, Extension[]]> {
  // A save may hold the state of any rule.
  const features = wanted.includes('saves') ? [...wanted, ...EXTENSION_NAMES] : wanted;
  const modules = EXTENSION_NAMES.filter((name) => features.includes(name)).map(
    async (name) => (await EXTENSIONS[name]()).extend,
  );
  return Promise.all([loadBinary(backend, features), Promise.all(modules)]);
}
