// Keeps a change to a cell from leaving a body inside a solid.
import { Stop } from '../../kernel/abi';
import { isFilled, stackAt } from '../../level/layout';
import { heightOf } from '../../level/solids';
import type { Point } from '../../level/types';
import type { Point3 } from '../api';
import type { State } from '../state/state';
import { nearestIn, type Occupant, type Occupants, TOUCH } from './occupants';
import type { Rays } from './rays';

/** A place counts as this much further away if a wall is in between, and if it is up on a wall or a roof. */
const BARRED_COST = 3;
const ROOF_COST = 50;

export class Clearance {
  constructor(
    private readonly state: State,
    private readonly occupants: Occupants,
    private readonly rays: Rays,
  ) {}

  keepDuring(cell: Point, change: () => void): void {
    const { occupants } = this;
    // A game may have put a body inside a solid itself.
    const bodies = occupants.over(cell).filter((body) => body.isBody && this.hasRoom(body, body));
    change();
    for (const body of bodies) {
      const { x, y, z } = occupants.tryAt(body);
      const place = this.hasRoom(body, { x, y, z }, body.z) ? body : (this.nearestRoom(body) ?? body);
      occupants.put(body, place);
    }
  }

  /** Whether it is clear of all solids at a point, and has passed no ceiling on its way up from a height. */
  private hasRoom({ height }: Occupant, point: Point3, from = point.z): boolean {
    const { layout } = this.state;
    const isThrough = stackAt(layout, point)?.solids.some(
      ({ kind, top }) => kind === 'ceiling' && top.z > from + TOUCH && top.z < point.z + TOUCH,
    );
    return !isThrough && !isFilled(layout, point, point.z + TOUCH, point.z + height - TOUCH);
  }

  /** Looks in ever wider rings of cells. */
  private nearestRoom(body: Occupant): Point3 | undefined {
    const { layout } = this.state;
    let best: Point3 | undefined;
    let least = Math.max(layout.width, layout.height) + 2 * ROOF_COST;
    for (let ring = 0; ring - 1 < least && ring < Math.max(layout.width, layout.height); ring++) {
      for (let dy = -ring; dy <= ring; dy++) {
        for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) {
          const cell = { x: Math.floor(body.x) + dx, y: Math.floor(body.y) + dy };
          const { x, y } = ring ? nearestIn(cell, body, Math.min(body.radius, 0.5)) : body;
          for (const { kind, top } of stackAt(layout, cell)?.solids ?? []) {
            const place = { x, y, z: heightOf(top, { x, y }) };
            const climb = Math.abs(place.z - body.z);
            let cost = Math.hypot(x - body.x, y - body.y) + Math.min(climb, ROOF_COST / 2);
            if (kind !== 'floor' && climb > body.height / 2) cost += ROOF_COST;
            if (cost >= least || place.z === Infinity || !this.hasRoom(body, place, body.z)) continue;
            const z = Math.max(body.z, place.z) + body.height / 2;
            if (!this.rays.isClear({ ...body, z }, { x, y, z }, Stop.Solids)) cost += BARRED_COST;
            if (cost < least) [best, least] = [place, cost];
          }
        }
      }
    }
    return best;
  }
}
