import { createEngine, type Engine } from '../engine';
import { isColor } from '../level/color';
import { parseLevel } from '../level/parse';
import type { Level, LoadedLevel } from '../level/types';
import { levelErrors, problemsOf, withPlace } from './errors';
import type { CheckResult } from './finding';
import { placementWarnings } from './placement';
import { reachWarnings } from './reach';
import { soundWarnings } from './sounds';
import { Survey } from './survey';
import { wiringWarnings } from './wiring';

export type { CheckResult, Finding } from './finding';

export interface CheckOptions {
  /** An engine that has this level loaded, which saves making one. It is only asked, never changed. */
  engine?: Engine;
}

/** All that is wrong with a level, and what is likely a mistake. A bad level does not make it throw. */
export async function checkLevel(level: LoadedLevel, options: CheckOptions = {}): Promise<CheckResult> {
  const errors = levelErrors(level);
  if (errors.length > 0) return { errors, warnings: [] };
  const survey = new Survey(parseLevel(level));
  const engine = options.engine ?? (await createEngine({ width: 1, height: 1, mipmaps: false }));
  try {
    if (engine !== options.engine) engine.load(withImagesOrColors(level));
    const warnings = [
      ...placementWarnings(survey),
      ...wiringWarnings(survey),
      ...soundWarnings(survey),
      ...reachWarnings(survey, engine),
    ];
    return { errors, warnings };
  } catch (error) {
    return { errors: problemsOf(error).map((problem) => withPlace(problem, level)), warnings: [] };
  } finally {
    if (engine !== options.engine) engine.destroy();
  }
}

/** A level that has not been through `loadLevel` lacks its images, and its layout needs none. */
function withImagesOrColors(level: LoadedLevel): Level {
  const entries = Object.entries(level.textures ?? {}).map(([name, texture]) => {
    const src = typeof texture === 'string' ? texture : texture.src;
    return [name, src === undefined || isColor(src) || level.images?.[src] ? texture : '#888'];
  });
  return { ...level, textures: Object.fromEntries(entries) };
}
