import type { Engine } from '../engine/api';
import { parseLevel } from '../level/parse';
import type { LoadedLevel } from '../level/types';
import { levelErrors } from './errors';
import type { CheckResult } from './finding';
import { placementWarnings } from './placement';
import { reachWarnings } from './reach';
import { Survey } from './survey';
import { wiringWarnings } from './wiring';

export type { CheckResult, Finding } from './finding';

export interface CheckOptions {
  /** An engine that has this level loaded, which saves making one. It is only asked, never changed. */
  engine?: Engine;
}

/** All that is wrong with a level, and what is likely a mistake. A bad level does not make it throw. */
export async function checkLevel(level: LoadedLevel, { engine }: CheckOptions = {}): Promise<CheckResult> {
  const errors = levelErrors(level);
  if (errors.length > 0) return { errors, warnings: [] };
  const survey = new Survey(parseLevel(level));
  const warnings = [...placementWarnings(survey), ...wiringWarnings(survey)];
  return { errors, warnings: engine ? [...warnings, ...reachWarnings(survey, engine)] : warnings };
}
