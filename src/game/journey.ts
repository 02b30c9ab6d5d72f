// Play that goes from level to level.
import type { Engine, Restored, Save } from '../engine';
import { anything, exactly, listOf, object, text, tuple, type Type } from '../level/declare';
import { TilecastError } from '../level/errors';
import type { LoadedLevel } from '../level/types';
import { validate } from '../level/validate';
import { Files, levelFiles } from '../load/files';
import { loadLevel } from '../load/load-level';
import { locate, resolve } from '../load/locate';

export interface JourneyOptions {
  /** Hears why a `travel` action could not be carried out. Default: `console.error`. */
  onError?: (error: Error) => void;
}

/** Plain JSON. All but `version` is the engine's own business. */
export interface JourneySave {
  version: number;
  [part: string]: unknown;
}

export interface Journey {
  /**
   * Goes to a level, by its path from the current level's file, and to a name in its `starts`. If that level cannot
   * be loaded, the promise is rejected and play goes on in this one. During another trip or a restore it does nothing.
   */
  travel(level: string, start?: string): Promise<void>;
  /** The state of every level that has been visited, and which one the player is in. */
  save(): JourneySave;
  /** Returns to such a save. The journey must have begun in the same level. A bad save changes nothing. */
  restore(save: JourneySave): Promise<Restored>;
  /** Stops following `travel` actions. */
  destroy(): void;
}

/** The engine checks these. */
const levelSave = anything as Type<Save>;

const saveSchema = object({
  version: exactly(1),
  /** The path of the current level from the first, which has an empty one. */
  path: text,
  current: levelSave,
  left: listOf(tuple(text, levelSave)),
});

/** Carries out an engine's `travel` actions. The journey begins anew whenever the game itself loads a level. */
export function createJourney(engine: Engine, { onError = console.error }: JourneyOptions = {}): Journey {
  /** The saves of the other levels, by their ids or else their paths. */
  let left = new Map<string, Save>();
  let first: LoadedLevel | undefined;
  let path = '';
  /** The trip that is waiting for its level. Whatever replaces the world calls it off. */
  let trip: object | undefined;
  let isSwitching = false;

  function begin(): void {
    if (isSwitching) return;
    [first, path, left, trip] = [engine.level, '', new Map(), undefined];
  }

  /** Returns nothing if the trip was called off. */
  async function fetchLevel(to: string): Promise<LoadedLevel | undefined> {
    const own = (trip = {});
    try {
      const level = to ? await loadBeside(first!, to) : first;
      return trip === own && engine.level ? level : undefined;
    } finally {
      if (trip === own) trip = undefined;
    }
  }

  /** Puts a level in play as a save has it. If that fails, the level before comes back as it was. */
  function enter(level: LoadedLevel, save: Save | undefined): Restored {
    const before = { level: engine.level!, save: engine.save() };
    isSwitching = true;
    try {
      engine.load(level);
      return save === undefined ? { dropped: [] } : engine.restore(save);
    } catch (error) {
      engine.load(before.level);
      engine.restore(before.save);
      throw error;
    } finally {
      isSwitching = false;
    }
  }

  const journey: Journey = {
    async travel(name, start) {
      if (trip) return;
      const home = filesOf(first).url;
      const to = pathBetween(home, locate(resolve(name, filesOf(engine.level).url)));
      const level = await fetchLevel(to);
      if (!level) return;
      const { items, spec } = engine.player;
      const key = level.id ?? to;
      const saves = new Map(left).set(engine.level!.id ?? path, engine.save());
      enter(level, saves.get(key));
      // What a level gives at its start, it gives once.
      if (saves.delete(key)) engine.player.items.clear();
      [left, path] = [saves, to];
      arrive(engine, [...items], spec, start);
    },
    save: () => structuredClone({ version: 1, path, current: engine.save(), left: [...left] }),
    async restore(given) {
      const save = validate(saveSchema, structuredClone(given), 'journey.restore', 'save');
      const level = save.path === path ? engine.level : await fetchLevel(save.path);
      if (!level) throw new TilecastError('state', 'journey.restore: another level was loaded meanwhile.');
      const restored =
        level === engine.level ? engine.restore(save.current) : enter(level, save.current ?? null);
      [left, path] = [new Map(save.left), save.path];
      return restored;
    },
    destroy() {
      trip = undefined;
      for (const stop of stops) stop();
    },
  };

  const stops = [
    engine.on('load', begin),
    engine.on('restore', () => (trip = undefined)),
    engine.on('travel', ({ level, start }) => void journey.travel(level, start).catch(onError)),
  ];
  begin();
  return journey;
}

/** Stands the player at a start, with what they brought. */
function arrive(engine: Engine, items: string[], brought: Engine['player']['spec'], start = ''): void {
  const { player, textures } = engine;
  const { starts = {} } = engine.level!;
  const { data, hand } = brought;
  for (const item of items) player.items.add(item);
  if (data !== undefined) player.set({ data });
  if (hand && textures.spec(hand)) player.set({ hand });
  const { x, y, storey, angle } = Object.hasOwn(starts, start) ? starts[start] : player.origin;
  engine.run({ do: 'teleport', x, y, storey, angle: angle ?? player.origin.angle });
}

function filesOf(level: LoadedLevel | undefined): Files {
  return levelFiles.get(level?.source as object) ?? new Files(locate('./'), {});
}

/** A level may lead only to files that it may read itself, so the first level's reader fetches them all. */
async function loadBeside(first: LoadedLevel, path: string): Promise<LoadedLevel> {
  const home = filesOf(first);
  const { base, root, network, timeout, read } = home.options;
  const options = { base, root, network, timeout, read };
  const url = new URL(path, home.url);
  const bytes = await new Files(home.url, options).bytes(url, path);
  return loadLevel(url, { ...options, read: (file) => (file.href === url.href ? bytes : read?.(file)) });
}

/** A relative URL where there is one, so that a save still works when the game's folder has moved. */
function pathBetween(from: URL, to: URL): string {
  if (to.href === from.href) return '';
  if (to.protocol !== from.protocol || to.host !== from.host || !from.pathname.startsWith('/'))
    return to.href;
  const folders = from.pathname.split('/').slice(0, -1);
  const parts = to.pathname.split('/');
  let shared = 0;
  while (shared < Math.min(folders.length, parts.length - 1) && folders[shared] === parts[shared]) shared++;
  const up = '../'.repeat(folders.length - shared) || './';
  return up + parts.slice(shared).join('/') + to.search + to.hash;
}
