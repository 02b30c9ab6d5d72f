// The levels that one `edit` command may read and write: the one that it was started on, and those beside it.
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { type Level, LIMITS } from 'tilecast';
import type { LevelFile, LevelQuery, Neighbour, Written } from '../../editor/files/protocol';
import { editable } from '../../editor/model/read';
import { tryJson } from '../../load/load-level';
import { locate } from '../../load/locate';
import type { Changes } from './changes';
import type { Destination } from './destination';
import type { LevelMedia } from './media';
import { LevelStore } from './level-store';
import type { LinkedLevels } from './linked';
import { lossesIn } from '../losses';
import { Refusal } from './server';

/** A name with no folder in it, which every file system can hold. */
const PLAIN_NAME = /^[^.\p{Cc}/\\:*?"<>|][^\p{Cc}/\\:*?"<>|]*\.json$/iu;

export class Workshop {
  readonly place: string;
  private readonly name: string;
  private readonly stores = new Map<string, LevelStore>();

  constructor(
    private readonly destination: Destination,
    private readonly media: LevelMedia,
    private readonly linked: LinkedLevels,
    private readonly changes: Changes,
  ) {
    this.place = locate(destination.path).href;
    this.name = basename(destination.path);
  }

  /** Refuses a page that was opened on another level, by an earlier command at this address. */
  admit({ from = this.place }: LevelQuery): void {
    if (from === this.place) return;
    const theirs = decodeURIComponent(basename(from));
    throw new Refusal(
      409,
      `This page was opened on ${theirs}, but its address now serves ${this.destination.path}. ` +
        'To save here, start “tilecast edit” on the first level again, with the same port.',
    );
  }

  async describe(name = this.name): Promise<LevelFile> {
    const store = await this.storeOf(name);
    const { imported, notes = [] } = name === this.name ? this.destination : {};
    const { text: saved, version } = await store.read();
    const file = { name, place: locate(store.path).href, version, notes };
    const text = saved ?? (imported && JSON.stringify(imported));
    if (text === undefined) return file;
    try {
      const level = editable(saved ? parseWhole(saved, name) : imported, name);
      this.media.allow(level, locate(store.path));
      this.linked.allow(level);
      // What an importer drew itself is better off in files.
      if (saved) store.keepInline(level);
      return { ...file, text };
    } catch (error) {
      return { ...file, fault: (error as Error).message };
    }
  }

  async write(level: Level, version: string, name = this.name): Promise<Written> {
    const written = await (await this.storeOf(name)).write(level, version);
    // The images that have just been written are served and watched from now on.
    await this.describe(name);
    return written;
  }

  /** A level that one of these leads to, or may come to. */
  async linkedLevel(path: string): Promise<Level> {
    if (PLAIN_NAME.test(path))
      await this.storeOf(path).then(
        () => this.linked.allowPath(path),
        () => {},
      );
    const level = await this.linked.read(path);
    this.media.allow(level, locate(this.destination.path));
    return level;
  }

  /** The Tilecast levels in the same folder. */
  async neighbours(): Promise<Neighbour[]> {
    const folder = dirname(this.destination.path);
    const found: Neighbour[] = [];
    for (const entry of await readdir(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      if (!entry.isFile() || !PLAIN_NAME.test(entry.name) || (await stat(path)).size > LIMITS.fileBytes)
        continue;
      const { text = '' } = await new LevelStore(path).read();
      const { legend, starts } = Object(text.includes('"legend"') && tryJson(text)) as Partial<Level>;
      if (legend) found.push({ name: entry.name, starts: Object.keys(starts ?? {}) });
    }
    return found;
  }

  private async storeOf(name: string): Promise<LevelStore> {
    const known = this.stores.get(name);
    if (known) return known;
    const { path } = this.destination;
    const store = new LevelStore(name === this.name ? path : join(dirname(path), name));
    if (name !== this.name) {
      if (!PLAIN_NAME.test(name))
        throw new Refusal(400, `${name}: give a plain name that ends in .json. It goes beside ${this.name}.`);
      const { text } = await store.read();
      if (text !== undefined && !Object(tryJson(text)).legend)
        throw new Refusal(403, `${name}: this file is not a Tilecast level. Choose another name.`);
    }
    this.changes.watch(locate(store.path));
    if (!this.stores.has(name)) this.stores.set(name, store);
    return this.stores.get(name)!;
  }
}

/** The file may have changed, since the start, into one that cannot be written back. */
function parseWhole(text: string, name: string): unknown {
  const loss = lossesIn(text).at(0)?.what;
  if (loss)
    throw new Error(`${name}: saving would lose ${loss}. Take it out, or start again to edit a copy.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`${name}: this is not JSON: ${(error as Error).message}.`, { cause: error });
  }
}
