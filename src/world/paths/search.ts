import FlatQueue from 'flatqueue';
import type { Point } from '../../level/types';
import { type Graph, PAGE, PAGE_BITS } from './graph';

/** Among equally short ways, this follows up the one that has come furthest. */
const EAGERNESS = 1.0001;

/** The nodes that one end of a path joins, each with the cost of that. */
export type Links = Map<number, number>;

/** A* towards a target, or else Dijkstra's search. It goes one node at a time, so it can be taken up again. */
export class Search {
  /** Two numbers a node: 1 more than its cost, which is negated once it is settled, and the node before it. */
  private readonly pages: Float64Array[] = [];
  private readonly open = new FlatQueue<number>();

  constructor(
    private readonly graph: Graph,
    starts: Links,
    readonly isBackward: boolean,
    private readonly target?: Point,
  ) {
    for (const [node, cost] of starts) this.visit(node, cost + 1, -1);
  }

  /** No way that is still to be found is shorter than this. */
  get frontier(): number {
    return (this.open.peekValue() ?? Infinity) - 1;
  }

  /** Infinity until it is settled. */
  costOf(node: number): number {
    const cost = this.pages[node >> PAGE_BITS]?.[slotOf(node)];
    return cost < 0 ? -cost - 1 : Infinity;
  }

  has(node: number): boolean {
    return this.costOf(node) < Infinity;
  }

  /** Settles the nearest node and returns it, or -1 when there is none left. */
  advance(): number {
    for (let node; (node = this.open.pop()) !== undefined;) {
      const page = this.pages[node >> PAGE_BITS];
      const cost = page[slotOf(node)];
      if (cost < 0) continue;
      page[slotOf(node)] = -cost;
      const edges = this.graph.edgesOf(node, this.isBackward);
      for (let at = 0; at < edges.length; at++) {
        this.visit(node + (edges[at] >> 1), cost + (edges[at] & 1 ? Math.SQRT2 : 1), node);
      }
      return node;
    }
    return -1;
  }

  /** Goes on until it has a shortest way to any of `ends`, and returns its nodes from there back to the start. */
  wayTo(ends: Links, isHopeless?: () => boolean): number[] | undefined {
    let best = -1;
    let least = Infinity;
    const consider = (node: number): void => {
      const cost = this.costOf(node) + ends.get(node)!;
      if (cost < least) [best, least] = [node, cost];
    };
    for (const node of ends.keys()) consider(node);
    while (this.frontier < least && !isHopeless?.()) {
      const node = this.advance();
      if (ends.has(node)) consider(node);
    }
    if (best < 0) return undefined;
    const nodes = [];
    for (let node = best; node >= 0; node = this.pages[node >> PAGE_BITS][slotOf(node) + 1]) nodes.push(node);
    return nodes;
  }

  private visit(node: number, cost: number, before: number): void {
    const page = (this.pages[node >> PAGE_BITS] ??= new Float64Array(2 * PAGE));
    const slot = slotOf(node);
    if (page[slot] !== 0 && page[slot] <= cost + 1e-6) return;
    page[slot] = cost;
    page[slot + 1] = before;
    const { target } = this;
    if (target) {
      const { width, height } = this.graph.layout;
      cost +=
        EAGERNESS *
        distanceOf(target.x - (node % width) - 0.5, target.y - (((node / width) | 0) % height) - 0.5);
    }
    this.open.push(node, cost);
  }
}

function slotOf(node: number): number {
  return 2 * (node & (PAGE - 1));
}

/** By straight and diagonal steps. */
export function distanceOf(dx: number, dy: number): number {
  const across = Math.abs(dx);
  const down = Math.abs(dy);
  return Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
}
