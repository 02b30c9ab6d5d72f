// The levels that one leads to. They are given to the loader from memory, under flat names.
import type { Level } from 'tilecast';
import { namesIn, rewritten } from '../model/references';
import { stripped } from '../model/tidy';
import { packedName } from '../player/pack';
import { ask } from '../ui/dialog';
import { chooseFiles } from '../ui/file-input';
import { byName, levelsAmong } from './chosen';
import { embedFiles } from './embed';
import { isOnWeb } from './homes';
import { openChosen } from './open';
import type { Session } from './session';

const tidyPath = (path: string): string => path.replace(/^(\.\/)+/, '');

/** Those on the web stay where they are. */
export const linksOf = (level: Level): string[] =>
  namesIn('level', level, 'level')
    .filter((path) => !isOnWeb(path))
    .map(tidyPath);

/** It gets an id, by which a journey knows it again however it was loaded. */
export const packed = (level: Level, path: string): Level =>
  rewritten('level', { id: path, ...level }, (role, link) =>
    role === 'level' && !isOnWeb(link as string) ? packedName(tidyPath(link as string)) : link,
  );

/** A level by its path from the one being edited, with the images and sounds that it uses inside it. */
export async function wholeLevel(session: Session, path: string): Promise<Level> {
  const { home } = session;
  const level = path === session.name.value ? session.asSaved() : await (home.readLevel ?? askFor)(path);
  return embedFiles(stripped(level), home.readImage, home.readSound);
}

/** A static page cannot see what lies beside the file that it opened. */
async function askFor(path: string): Promise<Level> {
  const text = `This level leads to ${path}. Choose that file, along with any images and sounds that it needs.`;
  const choice = await ask('Another level is needed', text, ['Cancel', 'Choose it…']);
  const files = byName(choice === 'Choose it…' ? await chooseFiles() : []);
  const levels = levelsAmong(files);
  const name = levels.find((other) => path.endsWith(other)) ?? levels[0];
  const opened = name === undefined ? undefined : await openChosen(files, name);
  if (!opened) throw new Error(`${path}: it was not chosen.`);
  return opened.level;
}
