// Finds the ways for bodies of one size, and remembers what spares later searches their work.
import type { PathBody } from '../../kernel/path-body';
import type { Layout } from '../../level/layout';
import type { Point } from '../../level/types';
import { Graph } from './graph';
import { type Links, Search } from './search';

/** A search that has settled this many nodes starts to look from the goal as well, at a fraction of its own pace. */
const PATIENCE = 64;
const BACKWARD_PACE = 8;
const MOST_ENCLOSURES = 4;

export interface Goal {
  links: Links;
  callers: number;
  /** It spreads from the goal only as far as its callers need. */
  search?: Search;
}

export class Router {
  readonly graph: Graph;
  /** The cells that have changed, as `x, y, reach` by their index. */
  readonly changes = new Map<number, [number, number, number]>();
  /** Searches that ran out of nodes. No way leaves a forward one's nodes, and none enters a backward one's. */
  private enclosures: Search[] = [];

  constructor(layout: Layout, body: PathBody) {
    this.graph = new Graph(layout, body);
  }

  /** Takes up the changes. An enclosure lasts until one of them opens it. */
  catchUp(): void {
    const { graph, changes } = this;
    if (changes.size === 0) return;
    const forgotten = new Set<number>();
    for (const change of changes.values()) graph.forget(...change, forgotten);
    changes.clear();
    this.enclosures = this.enclosures.filter((search) =>
      [...forgotten].every(
        (node) =>
          !search.has(node) ||
          graph.edgesOf(node, search.isBackward).every((edge) => search.has(node + (edge >> 1))),
      ),
    );
  }

  /** The nodes of a shortest way. */
  route(firsts: Links, lasts: Links, goal: Point): number[] | undefined {
    if (this.isShut(firsts, lasts)) return undefined;
    let backward: Search | undefined;
    let count = 0;
    const isHopeless = (): boolean => {
      if (++count < PATIENCE || count % BACKWARD_PACE) return false;
      backward ??= new Search(this.graph, lasts, true);
      return backward.advance() < 0 && this.enclose(backward, firsts, lasts);
    };
    const forward = new Search(this.graph, firsts, false, goal);
    const nodes = forward.wayTo(lasts, isHopeless);
    if (!nodes) this.enclose(forward, firsts, lasts);
    return nodes?.reverse();
  }

  /** The same, for one of many that seek one goal. */
  share(firsts: Links, goal: Goal): number[] | undefined {
    if (this.isShut(firsts, goal.links)) return undefined;
    const search = (goal.search ??= new Search(this.graph, goal.links, true));
    const nodes = search.wayTo(firsts);
    if (!nodes) this.enclose(search, firsts, goal.links);
    return nodes;
  }

  private isShut(firsts: Links, lasts: Links): boolean {
    return (
      firsts.size === 0 || lasts.size === 0 || this.enclosures.some((search) => parts(search, firsts, lasts))
    );
  }

  /** Keeps a search if it shows that there is no way, and returns whether it does. */
  private enclose(search: Search, firsts: Links, lasts: Links): boolean {
    const isProof = search.frontier === Infinity && parts(search, firsts, lasts);
    if (isProof) this.enclosures = [search, ...this.enclosures].slice(0, MOST_ENCLOSURES);
    return isProof;
  }
}

/** Whether an enclosure holds all of its own end of a path, and none of the other. */
function parts(search: Search, firsts: Links, lasts: Links): boolean {
  const [inside, outside] = search.isBackward ? [lasts, firsts] : [firsts, lasts];
  const has = (node: number): boolean => search.has(node);
  return [...inside.keys()].every(has) && ![...outside.keys()].some(has);
}
