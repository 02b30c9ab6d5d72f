// What happens to files that are chosen or dropped: a level is opened, and images become textures.
import { LIMITS, type Texture } from 'tilecast';
import { freeName, own } from '../model/records';
import { imageOf, withImage } from '../model/textures';
import { IN_LEVEL, take } from '../tools/shelves';
import { ask, choose } from '../ui/dialog';
import { chooseFiles } from '../ui/file-input';
import { askToSlice } from '../ui/slicer';
import { byName, type Chosen, isImageFile, levelsAmong, NOT_CHOSEN } from './chosen';
import { dataUrl, pngUrl } from './embed';
import { decode } from './images';
import { openChosen, type Opened } from './open';
import type { Session } from './session';
import { cut } from './sheet';

export async function takeIn(session: Session, files: Chosen): Promise<void> {
  const levels = levelsAmong(files);
  if (levels.length === 0) return addImages(session, [...files.values()].filter(isImageFile));
  const path = levels.length === 1 ? levels[0] : await choose('Open which level?', levels);
  if (path !== undefined) await session.open(() => openWithAllItNeeds(files, path));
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

/** One image may be a sheet to slice. Any that the level names but lacks takes its place. */
export function addImages(session: Session, files: File[], isSheet = false): Promise<void> {
  const { editor, images } = session;
  return session.attempt('The images could not be added', async () => {
    const added = new Map<string, Texture>();
    const add = (stem: string, src: string): unknown =>
      added.set(
        freeName(
          stem,
          (name) => added.has(name) || !!own(editor.level.textures, name) || !!own(editor.art, name),
        ),
        src,
      );
    for (const file of files) {
      if (file.size > LIMITS.fileBytes)
        throw new Error(`${file.name}: this is larger than the limit of ${LIMITS.fileBytes >> 20} MB.`);
      const image = await decode(encodeURIComponent(file.name), async () => file);
      const src = await dataUrl(file);
      const lacking = Object.entries(editor.level.textures ?? {}).filter(([, texture]) => {
        const path = imageOf(texture) ?? '';
        return images.failures.value.has(path) && path.split(/[/\\]/).at(-1) === file.name;
      });
      for (const [name, texture] of lacking) added.set(name, withImage(texture, src));
      if (lacking.length > 0) continue;
      const stem = file.name.replace(/\.\w+$/, '').replace(/^#+/, '') || 'image';
      const mayBeSheet = files.length === 1 && (image.width !== image.height || image.width > 64);
      const slicing = isSheet || mayBeSheet ? await askToSlice(file.name, src, image) : 'whole';
      if (slicing === undefined) return;
      if (slicing === 'whole') add(stem, src);
      else
        for (const [index, slice] of cut(image, slicing).entries())
          add(`${stem}-${index + 1}`, await pngUrl(slice));
    }
    if (added.size === 0) return editor.say('There was no level or image among those files.', true);
    const textures = Object.fromEntries(added);
    await images.load(textures);
    editor.edit('Add images', { ...editor.level, textures: { ...editor.level.textures, ...textures } });
    if (!editor.subject.value) take(editor, IN_LEVEL, [...added.keys()][0]);
    editor.say(added.size === 1 ? 'Added 1 texture.' : `Added ${added.size} textures.`);
  });
}
