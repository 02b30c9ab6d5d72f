// The open spaces over the middles of cells, and the steps between them that a body of one size can take.
// The kernel works out each step once. A change to the world makes this forget the steps around it.
import type { PathBody } from '../../kernel/path-body';
import type { Layout } from '../../level/layout';
import type { Solid } from '../../level/solids';
import type { Point3 } from '../api';

/** Tables by node are cut into pages, so that the parts of a map that no search visits take no memory. */
export const PAGE_BITS = 10;
export const PAGE = 1 << PAGE_BITS;

/** Each is twice the change in a node's number, plus 1 for a diagonal step. */
export type Edges = readonly number[];

/** A node's number is its cell's index, plus the number of cells for each open space below its own. */
export class Graph {
  /** The pages of each node's edges: those that leave it, and then those that come to it. */
  private readonly pages: (Edges | undefined)[][][] = [[], []];
  /** Most nodes have only edges to spaces of their own rank, and share one of these lists. */
  private readonly usual: Edges[] = [];
  private readonly area: number;
  /** No node that has been asked about has a higher number. */
  private highest = 0;

  constructor(
    readonly layout: Layout,
    private readonly body: PathBody,
  ) {
    this.area = layout.cells.length;
  }

  /** The nodes of a cell, from the ground up. There are none off the map. */
  nodesIn(x: number, y: number): number[] {
    const { width, height, stacks, cells } = this.layout;
    if (x < 0 || y < 0 || x >= width || y >= height) return [];
    return stacks[cells[y * width + x]].solids.map((_, space) => this.nodeAt(x, y, space));
  }

  nodeAt(x: number, y: number, space: number): number {
    return space * this.area + Math.floor(y) * this.layout.width + Math.floor(x);
  }

  /** The solid that a node lies on. */
  solidOf(node: number): Solid | undefined {
    const { stacks, cells } = this.layout;
    return stacks[cells[node % this.area]].solids[(node / this.area) | 0];
  }

  pointOf(node: number): Point3 {
    const { width, height } = this.layout;
    const { z, dx, dy } = this.solidOf(node)!.top;
    return { x: (node % width) + 0.5, y: (((node / width) | 0) % height) + 0.5, z: z + (dx + dy) / 2 };
  }

  edgesOf(node: number, isBackward: boolean): Edges {
    const page = (this.pages[+isBackward][node >> PAGE_BITS] ??= Array<undefined>(PAGE));
    return (page[node & (PAGE - 1)] ??= this.findEdges(node, isBackward));
  }

  /** Follows the edges from some nodes. `enter` hears of each node on the way, and returns whether to go on from it. */
  flood(starts: number[], enter: (node: number) => boolean): void {
    const open = starts.filter(enter);
    for (let node; (node = open.pop()) !== undefined;) {
      for (const edge of this.edgesOf(node, false))
        if (enter(node + (edge >> 1))) open.push(node + (edge >> 1));
    }
  }

  /** Forgets all that a change within `reach` of a cell may have made untrue, and adds those nodes to `forgotten`. */
  forget(cellX: number, cellY: number, reach: number, forgotten: Set<number>): void {
    const { width, height } = this.layout;
    const margin = Math.ceil(reach + this.body.radius + 1);
    for (let y = Math.max(cellY - margin, 0); y <= Math.min(cellY + margin, height - 1); y++) {
      for (let x = Math.max(cellX - margin, 0); x <= Math.min(cellX + margin, width - 1); x++) {
        for (let node = y * width + x; node <= this.highest; node += this.area) {
          forgotten.add(node);
          for (const pages of this.pages)
            if (pages[node >> PAGE_BITS]) pages[node >> PAGE_BITS][node & (PAGE - 1)] = undefined;
        }
      }
    }
  }

  private findEdges(node: number, isBackward: boolean): Edges {
    const { body, area } = this;
    const { width, height, stacks, cells } = this.layout;
    const x = node % width;
    const y = ((node / width) | 0) % height;
    const own = (node / area) | 0;
    this.highest = Math.max(this.highest, node);
    if (!((this.solidOf(node)?.top.z ?? Infinity) < Infinity)) return [];
    if (!isBackward) {
      body.findExits(x, y, own);
      const known = this.usualExits(own);
      if (known) return known;
    }
    // Nothing comes in from above a ceiling. Indoors that spares the work on all the walls and roofs.
    const [under, over] = stacks[cells[node % area]].solids.slice(own);
    const ceiling =
      over?.bottom.z > under.top.z && !(over.bottom.dx + over.bottom.dy) ? over.bottom.z : Infinity;
    const edges = [];
    let key = 0;
    for (let exit = 0; exit < 9; exit++) {
      const nextX = x + (exit % 3) - 1;
      const nextY = y + ((exit / 3) | 0) - 1;
      if (nextX < 0 || nextY < 0 || nextX >= width || nextY >= height) continue;
      const cell = nextY * width + nextX;
      const diagonal = ~exit & 1;
      const { solids } = stacks[cells[cell]];
      for (let space = solids.length; space--;) {
        const { z, dx, dy } = solids[space].top;
        const change = space * area + cell - node;
        const isJoined = isBackward
          ? z + Math.min(dx + dy, 0) < ceiling &&
            this.edgesOf(node + change, false).includes(diagonal - 2 * change)
          : body.exit(exit) === space;
        if (!isJoined) continue;
        edges.push(2 * change + diagonal);
        key |= space === own ? 1 << exit : -1;
      }
    }
    return key < 0 ? edges : (this.usual[key] ??= edges);
  }

  /** The shared list for the exits that the kernel has just found, if there is one. It saves making another. */
  private usualExits(own: number): Edges | undefined {
    let key = 0;
    for (let exit = 0; exit < 9; exit++) {
      const space = this.body.exit(exit);
      if (space === own) key |= 1 << exit;
      else if (space >= 0) return undefined;
    }
    return this.usual[key];
  }
}
