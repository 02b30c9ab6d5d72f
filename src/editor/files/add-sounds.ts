// Makes sounds of the files that are chosen or dropped.
import { LIMITS } from 'tilecast';
import { freeName, own } from '../model/records';
import { ask } from '../ui/dialog';
import { dataUrl } from './embed';
import type { Session } from './session';

/** Returns their names. A file that this browser cannot play stops none of the others. */
export async function addSounds({ editor }: Session, files: File[]): Promise<string[]> {
  const added = new Map<string, string>();
  const faults: string[] = [];
  for (const file of files) {
    try {
      if (file.size > LIMITS.fileBytes) throw new Error(`it is over ${LIMITS.fileBytes >> 20} MB`);
      await new OfflineAudioContext(1, 1, 8000).decodeAudioData(await file.arrayBuffer());
      const stem = file.name.replace(/\.\w+$/, '') || 'sound';
      added.set(
        freeName(stem, (name) => added.has(name) || !!own(editor.level.sounds, name)),
        await dataUrl(file),
      );
    } catch (error) {
      faults.push(`${file.name}: this cannot be played (${(error as Error).message}).`);
    }
  }
  if (added.size > 0) {
    editor.edit('Add sounds', {
      ...editor.level,
      sounds: { ...editor.level.sounds, ...Object.fromEntries(added) },
    });
    editor.say(added.size === 1 ? 'Added 1 sound.' : `Added ${added.size} sounds.`);
  }
  if (faults.length > 0)
    void ask(`${faults.length} of ${files.length} sounds could not be added`, faults.join('\n'), ['Close']);
  return [...added.keys()];
}
