// Rooms and pickups that the player cannot get to. Each open space is visited once.
import type { Engine } from '../engine/api';
import { bodyHeightOf } from '../engine/paths';
import { storeyAt } from '../level/layout';
import type { Place } from '../level/types';
import type { Finding } from './finding';
import { around, findPassages, middleOf } from './passages';
import { type Survey, warning } from './survey';
import { type Space, Terrain } from './terrain';

/** What is known of a node. */
const enum Mark {
  Unseen,
  Reached,
  /** It leads down to where the player walks, as a ledge does, or runs to the map's edge. */
  Scenery,
  Reported,
}

export function reachWarnings(survey: Survey, engine: Engine): Finding[] {
  const { resolved, level } = survey;
  const terrain = new Terrain(survey, engine);
  const depth = terrain.spaces.reduce((most, { length }) => Math.max(most, length), 0);
  const marks = new Uint8Array(depth * terrain.area);
  const reached = explore(survey, terrain, marks, [resolved.player, ...Object.values(level.starts ?? {})]);
  if (!reached.includes(1)) return [];
  const lost = survey.entries.filter(({ path, spec, at }) => {
    if (spec.pickup === undefined || survey.indexOf(at) < 0) return false;
    const storey = storeyAt(resolved, at, resolved.things.sprite[path[1] as number].elevation);
    return !around({ ...at, storey }, 0.5).some((place) => reached[survey.indexOf(place)]);
  });
  return [
    ...lowPlaces(survey, terrain, marks),
    ...closedRooms(survey, terrain, marks),
    ...lost.map((entry) => warning(entry, [], 'the player cannot reach this pickup.')),
  ];
}

/** Marks the nodes that the player gets to, and returns a byte for each place. */
function explore(survey: Survey, terrain: Terrain, marks: Uint8Array, starts: Place[]): Uint8Array {
  const { area, graph } = terrain;
  const passages = findPassages(survey, terrain);
  const reached = new Uint8Array(area * survey.resolved.storeys.length);
  const waiting = new Set(starts.map((start) => () => terrain.nodesAt(start)));
  for (const passage of waiting) {
    graph.flood(passage(), (node) => {
      if (marks[node] !== Mark.Unseen) return false;
      const place = terrain.spaceOf(node).under.storey * area + (node % area);
      marks[node] = Mark.Reached;
      reached[place] = 1;
      if (passages.size > 0) passages.get(place)?.forEach((next) => waiting.add(next));
      return true;
    });
  }
  return reached;
}

/** One warning for each stretch of floor on which the player cannot stand up. */
function lowPlaces(survey: Survey, terrain: Terrain, marks: Uint8Array): Finding[] {
  const height = bodyHeightOf(survey.resolved.player.eyeHeight, false);
  // The space under a ramp or an eave is bound to be low somewhere.
  const isLow = (space: Space): boolean =>
    isRoom(space) && isCovered(space) && space.ceiling - space.floor < height - 1e-6;
  const seen = new Set<number>();
  const found: Finding[] = [];
  forEachNode(survey, terrain, isLow, (first) => {
    if (seen.has(first)) return;
    const { floor, ceiling, under } = terrain.spaceOf(first);
    const before = seen.size;
    seen.add(first);
    for (const open = [first]; open.length > 0;) {
      const node = open.pop()!;
      marks[node] ||= Mark.Reported;
      for (const { x, y } of around(terrain.placeOf(node), 1)) {
        for (const next of terrain.graph.nodesIn(x, y)) {
          const space = terrain.spaceOf(next);
          if (seen.has(next) || !isLow(space) || space.under.storey !== under.storey) continue;
          seen.add(next);
          open.push(next);
        }
      }
    }
    const room = `${cellCount(seen.size - before)} with ${rounded(ceiling - floor)} of head room`;
    const need = `The player needs ${rounded(height)} to stand, and ${rounded(terrain.height)} to crouch`;
    found.push(findingAt(terrain.placeOf(first), `the ceiling is too low here: ${room}. ${need}.`));
  });
  return found;
}

function closedRooms(survey: Survey, terrain: Terrain, marks: Uint8Array): Finding[] {
  const { width, height, resolved } = survey;
  const { area, graph } = terrain;
  const isFloored = resolved.stacks.map(({ tiles }) => tiles[0]!.spec.floor !== undefined);
  const hasFloors =
    isFloored.includes(true) &&
    resolved.cells.some((stack, cell) => marks[cell] === Mark.Reached && isFloored[stack]);
  // The half cell behind a cut corner is no room, and nor is the spot that a solid prop takes up.
  const { wall: walls, sprite: sprites } = resolved.things;
  const taken = [
    ...walls.filter(({ side }) => side === 'nw-se' || side === 'sw-ne'),
    ...sprites.filter(({ solid }) => solid),
  ];
  const skipped = new Set(taken.map((place) => survey.indexOf(place)));
  const corners = new Set(taken.flatMap((thing) => ('side' in thing ? survey.indexOf(thing) : [])));

  const found: Finding[] = [];
  // Where rooms have floors, a cell without one is the space between them. An open floor on a storey is a roof.
  const mayStart = (space: Space, stack: number): boolean =>
    isRoom(space) && (space.under.storey ? isCovered(space) : !hasFloors || isFloored[stack]);
  forEachNode(survey, terrain, mayStart, (first) => {
    if (marks[first] !== Mark.Unseen) return;
    const place = terrain.placeOf(first);
    if (skipped.has(survey.indexOf(place))) return;
    const room: number[] = [];
    let isScenery = false;
    graph.flood([first, ...terrain.nodesAt(middleOf(place))], (node) => {
      const mark: Mark = marks[node];
      const cell = node % area;
      const x = cell % width;
      const isRim = x === 0 || x === width - 1 || cell < width || cell >= width * (height - 1);
      isScenery ||= mark === Mark.Reached || mark === Mark.Scenery || isRim;
      if (mark !== Mark.Unseen) return false;
      marks[node] = Mark.Reported;
      return room.push(node) > 0;
    });
    if (isScenery) return room.forEach((node) => (marks[node] = Mark.Scenery));
    const size = room.filter((node) => !corners.has(survey.indexOf(terrain.placeOf(node)))).length;
    found.push(findingAt(place, `this room of ${cellCount(size)} is unreachable from the player's start.`));
  });
  return found;
}

/** Visits, row by row, the nodes whose space passes a test. */
function forEachNode(
  { resolved: { cells } }: Survey,
  { spaces }: Terrain,
  test: (space: Space, stack: number) => boolean,
  visit: (node: number) => void,
): void {
  const chosen = spaces.map((list, stack) => list.flatMap((space, rank) => (test(space, stack) ? rank : [])));
  for (let cell = 0; cell < cells.length; cell++) {
    for (const rank of chosen[cells[cell]]) visit(rank * cells.length + cell);
  }
}

function isRoom({ under, floor, ceiling }: Space): boolean {
  return under.kind === 'floor' && ceiling > floor + 1e-6;
}

function isCovered({ under, over }: Space): boolean {
  return over !== undefined && !(over.bottom.dx || over.bottom.dy || under.top.dx || under.top.dy);
}

function findingAt({ x, y, storey }: Required<Place>, message: string): Finding {
  return { path: [...(storey ? ['storeys', storey - 1] : []), 'map', y, x], message, at: { x, y } };
}

function cellCount(count: number): string {
  return `${count} ${count === 1 ? 'cell' : 'cells'}`;
}

function rounded(height: number): number {
  return Number(height.toFixed(3));
}
