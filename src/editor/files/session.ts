// The life of one level in the editor: opening, saving, and following its file.
import { batch, computed, effect, signal } from '@preact/signals';
import { formatLevel, type Level } from 'tilecast';
import { Editor } from '../editor';
import type { Step } from '../model/history';
import { editable } from '../model/read';
import { type Starter, starterLevel } from '../model/starter';
import { fileOf, withFiles } from '../model/sources';
import { type Textures } from '../model/textures';
import { type Tables, tidy } from '../model/tidy';
import { STARTER_ROOMS } from '../tools/brushes';
import { ROOM } from '../tools/paint';
import { SELECT } from '../tools/select';
import { ask, askForText } from '../ui/dialog';
import { ART } from './art';
import { type Draft, Drafts } from './drafts';
import { soundUrl } from './embed';
import { type Home, NOT_RUNNING, offerDownload } from './homes';
import { decode, type ImageStore, MediaStore } from './media';
import type { Opened } from './open';
import { ANY_VERSION, type LevelFile, NO_FILE } from './protocol';
import { followTilesets } from './tilesets';

const levelIn = ({ text, name }: LevelFile): Level | undefined =>
  text === undefined ? undefined : editable(JSON.parse(text), name);

export const stemOf = (name: string): string => name.replace(/\.\w+$/, '');

export class Session {
  readonly editor: Editor;
  readonly images: ImageStore;
  /** Each as a `data:` URL. */
  readonly sounds: MediaStore<string>;
  /** The name of its file, or of the one that it came from. */
  readonly name;
  /** What an importer had to assume. */
  readonly notes;
  /** Whether it has ever been saved. */
  readonly isOnDisk;
  /** The whole tilesets of a map that was opened here, whose textures hold only their own pixels. */
  private readonly openedTiles = signal<Textures>({});
  /** The level as it was begun here. Until it is edited, another starter can take its place. */
  readonly untouched = signal<Level | undefined>(undefined);
  /** The step at which the level was last saved. */
  private readonly savedAt = signal<Step | undefined>(undefined);
  private readonly hasEdits = computed(() => this.editor.history.last.value !== this.savedAt.value);
  /** What has become of the file, if it no longer holds what was last saved or loaded here. */
  private readonly mismatch = signal<string | undefined>(undefined);
  /** Why the file cannot be reached, while it cannot. */
  private readonly outage = signal<string | undefined>(undefined);
  readonly trouble = computed(() => this.outage.value ?? this.mismatch.value);
  readonly isDirty = computed(() => this.hasEdits.value || this.mismatch.value !== undefined);
  /** What the opened files had, none of which is tidied away. Undo may lead back to any of them. */
  private kept: Tables = { legend: {} };
  private version: string;
  /** Saves and reloads wait their turn, so that each sees the version that the one before left. */
  private queue = Promise.resolve();

  private constructor(
    readonly home: Home,
    readonly file: LevelFile,
    readonly drafts: Drafts,
  ) {
    const given = levelIn(file);
    if (given) this.keep(given);
    this.version = file.version;
    this.name = signal(file.name);
    this.notes = signal(file.notes);
    this.isOnDisk = signal(file.version !== NO_FILE);
    const level = given ?? starterLevel(stemOf(file.name), ART);
    this.editor = new Editor(level, ART, given ? SELECT : ROOM);
    if (!given) this.untouched.value = level;
    this.images = new MediaStore((src) => decode(src, home.readImage));
    this.sounds = new MediaStore((src) => soundUrl(src, home.readSound));
  }

  static async start(home: Home, name?: string): Promise<Session> {
    const [file, drafts] = [await home.read(name), new Drafts()];
    const draft = await drafts.open(file.place);
    if (file.fault && !draft) throw new Error(`${file.fault}\n\nMend the file, then reload this page.`);
    const session = new Session(home, file, drafts);
    const { editor, images } = session;
    if (draft) session.restore(draft);
    if (home.hasFile) session.compareWith(file);
    drafts.follow(() => session.draft());
    await Promise.all([images.load(ART), images.load(editor.level.textures)]);
    effect(() => void session.loadMedia());
    followTilesets(editor, images, session.openedTiles);
    home.watch?.((what) => {
      if (what === 'stopped') session.outage.value = NOT_RUNNING;
      else if (what === 'image') void session.loadMedia(true);
      else void session.inTurn(() => session.follow());
    });
    addEventListener(
      'beforeunload',
      (event) => drafts.isBehind && session.isDirty.value && event.preventDefault(),
    );
    return session;
  }

  /** Runs a task, and shows the user why if it fails. */
  async attempt(failure: string, task: () => Promise<unknown>): Promise<void> {
    try {
      await task();
    } catch (error) {
      await ask(failure, (error as Error).message, ['Close']);
    }
  }

  /** Without the tiles and stock art that were tried and then painted over. */
  tidied(): Level {
    return tidy(this.editor.level, this.kept, this.editor.supply.value);
  }

  /** As a save would write it: an image or sound that has been given a file is named by its path. */
  asSaved(): Level {
    return this.withPaths(this.tidied());
  }

  save(): Promise<void> {
    const name = this.name.value;
    return this.saving(async () => {
      if (await this.write(this.home.hasFile ? name : `${stemOf(name)}.json`, this.version)) return;
      const choice = await ask(
        `${name} has changed on disk`,
        'Something else wrote to it after it was opened here. If you load that version, Undo brings yours back.',
        ['Cancel', 'Load that version', 'Overwrite it'],
      );
      if (choice === 'Overwrite it') await this.write(name, ANY_VERSION);
      if (choice === 'Load that version') this.load(await this.home.read(name));
    });
  }

  async saveAs(): Promise<void> {
    const typed = await askForText('Save as', 'File name', `${stemOf(this.name.value)}-2.json`, 'Save it');
    if (typed === undefined) return;
    const name = /\.json$/i.test(typed) ? typed : `${typed}.json`;
    await this.saving(async () => {
      const { version, place } = await this.home.read(name);
      const mayWrite =
        version === NO_FILE ||
        (await ask(`Replace ${name}?`, 'A level of that name exists.', ['Cancel', 'Replace'])) === 'Replace';
      if (!mayWrite) return;
      // Saved games know a level by its id, and the copy is another level.
      const { level } = this.editor;
      if (level.id !== undefined && name !== this.name.value)
        this.editor.edit('Change the id', { ...level, id: stemOf(name) });
      if (!(await this.write(name, version))) throw new Error(`${name} has just changed on disk. Try again.`);
      this.name.value = name;
      if (!this.home.hasFile) return;
      history.replaceState(null, '', `?${new URLSearchParams({ file: name })}`);
      await this.drafts.open(place, true);
    });
  }

  downloadCopy(): void {
    offerDownload(`${stemOf(this.name.value)}.json`, formatLevel(this.asSaved()));
  }

  /** Puts another level in the place of this one. */
  open(read: () => Promise<Opened | undefined>): Promise<void> {
    return this.attempt('The level could not be opened', async () => {
      const opened = await read();
      if (!opened || !(await this.mayReplace(opened.name))) return;
      const { level, notes, name, tiles } = opened;
      await Promise.all([this.images.load(level.textures), this.images.load(tiles)]);
      this.openedTiles.value = tiles;
      this.editor.choose(SELECT);
      this.keep(level);
      this.editor.replace('Open', level);
      this.notes.value = notes;
      if (!this.home.hasFile) [this.name.value, this.savedAt.value] = [name, this.editor.history.last.value];
      this.editor.say(`Opened ${name}. Undo brings back the last level.`);
    });
  }

  async startAfresh(): Promise<void> {
    if (!(await this.mayReplace('a new level'))) return;
    this.notes.value = [];
    this.name.value = this.file.name;
    this.begin('Street');
    this.editor.say('Started a new level. Undo brings back the last one.');
  }

  begin(starter: Starter): void {
    const { editor } = this;
    editor.replace('New', starterLevel(stemOf(this.name.value), ART, starter));
    editor.setBrush('room', STARTER_ROOMS[starter]);
    editor.choose(ROOM);
    this.untouched.value = editor.level;
  }

  private get stores(): ['textures' | 'sounds', MediaStore<unknown>][] {
    return [
      ['textures', this.images],
      ['sounds', this.sounds],
    ];
  }

  private loadMedia(again = false): Promise<unknown> {
    return Promise.all(this.stores.map(([table, store]) => store.load(this.editor.level[table], again)));
  }

  private withPaths(level: Level): Level {
    return this.stores.reduce(
      (next, [table, store]) => withFiles(next, table, (src) => store.pathOf(src)),
      level,
    );
  }

  private async mayReplace(other: string): Promise<boolean> {
    const { hasFile } = this.home;
    if (!hasFile && !this.isDirty.value) return true;
    const risk = hasFile
      ? `Saving will then write it over ${this.name.value}.`
      : 'Your changes here are not saved.';
    return (
      (await ask(`Replace ${this.name.value} with ${other}?`, risk, ['Cancel', 'Replace'])) === 'Replace'
    );
  }

  private keep({ legend, textures }: Tables): void {
    this.kept = {
      legend: { ...this.kept.legend, ...legend },
      textures: { ...this.kept.textures, ...textures },
    };
  }

  private inTurn(task: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(task));
  }

  private saving(task: () => Promise<void>): Promise<void> {
    return this.inTurn(() =>
      task().catch(async (error: Error) => {
        const choice = await ask('The level was not saved', error.message, ['Close', 'Download a copy']);
        if (choice === 'Download a copy') this.downloadCopy();
      }),
    );
  }

  /** Returns false if the file is not at that version. */
  private async write(name: string, version: string): Promise<boolean> {
    const { editor, home } = this;
    const [step, level] = [editor.history.last.value, editor.level];
    const written = await home.write(this.asSaved(), version, name);
    if (!written) return false;
    for (const [table, store] of this.stores)
      for (const [entry, path] of Object.entries(written[table]))
        store.keepIn(fileOf(level[table]![entry])!, path);
    this.settleAt(written.version, step);
    editor.say(
      home.hasFile ? `Saved ${name}.` : 'Downloaded the level, with its images and sounds inside it.',
    );
    return true;
  }

  /** The file, at that version, now holds the level as it was at that step. */
  private settleAt(version: string, step: Step | undefined): void {
    this.version = version;
    batch(() => {
      this.savedAt.value = step;
      this.isOnDisk.value = true;
      this.mismatch.value = undefined;
    });
  }

  private async follow(): Promise<void> {
    try {
      this.compareWith(await this.home.read(this.name.value));
      this.outage.value = undefined;
    } catch (error) {
      this.outage.value = (error as Error).message;
      return;
    }
    // The server gives out only the files that the level on disk names, which may now be more.
    if (this.stores.some(([, store]) => store.failures.value.size > 0)) await this.loadMedia(true);
  }

  /** Takes up a change on disk, unless that would displace work here. */
  private compareWith(file: LevelFile): void {
    const { name, version, text, fault } = file;
    if (version === this.version && !fault) this.mismatch.value = undefined;
    else if (version === NO_FILE) this.mismatch.value = `${name} is no longer on disk. Save writes it again.`;
    else if (text === undefined) this.mismatch.value = fault ?? `${name} is now empty.`;
    else if (!this.hasEdits.value && !this.editor.isDragging) this.load(file);
    else this.mismatch.value = `${name} has changed on disk. Save will ask which version to keep.`;
  }

  private load(file: LevelFile): void {
    const level = levelIn(file);
    if (!level) throw new Error(file.fault ?? `${file.name} holds no level now.`);
    this.keep(level);
    this.editor.adopt('Load from disk', level);
    this.settleAt(file.version, this.editor.history.last.value);
    this.editor.say(`Loaded ${file.name}, which changed on disk.`);
  }

  /** A level that has no file is kept even once it is saved, to be there on the next visit. */
  private draft(): Draft | undefined {
    const { level, history } = this.editor;
    const isKeptElsewhere = this.home.hasFile ? this.mismatch.value === undefined : !history.last.value;
    if (!this.hasEdits.value && isKeptElsewhere) return undefined;
    return {
      level: this.withPaths(level),
      kept: this.kept,
      name: this.name.value,
      version: this.version,
      isSaved: !this.hasEdits.value,
    };
  }

  private restore({ level, kept, name, version, isSaved }: Draft): void {
    const { editor, home, file } = this;
    // A sound file is at least as new as a draft that has no edits.
    if (isSaved && file.version !== NO_FILE && file.text !== undefined) return;
    editor.replace('Restore unsaved work', level);
    this.keep(kept);
    if (!home.hasFile) this.name.value = name;
    if (isSaved) this.savedAt.value = editor.history.last.value;
    // If the file has changed since, saving must ask.
    if (this.hasEdits.value || file.text === undefined || file.version === NO_FILE) this.version = version;
    if (this.hasEdits.value) editor.say('Restored your unsaved work.');
  }
}
