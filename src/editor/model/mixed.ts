// Edits several things as one: shows what they have in common, and passes each change on to all of them.
import type { Level, Tile } from 'tilecast';
import { tilesIn } from './grid';
import { withRenamesFollowed } from './ids';
import { paint } from './paint';
import { changedFields, fingerprint, isRecord, mapValues, own, withFields } from './records';
import type { Area } from './shapes';
import { mapThings, type Spec, specOf, type ThingRef } from './things';
import { changedTile } from './tiles';

/** Stands for a field whose value is not the same in all. */
export const MIXED = Symbol('mixed');

type Fields = Record<string, unknown>;

export function common(specs: object[]): Fields {
  if (specs.length === 1) return specs[0] as Fields;
  const all: Fields = {};
  for (const spec of specs) Object.assign(all, spec);
  return mapValues(all, (_, name) => {
    const values = specs.map((spec) => own(spec as Fields, name));
    const first = fingerprint(values[0]);
    if (values.every((value) => value === values[0] || fingerprint(value) === first)) return values[0];
    return values.every(isRecord) && name !== 'data' ? common(values) : MIXED;
  });
}

/** The fields to give one of the specs, so that it changes as their common view did from `shown` to `next`. */
function changeFor<Spec extends object>(spec: Spec, shown: Fields, next: Fields): Partial<Spec> {
  return mapValues(changedFields(shown, next), (value, name) => {
    const [mine, old] = [own(spec as Fields, name), own(shown, name)];
    const isPartOfIt = isRecord(mine) && isRecord(old) && isRecord(value);
    return isPartOfIt && name !== 'data' ? withFields(mine, changeFor(mine, old, value)) : value;
  }) as Partial<Spec>;
}

export function withCellsEdited(level: Level, area: Area, shown: Fields, next: Fields): Level {
  const edited = (tile: Tile): Tile => changedTile(tile, changeFor(tile, shown, next));
  const tiles = tilesIn(level, area);
  return withRenamesFollowed(level, paint(level, [area], edited), tiles, tiles.map(edited));
}

export function withThingsEdited(level: Level, things: ThingRef[], shown: Fields, next: Fields): Level {
  const edited = (spec: Spec): Spec => withFields(spec, changeFor(spec, shown, next));
  const specs = things.map((ref) => specOf(level, ref)!);
  return withRenamesFollowed(level, mapThings(level, things, edited), specs, specs.map(edited));
}
