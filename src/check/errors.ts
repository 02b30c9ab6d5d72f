import { type Path, type Problem, TilecastError } from '../level/errors';
import { parseLevel } from '../level/parse';
import { referenceProblems } from '../level/references';
import type { Level, Point } from '../level/types';
import type { Finding } from './finding';

/** All that is wrong with what should be a level. */
export function levelErrors(value: unknown): Finding[] {
  try {
    parseLevel(value);
    return [];
  } catch (error) {
    const problems = problemsOf(error);
    const isPointless = (error as TilecastError).code === 'limit' || Object(value).version > 1;
    const further = isPointless ? [] : furtherProblems(value as Level, problems);
    return [...problems, ...further].map((problem) => withPlace(problem, value));
  }
}

/** Rethrows what is not an error of ours. */
export function problemsOf(error: unknown): readonly Problem[] {
  if (!(error instanceof TilecastError)) throw error;
  return error.problems.length > 0 ? error.problems : [{ path: [], message: error.message }];
}

/** Parsing stops when the shape is wrong, but the names in the sound parts can still be followed. */
function furtherProblems(level: Level, known: readonly Problem[]): Problem[] {
  const owner = ({ path }: Problem): string => JSON.stringify(path.slice(0, path[0] === 'player' ? 1 : 2));
  const place = ({ path }: Problem): string => JSON.stringify(path);
  const [owners, places] = [new Set(known.map(owner)), new Set(known.map(place))];
  try {
    // What is said of a faulty entry as a whole would only follow from its fault.
    return referenceProblems(level).filter((next) => !places.has(place(next)) && !owners.has(place(next)));
  } catch {
    return [];
  }
}

export function withPlace(problem: Problem, level: unknown): Finding {
  const at = placeOf(problem.path, level);
  return at ? { ...problem, at } : problem;
}

function placeOf(path: Path, level: unknown): Point | undefined {
  const [list, index, column] = path[0] === 'storeys' ? path.slice(2) : path;
  if (list === undefined) return undefined;
  if (list === 'map') return index === undefined ? undefined : { x: Number(column ?? 0), y: Number(index) };
  const field = Object(Object(level)[list]);
  const { x, y } = Object(
    list === 'player' ? field : Array.isArray(field) ? field[index as number] : undefined,
  );
  return Number.isFinite(x) && Number.isFinite(y) ? { x, y } : undefined;
}
