// Reads the level that a server was started on.
import type { Level, LoadOptions } from 'tilecast';
import { Files } from '../../load/files';
import { tryJson } from '../../load/load-level';
import { locate } from '../../load/locate';
import { objectionTo } from '../../load/reach';
import { textOf } from '../../load/text';
import { type ImportFlags, isInline, nameOf, openLevel, reader } from '../open';

export interface Source {
  /** Checked only if it was imported. */
  level: Level;
  /** Where its paths start. */
  url: URL;
  /** Set when the file is plain JSON in Tilecast's own format. */
  text?: string;
  notes: string[];
}

/** Returns what reads the level afresh. `noticed` hears of each file that it is made from. */
export function sourceReader(
  file: string,
  flags: ImportFlags,
  noticed: (url: URL) => void,
): () => Promise<Source> {
  const name = nameOf(file);
  const url = locate(name);
  const supply = reader(file);
  const read: LoadOptions['read'] = (wanted) => {
    if (!objectionTo(wanted, url, { root: flags.root })) noticed(wanted);
    return supply(wanted);
  };
  if (flags.legend && !isInline(flags.legend)) noticed(locate(flags.legend));
  return async () => {
    const files = new Files(url, { read, timeout: flags.timeout });
    const text = textOf(await files.bytes(url, name));
    const value = tryJson(text ?? '') as Level | undefined;
    // Its images are left to the page, which decodes more formats than Node does.
    if (value?.legend) return { level: value, url: files.url, text, notes: [] };
    const {
      images: _images,
      source,
      ...level
    } = (await openLevel(file, { ...flags, quiet: true }, read)).level;
    return { level, url: locate(source!.file!), notes: source!.notes };
  };
}
