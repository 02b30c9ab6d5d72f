// The names that things give and refer to, and keeping them in step through edits.
import type { Level, Role, Tile } from 'tilecast';
import type { Clip } from './clip';
import { keysIn, tilesIn } from './grid';
import { cached, freeName } from './records';
import { namesIn, renamed, withoutLinksTo } from './references';
import { storeysIn } from './shapes';
import { ALL_LISTS, listOf, partOf, specOf } from './things';

/** The names in one role, of all that is on the map. A tile that no cell has does not count. */
function namesOnMap(role: Role): (level: Level) => Set<string> {
  const ofTile = cached((tile: Tile) => namesIn('tile', tile, role));
  const ofLists = ALL_LISTS.map((list) => ({
    list,
    names: cached((specs: object[]) => specs.flatMap((spec) => namesIn(partOf(list), spec, role))),
  }));
  return cached((level: Level) => {
    const naming = Object.keys(level.legend).filter((key) => ofTile(level.legend[key]).length > 0);
    const tiles = [...keysIn(level, naming).map((key) => level.legend[key]), ...(level.cells ?? [])];
    return new Set([
      ...tiles.flatMap(ofTile),
      ...ofLists.flatMap(({ list, names }) => names(listOf(level, list))),
    ]);
  });
}

export const idsIn = namesOnMap('id');
export const targetsIn = namesOnMap('target');
export const itemsIn = namesOnMap('item');
export const soundsOnMap = namesOnMap('sound');

/** An id like `stem` that nothing has or refers to. */
export function freeId(level: Level, stem: string, also = new Set<string>()): string {
  const isTaken = (id: string): boolean => idsIn(level).has(id) || targetsIn(level).has(id) || also.has(id);
  return freeName(isTaken(stem) ? stem.replace(/-\d+$/, '') : stem, isTaken);
}

const idsOfClip = cached(({ level, area, things }: Clip): Set<string> => {
  const tiles = area ? storeysIn(area).flatMap((storey) => tilesIn(level, { ...area, storey })) : [];
  return new Set([
    ...tiles.flatMap((tile) => namesIn('tile', tile, 'id')),
    ...things.flatMap((ref) => namesIn(partOf(ref.list), specOf(level, ref), 'id')),
  ]);
});

/** A new id for each one in a clip that a level already has. */
export function freshIds(clip: Clip, level: Level): Map<string, string> {
  const taken = new Set([...idsOfClip(clip), ...targetsIn(clip.level)]);
  const fresh = new Map<string, string>();
  for (const id of idsOfClip(clip)) {
    if (!idsIn(level).has(id)) continue;
    fresh.set(id, freeId(level, id, taken));
    taken.add(fresh.get(id)!);
  }
  return fresh;
}

/** The ids that an edit has taken off the map. */
function lostIds(before: Level, after: Level): string[] {
  return [...idsIn(before)].filter((id) => !idsIn(after).has(id));
}

/** Takes away the links to what an edit has removed, and says which those were. */
export function withoutDeadLinks(before: Level, after: Level): { level: Level; unlinked: string[] } {
  const lost = lostIds(before, after);
  return { level: withoutLinksTo(after, lost), unlinked: lost.filter((id) => targetsIn(after).has(id)) };
}

/** After a form has edited some things: links follow a changed id, and locks a renamed pickup. */
export function withRenamesFollowed(before: Level, after: Level, old: Named[], now: Named[]): Level {
  const pickups = new Set(after.sprites?.map(({ pickup }) => pickup));
  const lost = new Set(lostIds(before, after));
  const changes = (field: keyof Named, isGone: (name: string) => boolean): Map<string, string> =>
    new Map(
      old.flatMap(({ [field]: from }, at) => {
        const to = now[at][field];
        return from !== undefined && to !== undefined && from !== to && isGone(from) ? [[from, to]] : [];
      }),
    );
  const linked = renamed(
    'level',
    after,
    ['target'],
    changes('id', (id) => lost.has(id)),
  );
  return renamed(
    'level',
    linked,
    ['item'],
    changes('pickup', (item) => !pickups.has(item)),
  );
}

interface Named {
  id?: string;
  pickup?: string;
}
