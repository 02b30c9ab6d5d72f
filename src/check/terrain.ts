// The engine's own graph of where the player can walk, if it crouches, jumps and opens every door.
import type { Engine } from '../engine/api';
import { bodyHeightOf, type Graph, type PathFinder, pathsOf } from '../engine/paths';
import { heightOf, type Solid, type Stack } from '../level/solids';
import type { Place } from '../level/types';
import type { Survey } from './survey';

const MIDDLE = { x: 0.5, y: 0.5 };

/** An open space over the middle of a cell. It is closed where `ceiling` is no higher than `floor`. */
export interface Space {
  under: Solid;
  over: Solid | undefined;
  floor: number;
  ceiling: number;
}

export class Terrain {
  readonly graph: Graph;
  /** The player's height when it crouches, and the highest that it gets up in one go. */
  readonly height: number;
  readonly climb: number;
  /** For each kind of cell, from the ground up. */
  readonly spaces: Space[][];
  readonly area: number;
  private readonly paths: PathFinder;

  constructor(
    private readonly survey: Survey,
    engine: Engine,
  ) {
    const { player, stacks, cells } = survey.resolved;
    this.height = bodyHeightOf(player.eyeHeight, true);
    this.climb = Math.max(player.stepHeight, player.jumpHeight);
    this.spaces = stacks.map(spacesOf);
    this.area = cells.length;
    this.paths = pathsOf(engine);
    this.graph = this.paths.prepare({
      radius: player.radius,
      height: this.height,
      stepHeight: this.climb,
      doors: 'all',
    });
  }

  /** The nodes that a player who stands at a place can walk to at once. */
  nodesAt({ x, y, storey }: Place): number[] {
    return this.paths.nodesAt({ x, y, storey: storey || undefined }, 'check');
  }

  spaceOf(node: number): Space {
    const spaces = this.spaces[this.survey.resolved.cells[node % this.area]];
    // A caller's engine may have been changed since it loaded the level.
    return spaces[(node / this.area) | 0] ?? spaces[0];
  }

  placeOf(node: number): Required<Place> {
    return { ...this.survey.cellOf(node % this.area), storey: this.spaceOf(node).under.storey };
  }
}

function spacesOf({ solids }: Stack): Space[] {
  return solids.map((under, index) => {
    const floor = heightOf(under.top, MIDDLE);
    // A ceiling below its floor is in nobody's way.
    const over = solids.slice(index + 1).find(({ top }) => heightOf(top, MIDDLE) >= floor);
    return { under, over, floor, ceiling: over ? heightOf(over.bottom, MIDDLE) : Infinity };
  });
}
