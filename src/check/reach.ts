// Rooms and pickups that the player cannot get to. The engine says where a body can walk; this adds what
// opens further ways: teleports, push walls, and walls that an action takes away.
import type { Engine } from '../engine/api';
import type { Point } from '../level/types';
import type { Finding } from './finding';
import { actionsOf, type Entry, type Survey, warning } from './survey';

/** Each room costs a pass over the map, so the search ends after this many. */
const MOST_ROOMS = 64;

type Walk = (from: Point[]) => Uint8Array;

/** Standing in one of the cells `from` leads to all of `to`. */
interface Passage {
  from: number[];
  to: Point[];
}

export function reachWarnings(survey: Survey, engine: Engine): Finding[] {
  const player = survey.level.player ?? engine.player.spec;
  const { radius, stepHeight = 0.3, jumpHeight = 0.4 } = player;
  const body = { radius, stepHeight: Math.max(stepHeight, jumpHeight), doors: 'all' } as const;
  const walk: Walk = (from) => engine.reachable(from, body);
  const reached = explore(walk, { x: player.x, y: player.y }, passages(survey));
  if (!reached.includes(1)) return [];
  const lost = survey.entries.filter(({ spec, at }) => {
    return (
      spec.pickup !== undefined && survey.tile(at) && !around(survey, at, 0.5).some((cell) => reached[cell])
    );
  });
  return [
    ...closedRooms(survey, walk, reached),
    ...lost.map((entry) => warning(entry, [], 'the player cannot reach this pickup.')),
  ];
}

function explore(walk: Walk, start: Point, all: Passage[]): Uint8Array {
  const reached = walk([start]);
  for (let waiting = all; ;) {
    const taken = new Set(waiting.filter(({ from }) => from.some((cell) => reached[cell])));
    if (taken.size === 0) return reached;
    waiting = waiting.filter((passage) => !taken.has(passage));
    const further = walk([...taken].flatMap(({ to }) => to));
    for (let cell = 0; cell < reached.length; cell++) reached[cell] |= further[cell];
  }
}

function passages(survey: Survey): Passage[] {
  const removable = new Set<string | undefined>();
  for (const { spec } of survey.entries) {
    for (const target of spec.switch?.targets ?? []) removable.add(target);
    for (const action of actionsOf(spec)) if ('target' in action) removable.add(action.target);
  }
  const teleports = (spec: Entry['spec']): Point[] =>
    actionsOf(spec).flatMap((action) => (action.do === 'teleport' && survey.tile(action) ? [action] : []));
  const givesWay = (spec: Entry['spec']): boolean => spec.push !== undefined || removable.has(spec.id);

  const found: Passage[] = [];
  const add = (spec: Entry['spec'], at: Point, from: number[]): void => {
    const beside = givesWay(spec) ? around(survey, at, 1) : [];
    const open = beside.filter((cell) => survey.tileAt(cell).wall === undefined);
    const to = [
      ...teleports(spec).map(({ x, y }) => ({ x, y })),
      ...open.map((cell) => middle(survey, cell)),
    ];
    if (to.length > 0) found.push({ from, to });
  };
  const isPassage = survey.tiles.map((tile) => teleports(tile).length > 0 || (!!tile.wall && givesWay(tile)));
  for (let cell = 0; cell < survey.cells.length; cell++) {
    if (!isPassage[survey.cells[cell]]) continue;
    add(survey.tileAt(cell), survey.cellOf(cell), around(survey, survey.cellOf(cell), 1));
  }
  for (const { path, spec, at } of survey.entries) {
    if (path[0] === 'triggers') {
      if (teleports(spec).length > 0) add({ ...spec, id: undefined }, at, covered(survey, at, spec));
    } else if (path[0] === 'walls' || path[0] === 'decals' || path[0] === 'sprites') {
      add(path[0] === 'decals' ? { ...spec, id: undefined } : spec, at, around(survey, at, 1));
    }
  }
  return found;
}

function closedRooms(survey: Survey, walk: Walk, reached: Uint8Array): Finding[] {
  const { width, height } = survey;
  const isFloored = survey.tiles.map(({ floor }) => floor !== undefined);
  const hasFloors =
    isFloored.includes(true) && reached.some((is, cell) => is && isFloored[survey.cells[cell]]);
  const claimed = reached.slice();
  // The half cell behind a cut corner is no room.
  for (const wall of survey.level.walls ?? []) {
    if (wall.side === 'nw-se' || wall.side === 'sw-ne') claimed[survey.indexOf(wall)] = 1;
  }
  // Nor is the spot that a solid prop takes up, and a street has more of those than there are searches.
  const props = new Set(survey.level.sprites?.filter(({ solid }) => solid).map((at) => survey.indexOf(at)));
  const found: Finding[] = [];
  for (let first = 0, rooms = 0; first < claimed.length && rooms < MOST_ROOMS; first++) {
    if (claimed[first] || props.has(first)) continue;
    const { wall, floor } = survey.tileAt(first);
    // Where rooms have floors, a cell without one is the space between them.
    if (wall !== undefined || (hasFloors && floor === undefined)) continue;
    rooms++;
    const room = walk([middle(survey, first)]);
    let size = 0;
    let isScenery = false;
    for (let cell = room.indexOf(1); cell >= 0; cell = room.indexOf(1, cell + 1)) {
      const x = cell % width;
      const isRim = x === 0 || x === width - 1 || cell < width || cell >= width * (height - 1);
      // A ledge leads down to where the player walks; the outside runs to the map's edge.
      isScenery ||= reached[cell] === 1 || isRim;
      if (!claimed[cell]) size++;
      claimed[cell] = 1;
    }
    if (isScenery || size === 0) continue;
    const at = survey.cellOf(first);
    const message = `this room of ${size} ${size === 1 ? 'cell' : 'cells'} is unreachable from the player's start.`;
    found.push({ path: ['map', at.y, at.x], message, at });
  }
  return found;
}

/** The cell that holds a point, and those `distance` away to its four sides. */
function around(survey: Survey, { x, y }: Point, distance: number): number[] {
  const points = [0, -distance, distance].flatMap((step) => [
    { x: x + step, y },
    { x, y: y + step },
  ]);
  return [...new Set(points.map((point) => survey.indexOf(point)))].filter((cell) => cell >= 0);
}

function covered(survey: Survey, at: Point, { width = 1, height = 1 }: Entry['spec']): number[] {
  const cells: number[] = [];
  for (let y = Math.max(Math.floor(at.y), 0); y < Math.min(at.y + height, survey.height); y++) {
    for (let x = Math.max(Math.floor(at.x), 0); x < Math.min(at.x + width, survey.width); x++) {
      cells.push(y * survey.width + x);
    }
  }
  return cells;
}

function middle(survey: Survey, cell: number): Point {
  const { x, y } = survey.cellOf(cell);
  return { x: x + 0.5, y: y + 0.5 };
}
