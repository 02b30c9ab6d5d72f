// Paths between any two points: it joins each end to the graph, and has a router find the way between.
import { Approach, Ignore } from '../../kernel/abi';
import { PathBody } from '../../kernel/path-body';
import { heightAt, isFilled, solidBelow, storeyAt } from '../../level/layout';
import { heightOf } from '../../level/solids';
import type { Point } from '../../level/types';
import type { PathOptions, PathPoint, Point3, WalkOptions } from '../api';
import {
  checkChoice,
  checkNumber,
  checkOptions,
  checkPoint,
  checkStorey,
  shapeBody,
  wrong,
} from '../arguments';
import { LiveSprite } from '../state/sprite';
import type { State } from '../state/state';
import type { Graph } from './graph';
import { type Goal, Router } from './router';
import { distanceOf, type Links } from './search';

const DOORS = { none: 0, unlocked: Ignore.UnlockedDoors, all: Ignore.UnlockedDoors | Ignore.LockedDoors };
export const DOOR_RULES = Object.keys(DOORS) as (keyof typeof DOORS)[];
export const WALK_OPTIONS: (keyof WalkOptions)[] = ['radius', 'height', 'stepHeight', 'doors', 'speed'];

const MOST_SIZES = 8;
/** Actors beyond this many that set out for one goal in one step share a search from that goal. */
const CROWD = 4;
/** What each step down the list of `Approach` adds to the cost of a link. */
const DETOUR = 2;

export class PathFinder {
  private readonly body: PathBody;
  /** By the size of the body, and the doors that it opens. */
  private readonly routers = new Map<string, Router>();
  /** Those that actors have set out for in this step or the last. */
  private readonly goals = new Map<string, Goal>();
  private router!: Router;
  private size = '';

  constructor(private readonly state: State) {
    this.body = new PathBody(state.scene);
    state.scene.noteObstacle = (x, y, reach) => {
      if (this.goals.size > 0) this.goals.clear();
      for (const { changes } of this.routers.values()) {
        const index = y * state.layout.width + x;
        changes.set(index, [x, y, Math.max(reach, changes.get(index)?.[2] ?? 0)]);
      }
    };
  }

  step(): void {
    if (this.goals.size === 0) return;
    for (const [key, goal] of this.goals) {
      if (goal.callers === 0) this.goals.delete(key);
      goal.callers = 0;
    }
  }

  /** Where ways are equally short, one that `isShared` may depend on who else has asked in this step. */
  find(start: PathPoint, end: PathPoint, options: PathOptions = {}, isShared = false): Point3[] | null {
    const { body, state } = this;
    const graph = this.prepare(options);
    const from = this.footOf(start, 'findPath: from');
    const to = this.footOf(end, 'findPath: to');
    if (!state.cells.has(from.x, from.y) || !state.cells.has(to.x, to.y)) return null;
    const { space } = body.standAt(to.x, to.y, to.z);
    const inside = { x: offEdge(to.x), y: offEdge(to.y) };
    const approach = (point: Point3): Approach => {
      const found = body.approach(point, inside);
      return body.space === space ? found : Approach.Never;
    };
    to.z = heightOf(graph.solidOf(graph.nodeAt(to.x, to.y, space))!.top, to);
    const direct = distanceOf(to.x - from.x, to.y - from.y) < 2 ? approach(from) : Approach.Never;
    if (direct === Approach.Straight) return [to];

    const key = `${this.size},${to.x},${to.y},${space}`;
    const goal = this.goals.get(key) ?? { links: this.linksTo(to, approach), callers: 0 };
    if (isShared) this.goals.set(key, goal);
    const nodes =
      isShared && ++goal.callers > CROWD
        ? (this.joinCrowd(from, goal) ?? this.router.share(this.linksFrom(from), goal))
        : this.router.route(this.linksFrom(from), goal.links, to);
    if (!nodes) return direct === Approach.Never ? null : [to];
    const path = nodes.map((node) => graph.pointOf(node));
    if (isAt(path.at(-1), to)) path.pop();
    if (isAt(path[0], from)) path.shift();
    path.push(to);
    return path;
  }

  reachable(starts: readonly PathPoint[], options: PathOptions = {}): Uint8Array {
    const { cells, layout } = this.state;
    const area = layout.cells.length;
    const graph = this.prepare(options);
    const reached = new Uint8Array(area * cells.storeys);
    const nodes = checkPoints(starts, 'reachable: from').flatMap((_, index) =>
      this.nodesAt(starts[index], `reachable: from[${index}]`),
    );
    const seen: Uint8Array[] = [];
    graph.flood(nodes, (node) => {
      const plane = (seen[(node / area) | 0] ??= new Uint8Array(area));
      if (plane[node % area]) return false;
      plane[node % area] = reached[graph.solidOf(node)!.storey * area + (node % area)] = 1;
      return true;
    });
    for (const start of starts.filter(({ x, y }) => cells.has(x, y))) {
      const { x, y, z } = this.footOf(start, '');
      reached[this.state.indexOf({ x: x | 0, y: y | 0, storey: storeyAt(layout, start, z) })] = 1;
    }
    return reached;
  }

  /** The nodes that a body at a point can walk to at once. Call `prepare` first. */
  nodesAt(point: PathPoint, name: string): number[] {
    const from = this.footOf(point, name);
    return this.state.cells.has(from.x, from.y) ? [...this.linksFrom(from).keys()] : [];
  }

  /** Chooses the size of the body, and returns its graph. */
  prepare(options: PathOptions): Graph {
    const { routers } = this;
    const body = shapeBody(this.body, checkOptions(options, 'options', WALK_OPTIONS));
    body.ignores =
      Ignore.Actors | Ignore.Air | DOORS[checkChoice(options.doors ?? 'unlocked', 'doors', DOOR_RULES)];
    body.write();
    const size = (this.size = `${body.radius},${body.height},${body.stepHeight},${body.ignores}`);
    this.router = routers.get(size) ?? new Router(this.state.layout, body);
    // The one that was used longest ago comes first.
    routers.delete(size);
    if (routers.set(size, this.router).size > MOST_SIZES) routers.delete(routers.keys().next().value!);
    this.router.catchUp();
    return this.router.graph;
  }

  /** A point with the height of the feet of a body there. -Infinity is on the ground. */
  private footOf(point: PathPoint, name: string): Point3 {
    const { layout } = this.state;
    const { x, y } = checkPoint(point, name);
    if (point instanceof LiveSprite && point.record) return point.record.readFoot({ x, y, z: 0 });
    const { z, storey } = point;
    if (z !== undefined) checkNumber(z, `${name}.z`);
    if (storey === undefined) {
      const solid =
        z === undefined || isFilled(layout, point, z, z) ? undefined : solidBelow(layout, point, z);
      return { x, y, z: solid ? heightOf(solid.top, point) : (z ?? -Infinity) };
    }
    checkStorey(storey, name, layout);
    return { x, y, z: heightAt(layout, { x, y, storey }, 'ground') + (z ?? 0) };
  }

  /** Tries only the way by the middle of its own cell, and cuts that corner if it can. This spares most of the links. */
  private joinCrowd(from: Point3, goal: Goal): number[] | undefined {
    const { body, router } = this;
    const comesTo = (point: Point): number =>
      body.approach(from, point) === Approach.Straight
        ? router.graph.nodeAt(point.x, point.y, body.space)
        : -1;
    const own = comesTo({ x: Math.floor(from.x) + 0.5, y: Math.floor(from.y) + 0.5 });
    const nodes = own < 0 ? undefined : router.share(new Map([[own, 0]]), goal);
    if (nodes && nodes.length > 1 && comesTo(router.graph.pointOf(nodes[1])) === nodes[1]) nodes.shift();
    return nodes;
  }

  private linksFrom(from: Point3): Links {
    const { body } = this;
    const { graph } = this.router;
    return this.linksOf(from, Approach.Sliding, (x, y, add) => {
      const approach = body.approach(from, { x: x + 0.5, y: y + 0.5 });
      add(graph.nodeAt(x, y, body.space), approach);
    });
  }

  private linksTo(to: Point, approach: (from: Point3) => Approach): Links {
    const { graph } = this.router;
    return this.linksOf(to, Approach.Near, (x, y, add) => {
      for (const node of graph.nodesIn(x, y)) {
        const middle = graph.pointOf(node);
        if (middle.z < Infinity) add(node, approach(middle));
      }
    });
  }

  /**
   * The nodes around one end of a path that it joins. That of its own cell may not be among them:
   * a door, a diagonal wall or a prop can stand between it and the middle.
   */
  private linksOf(
    end: Point,
    worst: Approach,
    tryCell: (x: number, y: number, add: (node: number, approach: Approach) => void) => void,
  ): Links {
    const links: Links = new Map();
    for (let exit = 0; exit < 9; exit++) {
      const x = Math.floor(end.x) + (exit % 3) - 1;
      const y = Math.floor(end.y) + Math.floor(exit / 3) - 1;
      if (!this.state.cells.has(x, y)) continue;
      tryCell(x, y, (node, approach) => {
        if (approach <= worst)
          links.set(node, distanceOf(end.x - x - 0.5, end.y - y - 0.5) + DETOUR * approach);
      });
    }
    return links;
  }
}

function isAt(point: Point | undefined, other: Point): boolean {
  return point?.x === other.x && point.y === other.y;
}

/** No body, however small, gets to a point on the face of a wall. */
function offEdge(place: number): number {
  const cell = Math.floor(place);
  return Math.min(Math.max(place, cell + 0.01), cell + 0.99);
}

export function checkPoints(points: readonly Point[], name: string): Point[] {
  if (!Array.isArray(points)) throw wrong(name, 'a list of points', points);
  return Array.from(points, (point, index) => checkPoint(point, `${name}[${index}]`));
}
