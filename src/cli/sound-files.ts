import type { Finding, LoadedLevel, LoadOptions } from 'tilecast';
import { NOT_A_SOUND, soundType } from '../audio/formats';
import { Files } from '../load/files';
import { locate, resolve } from '../load/locate';

/** The sound files that cannot be read, or hold no sound. Loading a level leaves them unread. */
export async function soundFileWarnings(level: LoadedLevel, options: LoadOptions): Promise<Finding[]> {
  const files = new Files(locate(level.source!.file!), options);
  const found: Finding[] = [];
  for (const [key, sound] of Object.entries(level.sounds ?? {})) {
    const src = typeof sound === 'string' ? sound : sound.src;
    const name = src.startsWith('data:') ? 'the embedded sound' : src;
    try {
      if (!soundType(await files.bytes(resolve(src, files.url), name)))
        throw new Error(`${name}: ${NOT_A_SOUND}.`);
    } catch (error) {
      found.push({ path: ['sounds', key], message: (error as Error).message });
    }
  }
  return found;
}
