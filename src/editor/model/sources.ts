// The files that textures and sounds come from. An entry of either table may be just its `src`.
import { isColor, type Level } from 'tilecast';
import { mapValues, withFields } from './records';

export type Entry = string | { src?: string };
export type Table = Record<string, Entry>;

/** An entry in full. */
export const entrySpec = <Spec extends { src?: string }>(entry: string | Spec): Spec =>
  typeof entry === 'string' ? ({ src: entry } as Spec) : entry;

/** An entry as briefly as it can be written. */
export const shortest = <Spec extends { src?: string }>(spec: Spec): string | Spec =>
  (Object.keys(spec).length === 1 && spec.src) || spec;

/** The path or URL of its file, if it has one. */
export function fileOf(entry: Entry): string | undefined {
  const { src } = entrySpec(entry);
  return src?.startsWith('data:') || (src !== undefined && !isColor(src)) ? src : undefined;
}

export const withFile = <Given extends Entry>(entry: Given, src: string): Given =>
  (typeof entry === 'string' ? src : { ...(entry as object), src }) as Given;

/** The same level with the `src` of each file in one of its tables changed. */
export function withFiles(
  level: Level,
  table: 'textures' | 'sounds',
  change: (src: string) => string,
): Level {
  const changed = (entry: Entry): Entry => {
    const src = fileOf(entry);
    return src === undefined ? entry : withFile(entry, change(src));
  };
  return withFields(level, { [table]: level[table] && mapValues<Entry, Entry>(level[table], changed) });
}
