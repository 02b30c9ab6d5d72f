// A* over the middles of cells. The kernel says which of them a body can walk between.
import FlatQueue from 'flatqueue';
import { Approach, Ignore } from '../../kernel/abi';
import { BodyRecord } from '../../kernel/bodies';
import type { Point } from '../../level/types';
import type { PathOptions, WalkOptions } from '../api';
import { checkChoice, checkOptions, checkPoint, checkPoints, shapeBody } from '../arguments';
import type { State } from '../state/state';

const DOORS = { none: 0, unlocked: Ignore.UnlockedDoors, all: Ignore.UnlockedDoors | Ignore.LockedDoors };
export const DOOR_RULES = Object.keys(DOORS) as (keyof typeof DOORS)[];
export const WALK_OPTIONS: (keyof WalkOptions)[] = ['radius', 'height', 'stepHeight', 'doors', 'speed'];

/** Among equally short ways, this follows up the one that has come furthest. */
const EAGERNESS = 1.0001;
/** The exit that goes nowhere, which marks the first cell of a path. */
const START = 4;

export class PathFinder {
  /** By cell: the search that last reached it (negative once done with), the cost, and the exit taken to it. */
  private searches?: Int32Array;
  private costs!: Float32Array;
  private arrivals!: Uint8Array;
  private search = 0;
  /** By exit: the change in a cell's index. */
  private readonly offsets: number[];

  private readonly body: BodyRecord;

  constructor(private readonly state: State) {
    this.body = new BodyRecord(state.scene);
    this.offsets = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => dy * state.layout.width + dx));
  }

  find(start: Point, goal: Point, options: PathOptions = {}): Point[] | null {
    const { cells } = this.state;
    const { width, height } = cells;
    const body = this.bodyOf(options);
    const from = checkPoint(start, 'findPath: from');
    const to = checkPoint(goal, 'findPath: to');
    if (!cells.has(from.x, from.y) || !cells.has(to.x, to.y)) return null;
    const end = { x: offEdge(to.x), y: offEdge(to.y) };
    const isClose = distanceOf(to.x - from.x, to.y - from.y) < 2;
    const direct = isClose ? body.approach(from, end) : Approach.Never;
    if (direct === Approach.Straight) return [to];
    const firsts = this.linksOf(from, Approach.Sliding, (middle) => body.approach(from, middle));
    const lasts = this.linksOf(to, Approach.Near, (middle) => body.approach(middle, end));

    const searches = (this.searches ??= new Int32Array(width * height));
    const costs = (this.costs ??= new Float32Array(width * height));
    const arrivals = (this.arrivals ??= new Uint8Array(width * height));
    const search = ++this.search;
    // The goal is in it as `~index` of the cell that leads there.
    const open = new FlatQueue<number>();
    const visit = (index: number, cost: number, exit: number): void => {
      if (searches[index] === -search || (searches[index] === search && costs[index] <= cost + 1e-4)) return;
      searches[index] = search;
      costs[index] = cost;
      arrivals[index] = exit;
      const x = index % width;
      open.push(index, cost + distanceOf(to.x - x - 0.5, to.y - (index - x) / width - 0.5) * EAGERNESS);
    };
    if (lasts.size > 0) for (const [index, cost] of firsts) visit(index, cost, START);

    body.write();
    for (let index; (index = open.pop()) !== undefined;) {
      if (index < 0) return this.retrace(~index, from, to);
      if (searches[index] === -search) continue;
      searches[index] = -search;
      const x = index % width;
      const y = (index - x) / width;
      if (Math.abs(to.x - x) < 3 && lasts.has(index)) open.push(~index, costs[index] + lasts.get(index)!);
      for (let exits = body.exits(x, y), exit = 0; exits; exits >>= 1, exit++) {
        // The even bits are the diagonals.
        if (exits & 1) visit(index + this.offsets[exit], costs[index] + (exit & 1 ? 1 : Math.SQRT2), exit);
      }
    }
    return direct === Approach.Never ? null : [to];
  }

  reachable(starts: readonly Point[], options: PathOptions = {}): Uint8Array {
    const { cells } = this.state;
    const { width, height } = cells;
    const body = this.bodyOf(options);
    const reached = new Uint8Array(width * height);
    const open: number[] = [];
    const visit = (index: number): void => {
      if (reached[index] === 0) open.push(index);
      reached[index] = 1;
    };
    const points = checkPoints(starts, 'reachable: from').filter(({ x, y }) => cells.has(x, y));
    for (const from of points) {
      const links = this.linksOf(from, Approach.Sliding, (middle) => body.approach(from, middle));
      for (const index of links.keys()) visit(index);
    }
    body.write();
    for (let index; (index = open.pop()) !== undefined;) {
      let exits = body.exits(index % width, Math.floor(index / width));
      for (let exit = 0; exits; exits >>= 1, exit++) if (exits & 1) visit(index + this.offsets[exit]);
    }
    for (const { x, y } of points) reached[Math.floor(y) * width + Math.floor(x)] = 1;
    return reached;
  }

  private bodyOf(options: PathOptions): BodyRecord {
    const body = shapeBody(this.body, checkOptions(options, 'options', WALK_OPTIONS));
    body.ignores =
      Ignore.Actors | Ignore.Air | DOORS[checkChoice(options.doors ?? 'unlocked', 'doors', DOOR_RULES)];
    return body;
  }

  /**
   * The cells around one end of a path that it joins, with the cost of each. Its own may not be among them:
   * a door, a diagonal wall or a prop can stand between it and the middle.
   */
  private linksOf(end: Point, worst: Approach, approachOf: (middle: Point) => Approach): Map<number, number> {
    const { cells } = this.state;
    const { width } = cells;
    const links: [number, number, Approach][] = [];
    for (let exit = 0; exit < 9; exit++) {
      const x = Math.floor(end.x) + (exit % 3) - 1;
      const y = Math.floor(end.y) + Math.floor(exit / 3) - 1;
      const approach = cells.has(x, y) ? approachOf({ x: x + 0.5, y: y + 0.5 }) : Approach.Never;
      if (approach <= worst)
        links.push([y * width + x, distanceOf(end.x - x - 0.5, end.y - y - 0.5), approach]);
    }
    const best = Math.min(...links.map((link) => link[2]));
    return new Map(links.map(([index, distance, approach]) => [index, distance + 2 * (approach - best)]));
  }

  private retrace(last: number, from: Point, to: Point): Point[] {
    const { width } = this.state.layout;
    const path = [to];
    for (let index = last, exit = 0; exit !== START; index -= this.offsets[exit]) {
      exit = this.arrivals[index];
      const x = (index % width) + 0.5;
      const y = Math.floor(index / width) + 0.5;
      if ((x !== to.x || y !== to.y) && (x !== from.x || y !== from.y)) path.push({ x, y });
    }
    return path.reverse();
  }
}

/** No body, however small, gets to a point on the face of a wall. */
function offEdge(place: number): number {
  const cell = Math.floor(place);
  return Math.min(Math.max(place, cell + 0.01), cell + 0.99);
}

/** By straight and diagonal steps. */
function distanceOf(dx: number, dy: number): number {
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  return Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
}
