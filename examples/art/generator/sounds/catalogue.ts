import { AMBIENCE } from './ambience.ts';
import { COMBAT } from './combat.ts';
import { FOLEY } from './foley.ts';
import { JAZZ } from './jazz.ts';
import type { Sounds } from './recording.ts';

/** Every sound, by the name of its file. */
export const SOUNDS: Sounds = { ...FOLEY, ...AMBIENCE, ...JAZZ, ...COMBAT };
