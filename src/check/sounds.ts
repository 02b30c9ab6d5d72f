// Sounds that will never be heard.
import { didYouMean } from '../level/errors';
import { forEachReference } from '../level/roles';
import { withPlace } from './errors';
import type { Finding } from './finding';
import type { Survey } from './survey';

/** A suggestion compares every name, which is too slow for a level with thousands of faults. */
const MOST_SUGGESTIONS = 100;

/** The parts of a level whose `loop` has no place to come from. */
const PLACELESS: unknown[] = ['sound', 'legend', 'cells'];

export function soundWarnings({ level }: Survey): Finding[] {
  const names = Object.keys(level.sounds ?? {});
  const known = new Set(['', ...names]);
  const found: Finding[] = [];
  forEachReference('level', level, (role, value, path) => {
    if (role !== 'sound') return;
    const warn = (message: string): unknown => found.push(withPlace({ path: [...path], message }, level));
    const name = value as string;
    if (!known.has(name)) {
      const hint = found.length < MOST_SUGGESTIONS ? didYouMean(name, names) : '';
      warn(`no sound is named ${JSON.stringify(name)}.${hint || ' Add it to "sounds".'}`);
    } else if (path.at(-1) === 'loop' && PLACELESS.includes(path[0])) {
      warn(
        'only a sprite, wall, decal, light or trigger plays a loop. For a place, use "ambience" or "music".',
      );
    }
  });
  return found;
}
