// What sets off what: switches, triggers and actions, joined to their targets by ids.
import { type Action, forEachReference, type Level, type Place } from 'tilecast';
import { withDestinations } from './carry';
import { schemaOf } from './declarations';
import { centerOf } from './geometry';
import { forEachCellOf } from './grid';
import { freeId } from './ids';
import { cached, withFields } from './records';
import { isAction, namesIn, renamed } from './references';
import { cellRef, findThings, nounOf, partOf, type Ref, replace, type Spec, specOf, update } from './things';

export interface Link {
  from: Place;
  to: Place;
  isTeleport: boolean;
}

/** Past this many, lines hide the plan rather than explain it. */
const MOST_LINKS = 2000;

export const targetsOf = (list: Ref['list'], spec: object): string[] => namesIn(partOf(list), spec, 'target');

function destinationsOf(list: Ref['list'], spec: object): Place[] {
  const places: Place[] = [];
  forEachReference(partOf(list), spec, (_, value) => isAction(value) && places.push(value as Place));
  return places;
}

const wirings = new WeakMap<object, boolean>();

function isWired(spec: object, list: Ref['list'] = 'map'): boolean {
  if (!wirings.has(spec))
    wirings.set(
      spec,
      namesIn(partOf(list), spec, 'id', 'target').length + destinationsOf(list, spec).length > 0,
    );
  return wirings.get(spec)!;
}

/** The cells whose tiles match, up to `most` of them. */
export function findCells(level: Level, matches: (tile: Partial<Spec>) => boolean, most: number): Ref[] {
  const cells = new Map<string, Ref>();
  const note = (place: Place): unknown =>
    cells.size < most && cells.set(`${place.x} ${place.y} ${place.storey ?? 0}`, cellRef(place));
  forEachCellOf(level, new Set(Object.keys(level.legend).filter((key) => matches(level.legend[key]))), note);
  for (const cell of level.cells ?? []) if (matches(cell)) note(cell);
  return [...cells.values()].filter((ref) => specOf(level, ref));
}

export const linksIn = cached((level: Level): Link[] => {
  const wired = [...findThings(level, isWired), ...findCells(level, (tile) => isWired(tile), MOST_LINKS)].map(
    (ref) => ({ list: ref.list, spec: specOf(level, ref)!, at: centerOf(level, ref) }),
  );
  const places = new Map<string | undefined, Place[]>();
  for (const { spec, at } of wired) (places.get(spec.id) ?? places.set(spec.id, []).get(spec.id)!).push(at);
  const links: Link[] = [];
  for (const { list, spec, at: from } of wired) {
    if (links.length > MOST_LINKS) break;
    for (const id of targetsOf(list, spec))
      for (const to of places.get(id) ?? []) links.push({ from, to, isTeleport: false });
    for (const to of destinationsOf(list, spec)) links.push({ from, to, isTeleport: true });
  }
  return links;
});

export function canBeSource(level: Level, ref: Ref): boolean {
  const spec = specOf(level, ref);
  return ref.list === 'triggers' || !!(spec?.switch ?? spec?.onUse);
}

/** Of cells, only those with something to open, move or throw. */
export function canBeTarget(level: Level, ref: Ref): boolean {
  const spec = specOf(level, ref);
  return ref.list === 'map'
    ? !!(spec?.door ?? spec?.push ?? spec?.lift ?? spec?.switch)
    : 'id' in schemaOf(ref.list).properties!;
}

/** Links a source to a target, which gets an id if it has none, or unlinks the two if they are linked. */
export function toggleLink(level: Level, source: Ref, target: Ref): Level {
  const aim = specOf(level, target)!;
  const id = aim.id ?? freeId(level, nounOf(target.list, aim).replace(' ', '-'));
  const named = update(level, target, { id });
  const spec = specOf(named, source)!;
  if (targetsOf(source.list, spec).includes(id))
    return replace(named, source, renamed(partOf(source.list), spec, ['target'], new Map([[id, undefined]])));
  if (spec.switch) {
    // A light starts as its switch does. Otherwise the switch that opens a room would put out its lamp.
    const isNewLight = target.list === 'lights' && aim.id === undefined && !spec.switch.on;
    const targets = [...(spec.switch.targets ?? []), id];
    return update(isNewLight ? update(named, target, { on: false }) : named, source, {
      switch: { ...spec.switch, targets },
    });
  }
  const field = source.list === 'triggers' ? 'onEnter' : 'onUse';
  const action: Action = { do: aim.door && field === 'onEnter' ? 'open' : 'toggle', target: id };
  return update(named, source, { [field]: [...(spec[field] ?? []), action] });
}

/** Sends a source's teleports to a place; nothing when it has none. */
export function aimTeleports(level: Level, source: Ref, { x, y, storey }: Place): Level | undefined {
  const spec = specOf(level, source)!;
  if (destinationsOf(source.list, spec).length === 0) return undefined;
  const aimed = withDestinations(partOf(source.list), spec, (old) => withFields(old, { x, y, storey }));
  return replace(level, source, aimed);
}
