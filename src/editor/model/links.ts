// What sets off what: switches, triggers and actions, joined to their targets by ids.
import type { Action, Level, Point } from 'tilecast';
import { centerOf } from './geometry';
import { forEachCellOf } from './grid';
import { cached, freeName } from './records';
import { ACTION_FIELDS } from './resize';
import { cellRef, findThings, NOUNS, type Ref, type Spec, specOf, update } from './things';

export interface Link {
  from: Point;
  to: Point;
  isTeleport: boolean;
}

/** Past this many, lines hide the plan rather than explain it. */
const MOST_LINKS = 2000;

const actionsOf = (spec: Partial<Spec>): Action[] => ACTION_FIELDS.flatMap((field) => spec[field] ?? []);

export function targetsOf(spec: Partial<Spec>): string[] {
  const acted = actionsOf(spec).flatMap((action) => ('target' in action ? action.target : []));
  return [...(spec.switch?.targets ?? []), ...acted];
}

const isWired = (spec: Partial<Spec>): boolean =>
  spec.id !== undefined || !!(spec.switch ?? spec.onUse ?? spec.onEnter ?? spec.onLeave);

/** Every thing and cell that has an id or acts on one. */
const wiredIn = cached((level: Level): [Ref, Spec][] => {
  const refs: Ref[] = findThings(level, isWired);
  const keys = new Set(Object.keys(level.legend).filter((key) => isWired(level.legend[key])));
  forEachCellOf(level, keys, (x, y) => refs.length < MOST_LINKS && refs.push(cellRef({ x, y })));
  for (const cell of level.cells ?? []) if (isWired(cell)) refs.push(cellRef(cell));
  return refs.map((ref): [Ref, Spec] => [ref, specOf(level, ref)!]).filter(([, spec]) => spec);
});

export function idsIn(level: Level): string[] {
  const specs = [...wiredIn(level).map(([, spec]) => spec), ...Object.values(level.legend)];
  return [...new Set(specs.flatMap(({ id }) => id ?? []))];
}

export const linksIn = cached((level: Level): Link[] => {
  const places = new Map<string | undefined, Point[]>();
  for (const [ref, spec] of wiredIn(level)) {
    if (!places.has(spec.id)) places.set(spec.id, []);
    places.get(spec.id)!.push(centerOf(level, ref, spec));
  }
  const links: Link[] = [];
  for (const [ref, spec] of wiredIn(level)) {
    if (links.length > MOST_LINKS) break;
    const from = centerOf(level, ref, spec);
    for (const id of targetsOf(spec))
      for (const to of places.get(id) ?? []) links.push({ from, to, isTeleport: false });
    for (const to of actionsOf(spec)) if (to.do === 'teleport') links.push({ from, to, isTeleport: true });
  }
  return links;
});

export function canBeSource(level: Level, ref: Ref): boolean {
  const spec = specOf(level, ref);
  return ref.list === 'triggers' || !!(spec?.switch ?? spec?.onUse);
}

/** Of cells, only those with something to open or throw. */
export function canBeTarget(level: Level, ref: Ref): boolean {
  const spec = specOf(level, ref);
  return ref.list === 'map' ? !!(spec?.door ?? spec?.push ?? spec?.switch) : ref.list !== 'player';
}

/** Links a source to a target, which gets an id if it has none, or unlinks the two if they are linked. */
export function toggleLink(level: Level, source: Ref, target: Ref): Level {
  const { id: givenId, door } = specOf(level, target)!;
  const taken = new Set([...idsIn(level), ...wiredIn(level).flatMap(([, spec]) => targetsOf(spec))]);
  const id =
    givenId ?? freeName(door ? 'door' : NOUNS[target.list].replace(' ', '-'), (name) => taken.has(name));
  const named = update(level, target, { id });
  const spec = specOf(named, source)!;
  if (targetsOf(spec).includes(id)) return update(named, source, unlinked(spec, id));
  if (spec.switch)
    return update(named, source, {
      switch: { ...spec.switch, targets: [...(spec.switch.targets ?? []), id] },
    });
  const field = source.list === 'triggers' ? 'onEnter' : 'onUse';
  const action: Action = { do: door && field === 'onEnter' ? 'open' : 'toggle', target: id };
  return update(named, source, { [field]: [...(spec[field] ?? []), action] });
}

function unlinked(spec: Spec, id: string): Partial<Spec> {
  const isOther = (action: Action): boolean => !('target' in action) || action.target !== id;
  return {
    ...Object.fromEntries(ACTION_FIELDS.map((field) => [field, spec[field]?.filter(isOther)])),
    switch: spec.switch && {
      ...spec.switch,
      targets: spec.switch.targets?.filter((other) => other !== id) ?? [],
    },
  };
}

/** Sends a source's teleports to a point; nothing when it has none. */
export function aimTeleports(level: Level, source: Ref, to: Point): Level | undefined {
  const spec = specOf(level, source)!;
  if (!actionsOf(spec).some((action) => action.do === 'teleport')) return undefined;
  const aimed = (action: Action): Action => (action.do === 'teleport' ? { ...action, ...to } : action);
  return update(
    level,
    source,
    Object.fromEntries(ACTION_FIELDS.map((field) => [field, spec[field]?.map(aimed)])),
  );
}
