// Checks the level after each edit, off the main thread.
import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { CheckResult, Finding, Level, Place } from 'tilecast';
import type { Editor } from '../editor';
import type { MediaStore } from '../files/media';
import type { Session } from '../files/session';
import { forEachCellOf } from '../model/grid';
import { own } from '../model/records';
import { valueAt } from '../model/references';
import { storeyOf } from '../model/storeys';
import { fileOf } from '../model/sources';
import { cellRef, LISTS, PLAYER, type Ref, specOf } from '../model/things';
import { dependOn } from '../reactive';
import { SELECT } from '../tools/select';
import type { Images } from '../view/preview';
import type { CheckRequest } from './check.worker';

export interface Problem extends Finding {
  isError: boolean;
}

/** A check of a large map takes a while, so it waits for a pause in the work. */
const PAUSE_MILLISECONDS = 200;

/** What `tilecast check` would find in the level if it were saved now. */
export function watchProblems(session: Session): ReadonlySignal<Problem[]> {
  const { editor, images } = session;
  const worker = new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' });
  const result = signal<CheckResult>({ errors: [], warnings: [] });
  let sent: { level?: Level; images: Images } = { images: {} };
  let isBusy = false;
  const isStale = (): boolean => sent.level !== editor.level || sent.images !== images.decoded.value;
  function check(): void {
    if (isBusy || !isStale()) return;
    const decoded = images.decoded.value;
    const news = Object.entries(decoded).filter(([src, image]) => own(sent.images, src) !== image);
    worker.postMessage({ level: session.tidied(), images: Object.fromEntries(news) } satisfies CheckRequest);
    [sent, isBusy] = [{ level: editor.level, images: decoded }, true];
  }
  worker.addEventListener('message', ({ data }: MessageEvent<CheckResult>) => {
    isBusy = false;
    if (isStale()) check();
    else result.value = data;
  });
  check();
  effect(() => {
    dependOn(editor.history.committed, images.decoded);
    const timer = setTimeout(check, PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  });

  return computed(() => {
    const unreadable = (table: 'textures' | 'sounds', { failures }: MediaStore<unknown>): Finding[] =>
      Object.entries(editor.level[table] ?? {}).flatMap(([name, entry]) => {
        const message = failures.value.get(fileOf(entry) ?? '');
        return message ? { path: [table, name], message } : [];
      });
    return [
      ...[...result.value.errors, ...unreadable('textures', images)].map((finding) => ({
        ...finding,
        isError: true,
      })),
      ...[...result.value.warnings, ...unreadable('sounds', session.sounds)].map((finding) => ({
        ...finding,
        isError: false,
      })),
    ];
  });
}

function subjectOf(level: Level, finding: Finding): Ref | undefined {
  const [field, index] = finding.path;
  const list = LISTS.find((name) => name === field);
  if (list && typeof index === 'number') return { list, index };
  if (field === 'starts') return { list: field, index: Object.keys(level.starts ?? {}).indexOf(`${index}`) };
  if (field === 'player') return PLAYER;
  let at: Place | undefined = finding.at && { ...finding.at, storey: storeyOfFinding(level, finding) };
  if (field === 'legend' && !at) forEachCellOf(level, new Set([`${index}`]), (cell) => (at ??= cell));
  return at && cellRef(at);
}

export function storeyOfFinding(level: Level, { path }: Finding): number {
  if (path[0] === 'storeys') return Number(path[1]) + 1;
  return storeyOf(Object(valueAt(level, path.slice(0, path[0] === 'player' ? 1 : 2))));
}

/** Selects what a problem is about, and takes the plan and the camera to it. False when it is about the level. */
export function goTo(editor: Editor, finding: Finding): boolean {
  const subject = subjectOf(editor.level, finding);
  const [table, name] = finding.path;
  const isThere = !!subject && !!specOf(editor.level, subject);
  const isEntry = table === 'textures' || table === 'legend';
  editor.choose(SELECT);
  if (isThere) {
    editor.select(subject);
    editor.reveal(subject);
  }
  if (isEntry) editor.entry.value = { table, name: `${name}` };
  return isThere || isEntry;
}
