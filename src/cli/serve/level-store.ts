// A file that `edit` writes, and the folders of its images and sounds.
import { createHash } from 'node:crypto';
import { lstat, readFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { formatLevel, type Level } from 'tilecast';
import { soundType } from '../../audio/formats';
import { ANY_VERSION, CHANGED_ON_DISK, NO_FILE, type Written } from '../../editor/files/protocol';
import { textOf } from '../../load/text';
import { writeOutput } from '../output';
import { withMedia } from '../sources';
import { extensionOf, sourcesIn } from './media';
import { Refusal } from './server';

type Table = 'textures' | 'sounds';

const soundExtensionOf = (bytes: Buffer): string | undefined =>
  soundType(bytes)?.replace('audio/', '').replace('mpeg', 'mp3').replace('mp4', 'm4a');

const versionOf = (content: Buffer | string | undefined): string =>
  content === undefined ? NO_FILE : `"${createHash('sha256').update(content).digest('base64url')}"`;

/** Nothing in it can leave a folder, or trouble a URL or any file system. */
const safeName = (name: string): string =>
  name
    .replace(/[^\p{L}\p{N}_-]+/gu, '-')
    .slice(0, 48)
    .replace(/^(con|prn|aux|nul|com\d|lpt\d|)$/i, '$1-image');

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

export class LevelStore {
  /** The images and sounds that the file itself has held as `data:` URLs, which stay inside it. */
  private readonly inline = new Set<string>();
  private lastWrite: Promise<unknown> = Promise.resolve();

  constructor(readonly path: string) {}

  async read(): Promise<{ text?: string; version: string }> {
    const bytes = await readFile(this.path).catch(unlessMissing);
    const text = (bytes && textOf(bytes)) ?? new TextDecoder().decode(bytes);
    return { text: text.trim() === '' ? undefined : text, version: versionOf(bytes) };
  }

  keepInline(level: Level): void {
    for (const src of [...sourcesIn(level.textures), ...sourcesIn(level.sounds)])
      if (src.startsWith('data:')) this.inline.add(src);
  }

  /** Saves a level if the file is still at `version`. Saves take turns. */
  write(level: Level, version: string): Promise<Written> {
    const written = this.lastWrite.then(() => this.writeNow(level, version));
    this.lastWrite = written.catch(() => {});
    return written;
  }

  private async writeNow(level: Level, version: string): Promise<Written> {
    await this.expect(version);
    const [textures, sounds] = [
      await this.writeFiles(level, 'textures'),
      await this.writeFiles(level, 'sounds'),
    ];
    const formatted = formatLevel(withMedia(level, textures.pathOf, sounds.pathOf));
    // Writing those took time, in which the file may have changed.
    const old = await this.expect(version);
    const text = old?.includes('\r\n') ? formatted.replaceAll('\n', '\r\n') : formatted;
    await writeOutput(this.path, text);
    return { version: versionOf(text), textures: textures.byName, sounds: sounds.byName };
  }

  /** Returns the file's text, if it is at that version. One that was deleted has nothing to lose. */
  private async expect(version: string): Promise<string | undefined> {
    const now = await this.read();
    if (version !== ANY_VERSION && now.version !== version && now.version !== NO_FILE)
      throw new Refusal(CHANGED_ON_DISK, 'The file has changed on disk.');
    return now.text;
  }

  /** Gives a file to each image or sound that is newly inside the level. */
  private async writeFiles(
    level: Level,
    table: Table,
  ): Promise<{ byName: Record<string, string>; pathOf: (src: string) => string }> {
    const [bySource, byName] = [new Map<string, string>(), new Map<string, string>()];
    for (const [name, entry] of Object.entries(level[table] ?? {})) {
      const [src] = sourcesIn({ entry });
      if (!src?.startsWith('data:') || this.inline.has(src)) continue;
      const path = bySource.get(src) ?? (await this.writeFile(table, name, src));
      bySource.set(src, path);
      if (path !== src) byName.set(name, path);
    }
    return { byName: Object.fromEntries(byName), pathOf: (src) => bySource.get(src) ?? src };
  }

  /** Never writes over another file. Returns what the level should call it. */
  private async writeFile(table: Table, name: string, src: string): Promise<string> {
    const bytes = Buffer.from(/^data:[^,]*;base64,(.*)/s.exec(src)?.[1] ?? '', 'base64');
    const [kind, extension] =
      table === 'textures' ? ['images', extensionOf(bytes)] : ['sounds', soundExtensionOf(bytes)];
    if (!extension) return src;
    const { dir, name: stem } = parse(this.path);
    const folder = `${safeName(stem)}-${kind}`;
    if ((await lstat(join(dir, folder)).catch(unlessMissing))?.isDirectory() === false)
      throw new Error(
        `${join(dir, folder)}: the level's ${kind} go here, but it is a link or a file. Move it away.`,
      );
    for (let count = 1; ; count++) {
      const file = `${folder}/${safeName(name)}${count > 1 ? `-${count}` : ''}.${extension}`;
      const path = join(dir, file);
      const existing = await lstat(path).catch(unlessMissing);
      if (!existing) await writeOutput(path, bytes);
      if (!existing || (existing.isFile() && bytes.equals(await readFile(path)))) return file;
    }
  }
}
