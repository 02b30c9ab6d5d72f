import type { Point } from '../../level/types';
import type { State } from '../state/state';
import type { LivePlayer } from './player';

export interface Occupant extends Point {
  radius: number;
  isSolid: boolean;
}

/** The player, and at least every sprite that comes within `distance` of a point. */
export function occupantsAround(
  state: State,
  player: LivePlayer,
  point: Point,
  distance: number,
): Occupant[] {
  const { x, y, radius } = player.takePlace();
  const sprites = state.spritesAround(point, Math.ceil(distance + state.spriteTable.widestRadius));
  return [
    { x, y, radius, isSolid: true },
    ...sprites.map(({ x, y, record, isSolid }) => ({ x, y, radius: record!.radius, isSolid })),
  ];
}
