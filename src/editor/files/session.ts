// The life of one level in the editor: opening, drafts, saving and exporting.
import { computed, effect, signal } from '@preact/signals';
import { type Level, loadLevel } from 'tilecast';
import { Editor } from '../editor';
import type { Step } from '../model/history';
import { editable } from '../model/read';
import { starterLevel } from '../model/starter';
import { type Tables, tidy } from '../model/tidy';
// oxlint-disable-next-line import/default -- the build turns the module into its URL
import playerUrl from '../player/main.ts?standalone';
import { playerPage } from '../player/page';
import { ROOM } from '../tools/paint';
import { SELECT } from '../tools/select';
import { ask } from '../ui/dialog';
import { ART } from './art';
import { type Draft, DraftSlot } from './drafts';
import { embedImages } from './embed';
import { type Home, offerDownload } from './homes';
import { download, ImageStore } from './images';
import type { Opened } from './open';
import { ANY_VERSION, type Changed, type LevelFile, NO_FILE } from './protocol';

const levelIn = ({ text, name }: LevelFile): Level | undefined =>
  text === undefined ? undefined : editable(JSON.parse(text), name);

const stemOf = (name: string): string => name.replace(/\.\w+$/, '');

export class Session {
  readonly editor: Editor;
  readonly images: ImageStore;
  /** The name of its file, or of the one that it came from. */
  readonly name;
  /** What an importer had to assume. */
  readonly notes;
  /** Whether it has ever been saved. */
  readonly isOnDisk;
  /** The step at which the level was last saved. */
  private readonly savedAt = signal<Step | undefined>(undefined);
  readonly isDirty = computed(() => this.editor.history.last.value !== this.savedAt.value);
  /** What the opened files had, none of which is tidied away. Undo may lead back to any of them. */
  private kept: Tables = { legend: {} };
  private version: string;
  /** Saves and reloads wait their turn, so that each sees the version that the one before left. */
  private queue = Promise.resolve();
  private isDraftBehind = false;

  private constructor(
    readonly home: Home,
    readonly file: LevelFile,
  ) {
    const given = levelIn(file);
    if (given) this.keep(given);
    this.version = file.version;
    this.name = signal(file.name);
    this.notes = signal(file.notes);
    this.isOnDisk = signal(file.version !== NO_FILE);
    const level = given ?? starterLevel(stemOf(file.name), ART);
    this.editor = new Editor(level, ART, given ? SELECT : ROOM);
    this.images = new ImageStore(home.readImage);
  }

  static async start(home: Home): Promise<Session> {
    const session = new Session(home, await home.read());
    const { editor, images } = session;
    await session.keepDrafts().catch((error: Error) => session.warnOfDrafts(error));
    await Promise.all([images.load(ART), images.load(editor.level.textures)]);
    effect(() => void images.load(editor.level.textures));
    // A file that is half written cannot be read, but the rest of the writing is another change.
    home.watch?.((what) => void session.inTurn(() => session.follow(what).catch(() => {})));
    addEventListener(
      'beforeunload',
      (event) => session.isDraftBehind && session.isDirty.value && event.preventDefault(),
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

  save(): Promise<void> {
    return this.inTurn(() => this.attempt('The level was not saved', () => this.write(this.version)));
  }

  exportPage(): Promise<void> {
    return this.attempt('The level was not exported', async () => {
      const level = await embedImages(this.tidied(), this.home.readImage);
      // A page that cannot play is no use, so the level must load with nothing but itself.
      await loadLevel(level, { read: () => Promise.reject(new Error('it is missing')) });
      offerDownload(
        `${stemOf(this.name.value)}.html`,
        playerPage(await (await download(playerUrl)).text(), level),
      );
      this.editor.say('Exported one HTML file that plays anywhere.');
    });
  }

  /** Puts another level in the place of this one. */
  open(read: () => Promise<Opened | undefined>): Promise<void> {
    return this.attempt('The level could not be opened', async () => {
      const opened = await read();
      if (!opened || !(await this.mayReplace(opened.name))) return;
      const { level, notes, name } = opened;
      await this.images.load(level.textures);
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
    this.editor.replace('New', starterLevel(stemOf(this.file.name), ART));
    this.editor.choose(ROOM);
    this.editor.say('Started a new level. Undo brings back the last one.');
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

  private tidied(): Level {
    return tidy(this.editor.level, this.kept, ART);
  }

  private inTurn(task: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(task));
  }

  private async write(version: string): Promise<void> {
    const { editor, home, file } = this;
    const step = editor.history.last.value;
    const written = await home.write(this.tidied(), version, `${stemOf(this.name.value)}.json`);
    if (written === undefined) return this.resolveConflict();
    this.version = written;
    this.savedAt.value = step;
    this.isOnDisk.value = true;
    editor.say(home.hasFile ? `Saved ${file.name}.` : 'Downloaded the level, with its images inside it.');
  }

  private async resolveConflict(): Promise<void> {
    const choice = await ask(
      `${this.file.name} has changed on disk`,
      'Something else wrote to it after it was opened here. If you load that version, Undo brings yours back.',
      ['Cancel', 'Load that version', 'Overwrite it'],
    );
    if (choice === 'Overwrite it') await this.write(ANY_VERSION);
    if (choice === 'Load that version') await this.load(await this.home.read());
  }

  /** Takes up changes on disk, unless that would displace work here. */
  private async follow(what: Changed): Promise<void> {
    if (what === 'image') return this.images.load(this.editor.level.textures, true);
    const file = await this.home.read();
    if (file.version !== this.version && !this.isDirty.value && !this.editor.isDragging)
      await this.load(file);
    // The server gives out only the images that the file names, which may now be more.
    else if (this.images.failures.value.size > 0) await this.follow('image');
  }

  private async load(file: LevelFile): Promise<void> {
    const level = levelIn(file);
    if (!level) throw new Error(`${file.name} is no longer there.`);
    this.keep(level);
    this.version = file.version;
    this.editor.edit('Load from disk', level);
    this.savedAt.value = this.editor.history.last.value;
    this.editor.say(`Loaded ${file.name}, which changed on disk.`);
  }

  private async keepDrafts(): Promise<void> {
    const slot = await DraftSlot.claim(this.file.place);
    const left = await slot.read();
    if (left) this.restore(left);
    effect(() => {
      const { level } = this.editor;
      this.isDraftBehind = true;
      slot.write(this.draft()).then(
        () => (this.isDraftBehind = level !== this.editor.level),
        (error: Error) => this.warnOfDrafts(error),
      );
    });
  }

  /** A level that has no file is kept even once it is saved, to be there on the next visit. */
  private draft(): Draft | undefined {
    const { level, history } = this.editor;
    const isSaved = history.last.value === this.savedAt.value;
    if (isSaved && (this.home.hasFile || !history.last.value)) return undefined;
    return { level, kept: this.kept, name: this.name.value, version: this.version, isSaved };
  }

  private restore({ level, kept, name, version, isSaved }: Draft): void {
    const { editor } = this;
    editor.replace('Restore unsaved work', level);
    this.keep(kept);
    if (!this.home.hasFile) this.name.value = name;
    if (isSaved) this.savedAt.value = editor.history.last.value;
    if (!this.isDirty.value) return;
    // If the file has changed since, saving must ask.
    this.version = version;
    editor.say('Restored your unsaved work.');
  }

  private warnOfDrafts(error: Error): void {
    this.isDraftBehind = true;
    this.editor.say(`This browser is not keeping unsaved work (${error.message}). Save often.`, true);
  }
}
