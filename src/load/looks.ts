// What things look like when a file gives them no look.
import type { Color } from '../level/types';

export const DEFAULT_SKY = '#8fb4d9';
export const DEFAULT_WALL = '#a8a29a';
export const DEFAULT_FLOOR = '#707070';
export const DEFAULT_DOOR = '#8a5a2b';

/** The size of the coloured square that stands for a thing with no image. */
export const TOKEN_SIZE = 0.3;

const FIRST_COLORS = [0xc0463c, 0x4a9e52, 0x4169c4, 0xd9d6cc, 0xd9b33c, 0x8e55b8, 0x3cabb0, 0xd97a30];

/** Multiplying by an odd number permutes the 24-bit colours, and this one sets neighbours far apart. */
const SCATTER = 0x9e5f3b;

/** An endless supply of different colours. */
export function* distinctColors(): Generator<Color, never> {
  for (let index = 0; ; index++) {
    const color = FIRST_COLORS[index] ?? Math.imul(index, SCATTER) & 0xffffff;
    if (index < FIRST_COLORS.length || !FIRST_COLORS.includes(color))
      yield `#${color.toString(16).padStart(6, '0')}`;
  }
}
