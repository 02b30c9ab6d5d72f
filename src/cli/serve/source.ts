// Reads the level that a server was started on.
import { type Level, type LoadOptions } from 'tilecast';
import { Files } from '../../load/files';
import { locate } from '../../load/locate';
import { type ImportFlags, nameOf, openLevel, reader } from '../open';

export interface Source {
  /** Checked only if it was imported. */
  level: Level;
  /** Where its paths start. */
  url: URL;
  /** Set when the file is plain JSON in Tilecast's own format, so that it can be written back with nothing lost. */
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
    noticed(wanted);
    return supply(wanted);
  };
  if (flags.legend && !flags.legend.trimStart().startsWith('{')) noticed(locate(flags.legend));
  return async () => {
    const text = await new Files(url, { read }).text(url, name);
    const value = tryJson(text);
    // Its images are left to the page, which decodes more formats than Node does.
    if (value?.legend) return { level: value, url, text, notes: [] };
    const {
      images: _images,
      source,
      ...level
    } = (await openLevel(file, { ...flags, quiet: true }, read)).level;
    return { level, url: locate(source!.file!), notes: source!.notes };
  };
}

function tryJson(text: string): Level | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
