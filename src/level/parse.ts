import { type Path, problemsError } from './errors';
import { LIMITS } from './limits';
import { rowKeys } from './map';
import { referenceProblems } from './references';
import { levelSchema } from './schema';
import type { Level, LoadedLevel } from './types';
import { validate } from './validate';

/** Checks a level and returns a clean copy, without `images` and `source`. `file` names it in errors. */
export function parseLevel(value: unknown, file = 'level'): Level {
  if (typeof value !== 'object' || value === null || Array.isArray(value) || value instanceof Promise) {
    const message = 'expected a level object, such as `await loadLevel(…)` gives.';
    throw problemsError('level', file, [{ path: [], message }]);
  }
  const { images: _images, source: _source, ...fields } = value as LoadedLevel;
  refuseEarly(fields, file);
  const level = validate(levelSchema, fields, file, 'level');
  const problems = referenceProblems(level);
  if (problems.length > 0) throw problemsError('level', file, problems);
  return level;
}

/** The refusals that make reading the rest pointless, or too costly. */
function refuseEarly({ version, map, storeys, sprites }: Partial<Level>, file: string): void {
  if (typeof version === 'number' && version > 1) {
    const message = `this level is version ${version}, and this Tilecast reads version 1. Upgrade Tilecast.`;
    throw problemsError('level', file, [{ path: ['version'], message }]);
  }
  const limit = (path: Path, count: number | undefined, most: number, what: string): void => {
    if (count === undefined || count <= most) return;
    throw problemsError('limit', file, [{ path, message: `${count} ${what}; the limit is ${most}.` }]);
  };
  if (Array.isArray(sprites)) limit(['sprites'], sprites.length, LIMITS.sprites, 'sprites');
  if (Array.isArray(storeys))
    limit(['storeys'], storeys.length + 1, LIMITS.storeys, 'storeys, with the ground');
  if (!Array.isArray(map)) return;
  limit(['map'], map.length, LIMITS.mapSide, 'rows');
  map.forEach((row, y) => limit(['map', y], rowKeys(row)?.length, LIMITS.mapSide, 'cells in a row'));
}
