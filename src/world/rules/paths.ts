// A* over the cells. The kernel says which neighbours a body can walk to.
import FlatQueue from 'flatqueue';
import { Ignore } from '../../kernel/abi';
import type { Point } from '../../level/types';
import type { PathOptions } from '../api';
import { checkChoice, checkPoint } from '../arguments';
import type { Scene } from '../scene/scene';
import { Mover } from './mover';

const DOORS = { none: 0, unlocked: Ignore.UnlockedDoors, all: Ignore.UnlockedDoors | Ignore.LockedDoors };
const DOOR_NAMES = Object.keys(DOORS) as (keyof typeof DOORS)[];

/** Among equally short ways, this follows up the one that has come furthest. */
const EAGERNESS = 1.0001;

export class PathFinder {
  /** By cell: the search that last reached it (negative once done with), the cost, and the exit taken to it. */
  private searches?: Int32Array;
  private costs!: Float32Array;
  private arrivals!: Uint8Array;
  private search = 0;

  constructor(private readonly scene: Scene) {}

  /** `self` is the address of the sprite that is to walk it. */
  find(from: Point, to: Point, options: PathOptions = {}, self = 0): Point[] | null {
    const { width, height } = this.scene;
    const record = this.describe(options, self);
    const start = this.indexOf(checkPoint(from, 'findPath: from'));
    const goal = this.indexOf(checkPoint(to, 'findPath: to'));
    if (start < 0 || goal < 0) return null;
    if (!this.searches) {
      this.searches = new Int32Array(width * height);
      this.costs = new Float32Array(width * height);
      this.arrivals = new Uint8Array(width * height);
    }
    const { searches, costs, arrivals } = this;
    const search = ++this.search;
    const open = new FlatQueue<number>();
    open.push(start, 0);
    costs[start] = 0;
    for (let index; (index = open.pop()) !== undefined;) {
      if (index === goal) return this.retrace(start, goal, to);
      if (searches[index] === -search) continue;
      searches[index] = -search;
      for (let exits = this.exits(record, index), exit = 0; exits; exits >>= 1, exit++) {
        const next = index + this.offsetOf(exit);
        // The even bits are the diagonals.
        const cost = costs[index] + (exit & 1 ? 1 : Math.SQRT2);
        if (!(exits & 1) || searches[next] === -search || (searches[next] === search && costs[next] <= cost))
          continue;
        searches[next] = search;
        costs[next] = cost;
        arrivals[next] = exit;
        const across = Math.abs((next % width) - (goal % width));
        const down = Math.abs(Math.floor(next / width) - Math.floor(goal / width));
        open.push(
          next,
          cost + (Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down)) * EAGERNESS,
        );
      }
    }
    return null;
  }

  reachable(from: readonly Point[], options: PathOptions = {}): Uint8Array {
    const record = this.describe(options, 0);
    const reached = new Uint8Array(this.scene.width * this.scene.height);
    const open: number[] = [];
    const reach = (index: number): void => {
      if (reached[index] === 0) open.push(index);
      reached[index] = 1;
    };
    for (const point of from) reach(this.indexOf(checkPoint(point, 'reachable: from')));
    for (let index; (index = open.pop()) !== undefined;) {
      for (let exits = this.exits(record, index), exit = 0; exits; exits >>= 1, exit++) {
        if (exits & 1) reach(index + this.offsetOf(exit));
      }
    }
    return reached;
  }

  private describe(options: PathOptions, self: number): number {
    const body = new Mover(this.scene).shape(options, 'path');
    body.self = self;
    body.ignores = Ignore.Actors | DOORS[checkChoice(options.doors ?? 'unlocked', 'path: doors', DOOR_NAMES)];
    return body.write();
  }

  private exits(record: number, index: number): number {
    const { kernel, address, width } = this.scene;
    return kernel.call.exits(address, record, index % width, Math.floor(index / width));
  }

  private offsetOf(exit: number): number {
    return (Math.floor(exit / 3) - 1) * this.scene.width + (exit % 3) - 1;
  }

  private indexOf({ x, y }: Point): number {
    return this.scene.cells.has(x, y) ? Math.floor(y) * this.scene.width + Math.floor(x) : -1;
  }

  private retrace(start: number, goal: number, { x, y }: Point): Point[] {
    const { width } = this.scene;
    const path = [{ x, y }];
    for (let index = goal; index !== start;) {
      index -= this.offsetOf(this.arrivals[index]);
      if (index !== start) path.push({ x: (index % width) + 0.5, y: Math.floor(index / width) + 0.5 });
    }
    return path.reverse();
  }
}
