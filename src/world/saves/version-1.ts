// Turns a save of version 1 into one of version 2. It held whole specs, by their numbers in the level's lists.
import { fingerprintOf } from '../../level/fingerprint';
import { ReferenceChecker } from '../../level/references';
import type { Point, SpriteSpec, Tile } from '../../level/types';
import type { AnyThing, State } from '../state/state';
import { changesOf } from './changes';
import type { SavedThing, SaveFile } from './schema';
import { keysOf } from './keys';

/** Not today's table of kinds: an old save has no list for a kind that came later. */
const KINDS_V1 = ['wall', 'decal', 'sprite', 'light', 'trigger'] as const;

interface ListV1 {
  next: number;
  removed: number[];
  changed: { serial: number; spec: SpriteSpec; state?: unknown }[];
}

export type SaveV1 = Pick<SaveFile, 'steps' | 'camera' | 'textures'> &
  Record<`${(typeof KINDS_V1)[number]}s`, ListV1> & {
    level: string;
    lens?: number;
    environment: object;
    player: { spec: object; items: string[]; body: object; view: Record<string, number & boolean> };
    cells: (Point & { tile: Tile; door?: object })[];
    pushWalls: (Point & { tile: Tile })[];
  };

/**
 * Nothing, if the save is of another level. It knew its level by a fingerprint of the whole. An importer may read
 * the same file better today, so for an imported map it is enough that all that the save names is still there.
 */
export function migrate(old: SaveV1, state: State, start: object): object | undefined {
  const { $schema: _schema, data: _data, id: _id, map, ...level } = state.level;
  const isExact = old.level === fingerprintOf({ ...level, map: JSON.stringify(map) });
  if (!isExact && !(state.format !== 'tilecast' && isAllThere(old, state))) return undefined;

  const things = new Map<unknown, SavedThing>();
  const entryOf = (thing: AnyThing): SavedThing =>
    things.get(thing) ??
    things.set(thing, { kind: thing.kind, keys: keysOf(state, thing), rules: {} }).get(thing)!;
  for (const { x, y, tile, door } of old.cells) {
    const cell = state.cells.at(x, y);
    Object.assign(entryOf(cell), { changes: changesOf(cell.origin, tile), rules: { door } });
  }
  for (const { x, y, ...push } of old.pushWalls) entryOf(state.cells.at(x, y)).rules!.push = push;
  const added: SaveFile['added'] = {};
  for (const kind of KINDS_V1) {
    const { next, removed, changed } = old[`${kind}s`];
    const originals: AnyThing[] = state.lists[kind].originals;
    const first = isExact ? originals.length : 0;
    added[kind] = next - first;
    for (const serial of removed) entryOf(originals[serial]).removed = true;
    for (const { serial, spec, state: kept } of changed) {
      const thing = isExact ? originals[serial] : findAgain(originals, serial, spec);
      const rules = (
        kind === 'sprite' ? kept : { [kind === 'wall' ? 'door' : 'inside']: kept }
      ) as SavedThing['rules'];
      const saved = { kind, changes: changesOf(thing?.origin, spec), rules };
      if (thing) Object.assign(entryOf(thing), saved);
      else things.set(spec, { ...saved, added: [serial - first, fingerprintOf(spec)] });
    }
  }
  const { spec, items, body, view } = old.player;
  const { eye, shownX, shownY, shownZ, crouching, isUsing, isReaching = false } = view;
  const given = state.level.player?.items ?? [];
  return {
    steps: old.steps,
    camera: old.camera,
    lens: old.lens ?? 1,
    environment: changesOf(state.environment.origin, old.environment),
    textures: old.textures,
    added,
    things: [...things.values()],
    rules: {
      player: {
        changes: changesOf(start, spec),
        items,
        given,
        crouching,
        body,
        view: [eye, shownX, shownY, shownZ],
      },
      rescue: isExact,
      use: { isHeld: isUsing, isWaiting: isReaching },
    },
  };
}

function isAllThere(old: SaveV1, { level, layout, lists }: State): boolean {
  const textures = Object.assign(Object.create(null), level.textures);
  for (const { name, texture } of old.textures) textures[name] = texture;
  const check = new ReferenceChecker(textures, layout, 1);
  for (const cell of [...old.cells, ...old.pushWalls]) {
    check.place(cell, []);
    check.part('tile', cell.tile, []);
  }
  for (const kind of KINDS_V1) {
    const { removed, changed } = old[`${kind}s`];
    if (removed.some((serial) => !lists[kind].originals[serial])) return false;
    for (const { spec } of changed) check.part(kind, spec, []);
  }
  return check.problems.length === 0;
}

/** The level's thing that a changed one was, now that the list may have another order. */
function findAgain(originals: AnyThing[], serial: number, spec: SpriteSpec): AnyThing | undefined {
  const isLike = (thing: AnyThing | undefined): boolean => {
    const { id, texture, x, y } = (thing?.origin ?? {}) as SpriteSpec;
    const isAlike =
      id !== undefined ||
      (texture !== undefined && texture === spec.texture) ||
      (x === spec.x && y === spec.y);
    return id === spec.id && isAlike;
  };
  return isLike(originals[serial])
    ? originals[serial]
    : spec.id === undefined
      ? undefined
      : originals.find(isLike);
}
