// A level as the engine, `check` and the editor understand it: every height absolute, every default filled in.
import { type Filled, filler } from './declare';
import { environmentFields, fogFields, playerFields, skyFields } from './fields/level';
import { decalFields, lightFields, spriteFields, triggerFields, wallFields } from './fields/things';
import { keysOf } from './keys';
import { heightAt, type Layout, resolveLayout, tileAt } from './layout';
import { KIND_NAMES, specsOf } from './schema';
import { type Line, sideOf } from './panels';
import type { Environment, Kind, Level, Place, PlayerSpec, Specs } from './types';

const FIELDS = {
  wall: wallFields,
  decal: decalFields,
  sprite: spriteFields,
  light: lightFields,
  trigger: triggerFields,
} satisfies Record<Kind, object>;

/** A thing with its defaults. `elevation` is the absolute height of its foot, or of a light itself. */
export type ResolvedThing<Name extends Kind> = Filled<(typeof FIELDS)[Name]> & { elevation: number };

export type ResolvedEnvironment = Omit<Filled<typeof environmentFields>, 'sky' | 'fog'> & {
  sky: Filled<typeof skyFields>;
  fog: Filled<typeof fogFields> | undefined;
};

export interface ResolvedLevel extends Layout {
  /** By kind, in the order of the level. A thing's `key` is unique in its list, and lasts through most edits. */
  things: { [Name in Kind]: (ResolvedThing<Name> & { key: string })[] };
  player: Filled<typeof playerFields> & { elevation: number };
  environment: ResolvedEnvironment;
}

/** Works out what a level means. The level must be sound, as `parseLevel` finds it. */
export function resolve(level: Level): ResolvedLevel {
  const layout = resolveLayout(level);
  const things = KIND_NAMES.map((kind) => {
    const specs = specsOf(level, kind);
    const keys = keysOf(specs);
    return [kind, specs.map((spec, at) => ({ ...resolveThing(layout, kind, spec), key: keys[at][0] }))];
  });
  const player = fillPlayer(startOf(level, layout));
  return {
    ...layout,
    things: Object.fromEntries(things),
    player: { ...player, elevation: heightAt(layout, player, 'surface') },
    environment: resolveEnvironment(level),
  };
}

const onGround = (layout: Layout, place: Place): number => heightAt(layout, place, 'ground');

/** The height that each kind's `z` counts from. On a slope, a wall or decal starts at its lower end. */
const BASES: { [Name in Kind]: (layout: Layout, spec: Specs[Name]) => number } = {
  wall: (layout, spec) => lowestAlong(layout, spec, sideOf(spec, spec.side, spec.inset), 'ground'),
  decal: (layout, spec) => lowestAlong(layout, spec, sideOf(spec, spec.side, spec.inset), 'floor'),
  sprite: onGround,
  light: onGround,
  trigger: onGround,
};

const FILLERS = Object.fromEntries(KIND_NAMES.map((kind) => [kind, filler(FIELDS[kind])]));

export function resolveThing<Name extends Kind>(
  layout: Layout,
  kind: Name,
  spec: Specs[Name],
): ResolvedThing<Name> {
  const filled: { z?: number; elevation?: number } = FILLERS[kind](spec as never) as object;
  filled.elevation = BASES[kind](layout, spec) + (filled.z ?? 0);
  return filled as never;
}

export const fillPlayer = filler(playerFields);

export function resolveEnvironment(spec: Environment): ResolvedEnvironment {
  const { sky = '#000', fog } = spec;
  return {
    ...filler(environmentFields)(spec),
    sky: filler(skyFields)(typeof sky === 'string' ? { texture: sky } : sky),
    fog: fog && filler(fogFields)(fog),
  };
}

/** A level with no `player` starts in the middle of the first open cell. */
export function startOf({ player }: Level, { width, stacks, cells }: Layout): PlayerSpec {
  if (player) return player;
  const isOpen = stacks.map(({ tiles: [tile] }) => tile!.spec.wall === undefined && !tile!.spec.door);
  const first = cells.findIndex((stack) => isOpen[stack]);
  return first < 0 ? { x: 0.5, y: 0.5 } : { x: (first % width) + 0.5, y: Math.floor(first / width) + 0.5 };
}

function lowestAlong(layout: Layout, cell: Place, line: Line, name: 'floor' | 'ground'): number {
  const plane = tileAt(layout, cell)?.[name];
  if (!plane) return heightAt(layout, cell, name);
  const start = plane.z + plane.dx * (line.x - cell.x) + plane.dy * (line.y - cell.y);
  return start + Math.min(plane.dx * line.dx + plane.dy * line.dy, 0);
}
