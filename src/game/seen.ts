// Which cells the player has seen, for an automap.
import type { Engine } from '../engine';
import { cosOf, sinOf } from '../level/angles';
import { STEPS_A_SECOND } from '../world/clock';

export interface Seen {
  /** Whether the player has seen the cell that holds a point, by default from the storey that they are on. */
  has(x: number, y: number, storey?: number): boolean;
  /** Stops looking. What was seen stays. */
  stop(): void;
}

/** Each step sends this many rays, and the steps take turns to fill the gaps between them. */
const RAYS = 16;
const TURNS = 12;
const FARTHEST = 48;

/** Notes the cells that the player sees from now on. They are kept in `engine.memo.seen`, and so in saves. */
export function trackSeen(engine: Engine): Seen {
  /** A bit for each cell, in runs of 32 along a row. */
  const runs = (): Record<string, number> => (engine.memo.seen ??= {});
  const runOf = (x: number, y: number, storey: number): string => `${storey},${x >> 5},${y | 0}`;

  function note(x: number, y: number): void {
    const { width, height } = engine.cells;
    if (x >= 0 && y >= 0 && x < width && y < height) runs()[runOf(x, y, engine.player.storey)] |= 1 << x;
  }

  /** Notes each cell that a ray crosses, by the grid walk known as DDA. */
  function look(angle: number, range: number): void {
    const { x, y, z } = engine.camera;
    const hit = engine.castRay(x, y, angle, { z, range, filter: 'sight' });
    const [dx, dy] = [cosOf(angle), sinOf(angle)];
    let [column, row] = [Math.floor(x), Math.floor(y)];
    for (let distance = 0; distance < (hit?.distance ?? range) - 1e-6;) {
      note(column, row);
      const toColumn = dx ? (column + +(dx > 0) - x) / dx : Infinity;
      const toRow = dy ? (row + +(dy > 0) - y) / dy : Infinity;
      distance = Math.min(toColumn, toRow);
      if (toColumn < toRow) column += Math.sign(dx);
      else row += Math.sign(dy);
    }
    if (hit) note(hit.cell.x, hit.cell.y);
  }

  const stop = engine.on('step', () => {
    const { angle, fov } = engine.camera;
    const { fog, drawDistance = FARTHEST } = engine.environment.spec;
    const range = Math.min(fog?.far ?? FARTHEST, drawDistance, FARTHEST);
    const turn = Math.round(engine.time * STEPS_A_SECOND) % TURNS;
    for (let ray = 0; ray < RAYS; ray++) look(angle + ((ray + turn / TURNS) / RAYS - 0.5) * fov, range);
  });
  return {
    has: (x, y, storey = engine.player.storey) =>
      x >= 0 && y >= 0 && (runs()[runOf(x, y, storey)] & (1 << x)) !== 0,
    stop,
  };
}
