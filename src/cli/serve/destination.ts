// Decides which file `edit` saves to: never one that was imported, or that a save would lose part of.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, extname, join, parse, resolve as pathOf } from 'node:path';
import { type Level, LIMITS } from 'tilecast';
import { freeName } from '../../editor/model/records';
import { tryJson } from '../../load/load-level';
import { HAS_SCHEME, locate, resolve } from '../../load/locate';
import { objectionTo } from '../../load/reach';
import { textOf } from '../../load/text';
import { type ImportFlags, loadOptions, nameOf } from '../open';
import { rebase, withMedia } from '../sources';
import { lossesIn } from '../losses';
import { sourceReader } from './source';

/** Where the level is saved, and what it starts as if that is not what the file there holds. */
export interface Destination {
  path: string;
  imported?: Level;
  notes: string[];
}

export async function destinationOf(file: string, flags: ImportFlags): Promise<Destination> {
  const isPath = file !== '-' && !HAS_SCHEME.test(file);
  const isJson = extname(file).toLowerCase() === '.json';
  const stats = isPath ? statSync(file, { throwIfNoEntry: false }) : undefined;
  if (isPath && !stats && !isJson) {
    if (extname(file) === '' && !/[/\\]$/.test(file)) return destinationOf(`${file}.json`, flags);
    throw new Error(`${file}: there is no such file. To start a new level, give a name that ends in .json.`);
  }
  if (isPath && isJson && (!stats || (stats.isFile() && stats.size === 0))) return { path: file, notes: [] };

  const { level, url, text, notes } = await sourceReader(file, flags, () => {})().catch((error: Error) => {
    const isBrokenLevel =
      isJson && stats?.isFile() && stats.size <= LIMITS.fileBytes && readFileSync(file).includes('"legend"');
    if (isBrokenLevel)
      error.message += '\nAny unsaved work is safe in the browser, and comes back once the file is mended.';
    throw error;
  });
  const loss = text && lossesIn(text).at(0)?.what;
  if (isPath && text && !loss) return { path: file, notes };
  const { dir, name } = isPath ? parse(file) : { dir: '', name: 'level' };
  // The id marks a saved level as the work on this very map, so that the same command finds it again.
  const id =
    level.id ??
    [isPath ? basename(file) : file === '-' ? digestOf(level) : file, ...[flags.level ?? []].flat()].join(
      '#',
    );
  const isOther = (stem: string): boolean =>
    existsSync(`${stem}.json`) && (pathOf(`${stem}.json`) === pathOf(file) || !isWorkOn(id, `${stem}.json`));
  const path = `${freeName(join(dir, name), isOther)}.json`;
  const source = basename(nameOf(file));
  if (existsSync(path)) {
    const note = `This is your saved work on ${source}. To import it afresh, move ${basename(path)} away.`;
    const saved = await destinationOf(path, flags);
    return { ...saved, notes: [note, ...saved.notes] };
  }
  const options = await loadOptions(flags);
  const imported = withMedia(level, (src) => {
    const image = resolve(src, url);
    const objection = image.protocol === 'file:' && objectionTo(image, url, options);
    if (objection) throw new Error(`${nameOf(file)}: ${src}: cannot be read: ${objection}.`);
    return rebase(src, url, new URL('./', locate(path)));
  });
  const kept = `Saving writes ${basename(path)}, and leaves ${source} as it is.`;
  const lost = loss ? ` The copy loses ${loss}.` : '';
  const other =
    !isJson && parse(path).name !== name
      ? ` If ${name}.json is your earlier work on it, edit that instead.`
      : '';
  return { path, imported: { ...imported, id }, notes: [kept + lost + other, ...notes] };
}

const digestOf = (level: Level): string =>
  createHash('sha256').update(JSON.stringify(level)).digest('hex').slice(0, 12);

function isWorkOn(id: string, path: string): boolean {
  const stats = statSync(path);
  if (!stats.isFile() || stats.size > LIMITS.fileBytes) return false;
  const text = textOf(readFileSync(path)) ?? '';
  const level = tryJson(text) as Partial<Level> | undefined;
  // Work that has been broken by hand is still that work.
  return level ? !!level.legend && level.id === id : text.includes(`"id": ${JSON.stringify(id)}`);
}
