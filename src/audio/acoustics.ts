// Occlusion: how much the level stands between a sound and the listener.
import type { Engine, Point3 } from '../engine';

/** Where a sound comes from. Whatever lies within `radius` is the source itself, and does not muffle it. */
export interface Source extends Point3 {
  radius: number;
}

/** A point in one open space of a cell, and the steps from cell to cell that lead there from the listener. */
interface Probe extends Point3 {
  steps: number;
}

/** Off the middle and the diagonals of a cell, where doors and thin walls lie. */
const [PROBE_X, PROBE_Y] = [0.4, 0.45];
const PROBE_HEIGHT = 0.5;
/** Less than a usual wall, so that a room with no ceiling is still shut. */
const HIGHEST_CLIMB = 0.9;
/** Bounds the search, whatever the size of the map. */
const MOST_PROBES = 400;
const NEIGHBOURS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** The muffling of a sound just round a corner, what each step out of its way adds, and the most. */
const [CORNER, PER_STEP, LONGEST_WAY] = [0.4, 0.03, 0.8];

export class Acoustics {
  /** By cell. They are found only when a sound is out of sight, and all such sounds share them. */
  private probes: Map<number, Probe[]> | undefined;

  constructor(private readonly engine: Engine) {}

  /** Call it when the listener or the level may have changed. */
  forget(): void {
    this.probes = undefined;
  }

  /** 0 for a sound in plain sight, 1 for one that is shut away, and between for one that comes round corners. */
  muffling(source: Source): number {
    const { camera } = this.engine;
    if (this.isClear(camera, source)) return 0;
    const probes = (this.probes ??= this.floodFill());
    let detour = Infinity;
    for (const [east, south] of NEIGHBOURS) {
      for (const probe of probes.get(this.cellOf(source.x + east, source.y + south)) ?? []) {
        if (Math.abs(probe.z - source.z) > 1 || !this.isClear(probe, source)) continue;
        const straight = Math.abs(probe.x - camera.x) + Math.abs(probe.y - camera.y);
        detour = Math.min(detour, Math.max(0, probe.steps - straight));
      }
    }
    return detour === Infinity ? 1 : Math.min(CORNER + detour * PER_STEP, LONGEST_WAY);
  }

  private isClear(from: Point3, { x, y, z, radius }: Source): boolean {
    const back = radius / Math.hypot(from.x - x, from.y - y, from.z - z);
    if (back >= 1) return true;
    const near = { x: x + (from.x - x) * back, y: y + (from.y - y) * back, z: z + (from.z - z) * back };
    return this.engine.canSee(from, near);
  }

  /** Breadth first from the listener, along the floors, so that it climbs stairs and drops off ledges. */
  private floodFill(): Map<number, Probe[]> {
    const { engine } = this;
    const { x, y, z } = engine.camera;
    const probes = new Map<number, Probe[]>();
    const queue: Probe[] = [{ x, y, z, steps: 0 }];
    for (const from of queue) {
      if (queue.length > MOST_PROBES) break;
      for (const [east, south] of NEIGHBOURS) {
        const x = Math.floor(from.x) + east + PROBE_X;
        const y = Math.floor(from.y) + south + PROBE_Y;
        const cell = this.cellOf(x, y);
        const known = probes.get(cell) ?? [];
        if (cell < 0 || known.some((other) => Math.abs(other.z - from.z) < PROBE_HEIGHT)) continue;
        const z = engine.floorAt(x, y, from.z + HIGHEST_CLIMB - PROBE_HEIGHT) + PROBE_HEIGHT;
        const probe = { x, y, z, steps: from.steps + Math.abs(east + south) };
        const isNew = known.every((other) => other.z !== z);
        if (!isNew || z - from.z > HIGHEST_CLIMB || !engine.canSee(from, probe)) continue;
        probes.set(cell, [...known, probe]);
        queue.push(probe);
      }
    }
    return probes;
  }

  /** -1 outside the map. */
  private cellOf(x: number, y: number): number {
    const { width, height } = this.engine.cells;
    return x >= 0 && y >= 0 && x < width && y < height ? Math.floor(y) * width + Math.floor(x) : -1;
  }
}
