import { mix, steps, wrap } from './maths.ts';

/** A value for each pixel. */
export type Field = (x: number, y: number) => number;

/** A repeatable stream of chance. Each texture is seeded by its name, so editing one changes no other. */
export class Random {
  #state = 1;

  constructor(seed: string) {
    for (const letter of seed) this.#state = Math.imul(this.#state, 31) + letter.charCodeAt(0);
  }

  between(low: number, high: number): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    const scrambled = Math.imul(this.#state ^ (this.#state >>> 15), 0x2c1b3c6d) >>> 0;
    return mix(low, high, scrambled / 2 ** 32);
  }

  /** Both ends are included. */
  whole(low: number, high: number): number {
    return Math.floor(this.between(low, high + 1));
  }

  spread(reach: number): number {
    return this.between(-reach, reach);
  }

  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  pick<const T>(choices: readonly T[]): T {
    return choices[this.whole(0, choices.length - 1)];
  }

  /** Smooth noise from -1 to 1 that repeats after `columns` by `rows`. */
  lattice(columns: number, rows: number): Field {
    const values = steps(0, columns * rows).map(() => this.spread(1));
    const corner: Field = (x, y) => values[wrap(y, rows) * columns + wrap(x, columns)];
    const ease = (share: number): number => share * share * (3 - 2 * share);
    return (x, y) => {
      const left = Math.floor(x);
      const top = Math.floor(y);
      const along = (row: number): number => mix(corner(left, row), corner(left + 1, row), ease(x - left));
      return mix(along(top), along(top + 1), ease(y - top));
    };
  }
}
