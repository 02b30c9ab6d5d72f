// The levels that a served level leads to.
import { fileURLToPath } from 'node:url';
import type { Level, LoadOptions } from 'tilecast';
import { editable } from '../../editor/model/read';
import { namesIn, rewritten } from '../../editor/model/references';
import { HAS_SCHEME, resolve } from '../../load/locate';
import { objectionTo } from '../../load/reach';
import type { ImportFlags } from '../open';
import { rebase, withMedia } from '../sources';
import { Refusal } from './server';
import { sourceReader } from './source';

/** Reads the levels that are named by one that has been served, and no others. */
export class LinkedLevels {
  private readonly named = new Set<string>();

  constructor(
    /** Of the first level. Every path that is given out or asked for starts there. */
    private readonly from: URL,
    private readonly flags: ImportFlags,
    private readonly options: LoadOptions,
  ) {}

  allow(level: Level): void {
    for (const path of namesIn('level', level, 'level')) this.allowPath(path);
  }

  allowPath(path: string): void {
    if (!HAS_SCHEME.test(path)) this.named.add(resolve(path, this.from).href);
  }

  /** A level in any format, with its paths made to start where the first level's do. */
  async read(path: string): Promise<Level> {
    const url = resolve(path, this.from);
    if (!this.named.has(url.href))
      throw new Refusal(404, `${path}: no level on disk leads to it. Save, and try again.`);
    const objection = objectionTo(url, this.from, this.options);
    if (objection) throw new Refusal(403, `${path}: cannot be read: ${objection}.`);
    // How the first level was imported says nothing about the others.
    const { root, network, timeout } = this.flags;
    const source = await sourceReader(fileURLToPath(url), { root, network, timeout }, () => {})();
    const moved = (src: string): string => rebase(src, source.url, new URL('./', this.from));
    const level = rewritten('level', withMedia(editable(source.level, path), moved), (role, link) =>
      role === 'level' ? moved(link as string) : link,
    );
    this.allow(level);
    return level;
  }
}
