import leven from 'leven';

export type ErrorCode =
  'argument' | 'level' | 'file' | 'image' | 'sound' | 'limit' | 'save' | 'backend' | 'state';

/** The keys that lead to a value: `['legend', '#', 'wall']`. */
export type Path = readonly (string | number)[];

export interface Problem {
  path: Path;
  message: string;
}

/** Every error that Tilecast throws. */
export class TilecastError extends Error {
  override readonly name = 'TilecastError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** Each fault with its place, when the error is about the content of a level, save or argument. */
    readonly problems: readonly Problem[] = [],
  ) {
    super(message);
  }
}

const PROBLEMS_IN_MESSAGE = 20;

/** One error for all that is wrong with `subject`, a file or an argument: a line for each problem. */
export function problemsError(code: ErrorCode, subject: string, problems: Problem[]): TilecastError {
  const lines = problems.slice(0, PROBLEMS_IN_MESSAGE).map((problem) => formatProblem(subject, problem));
  if (problems.length > lines.length) lines.push(`${subject}: and ${problems.length - lines.length} more.`);
  return new TilecastError(code, lines.join('\n'), problems);
}

export function formatProblem(subject: string, { path, message }: Problem): string {
  const place = path
    .map((key) => (/^[a-z_$][\w$]*$/i.test(`${key}`) ? `.${key}` : `[${JSON.stringify(key)}]`))
    .join('');
  return [subject, place.replace(/^\./, ''), message].filter(Boolean).join(': ');
}

/** A sentence to append that offers the nearest of `known`, or nothing when none is near. */
export function didYouMean(given: string, known: string[]): string {
  let nearest = known.find((name) => name.toLowerCase() === given.toLowerCase());
  let tooFar = nearest === undefined ? Math.min(Math.ceil(given.length / 3) + 1, given.length, 4) : 0;
  for (const name of known) {
    const distance = leven(given, name, { maxDistance: tooFar });
    if (distance < tooFar) [nearest, tooFar] = [name, distance];
  }
  return nearest === undefined ? '' : ` Did you mean ${JSON.stringify(nearest)}?`;
}

/** Runs one part of a larger job. If Tilecast refuses it, this returns why. */
export function attempt(part: () => void): string | undefined {
  try {
    part();
    return undefined;
  } catch (error) {
    if (error instanceof TilecastError) return error.message;
    throw error;
  }
}
