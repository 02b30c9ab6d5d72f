import { features, frames, headless, scaling } from './drawing';
import { games } from './games';
import { goals } from './goals';
import { page } from './page';
import { loading, world } from './rules';
import { sound } from './sound';
import type { Suite } from './suite';

/** These run both in Node and in browsers. */
export const PORTABLE_SUITES: Record<string, Suite> = {
  goals,
  frames,
  features,
  scaling,
  headless,
  world,
  games,
  loading,
};

export const BROWSER_SUITES: Record<string, Suite> = { ...PORTABLE_SUITES, page, sound };
