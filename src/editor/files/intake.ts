// What happens to files that are chosen or dropped: a level is opened, and images and sounds join this one.
import { ask, choose } from '../ui/dialog';
import { chooseFiles } from '../ui/file-input';
import { addImages } from './add-images';
import { addSounds } from './add-sounds';
import { byName, type Chosen, isImageFile, isSoundFile, levelsAmong, NOT_CHOSEN } from './chosen';
import { openChosen, type Opened } from './open';
import type { Session } from './session';

export async function takeIn(session: Session, files: Chosen): Promise<void> {
  const levels = levelsAmong(files);
  const images = [...files.values()].filter(isImageFile);
  const sounds = [...files.values()].filter(isSoundFile);
  async function addAll(): Promise<void> {
    if (images.length > 0 || sounds.length === 0) await addImages(session, images);
    await addSounds(session, sounds);
  }
  if (levels.length === 0) return addAll();
  const path = levels.length === 1 ? levels[0] : await choose('Open which level?', levels);
  if (path === undefined) return;
  await session.open(() =>
    openWithAllItNeeds(files, path).catch(async (error: Error) => {
      if (images.length + sounds.length === 0) throw error;
      // A pack of art often comes with JSON of its own.
      const choice = await ask('The level could not be opened', error.message, [
        'Close',
        'Add the other files',
      ]);
      if (choice === 'Add the other files') await addAll();
      return undefined;
    }),
  );
}

/** A map's images often lie in another folder, out of reach of one choice of files. */
async function openWithAllItNeeds(files: Chosen, path: string): Promise<Opened | undefined> {
  let opened: Opened | undefined;
  let lack: string;
  try {
    opened = await openChosen(files, path);
    if (!opened?.missing.length) return opened;
    const [first, ...others] = opened.missing;
    lack = `${opened.name} also needs ${first}${others.length > 0 ? ` and ${others.length} more` : ''}.`;
  } catch (error) {
    lack = (error as Error).message;
    if (!lack.includes(NOT_CHOSEN)) throw error;
  }
  const choices = ['Cancel', ...(opened ? ['Open without them'] : []), 'Choose them…'];
  const choice = await ask('The level needs more files', lack, choices);
  if (choice === 'Open without them') return opened;
  const more = choice === 'Choose them…' ? await chooseFiles() : [];
  return more.length > 0 ? openWithAllItNeeds(new Map([...files, ...byName(more)]), path) : undefined;
}
