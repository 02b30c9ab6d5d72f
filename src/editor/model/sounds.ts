// The level's table of sounds.
import type { Level } from 'tilecast';
import { soundsOnMap } from './ids';
import { own, withFields } from './records';
import { namesIn, renamed } from './references';

export type Sounds = NonNullable<Level['sounds']>;

const usedSounds = (level: Level): Set<string> =>
  new Set([...namesIn('level', { sound: level.sound }, 'sound'), ...soundsOnMap(level)]);

/** Adds those of `supply` that the level has come to need. */
export function withSoundsFrom(level: Level, supply: Sounds = {}): Level {
  const spare = Object.entries(supply).filter(([name]) => !own(level.sounds, name));
  const used = spare.length > 0 ? usedSounds(level) : undefined;
  const added = spare.filter(([name]) => used!.has(name));
  return added.length > 0 ? { ...level, sounds: { ...level.sounds, ...Object.fromEntries(added) } } : level;
}

/** Gives a sound another name wherever it is used or, with no name, removes it from everywhere. */
export function renameSound(level: Level, from: string, to: string | undefined): Level {
  const entries = Object.entries(level.sounds ?? {}).flatMap(([name, sound]) =>
    name !== from ? [[name, sound]] : to === undefined ? [] : [[to, sound]],
  );
  const sounds = entries.length > 0 ? Object.fromEntries(entries) : undefined;
  return withFields(renamed('level', level, ['sound'], new Map([[from, to]])), { sounds });
}

export function withoutUnusedSounds(level: Level): Level {
  const used = usedSounds(level);
  const entries = Object.entries(level.sounds ?? {}).filter(([name]) => used.has(name));
  return withFields(level, { sounds: entries.length > 0 ? Object.fromEntries(entries) : undefined });
}
