// Where things sound from.
import type { Engine, Thing } from '../engine';
import { sideOf } from '../level/panels';
import type { Source } from './acoustics';
import type { Emitter } from './api';

/** Enough for a point on a surface, such as where a shot landed, to count as in front of it. */
const POINT_RADIUS = 0.1;
/** Reaches just past a cell's corners, so that a block or a door does not muffle itself. */
const CELL_RADIUS = 0.75;

const isThing = (emitter: Emitter): emitter is Thing => 'kind' in emitter && 'ground' in emitter;

export const isRemoved = (emitter?: Emitter): boolean => !!(emitter as { removed?: boolean })?.removed;

export function sourceOf(engine: Engine, emitter: Emitter): Source {
  const { x, y } = emitter;
  if (!isThing(emitter)) return { x, y, z: emitter.z ?? engine.floorAt(x, y) + 0.5, radius: POINT_RADIUS };
  const at = (east: number, south: number, up: number, radius = POINT_RADIUS): Source => ({
    x: x + east,
    y: y + south,
    z: emitter.ground + up,
    radius,
  });
  switch (emitter.kind) {
    case 'cell':
      return at(0.5, 0.5, 0.5, CELL_RADIUS);
    case 'wall':
    case 'decal': {
      const { side, z = 0, height = 1 } = emitter.spec;
      const line = sideOf({ x: 0, y: 0 }, side, emitter.kind === 'wall' ? emitter.spec.inset : 0);
      return at(line.x + line.dx / 2, line.y + line.dy / 2, z + height / 2);
    }
    case 'sprite':
      return at(0, 0, (emitter.spec.z ?? 0) + 0.4);
    case 'light':
      return at(0, 0, emitter.spec.z ?? 0.5);
    case 'trigger':
      return at((emitter.spec.width ?? 1) / 2, (emitter.spec.height ?? 1) / 2, 0.5);
  }
}
