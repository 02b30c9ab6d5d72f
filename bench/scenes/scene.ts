import type { Camera, Engine, LoadedLevel, RenderOptions } from 'tilecast';
import type { ClassicWorld } from '../baseline';

/** A level, and the path of a camera through it. */
export interface Scene {
  level: LoadedLevel;
  poses: Camera[];
  /** The same world for the baseline, where it can draw it. */
  classic?: ClassicWorld;
  mipmaps?: boolean;
  options?: RenderOptions;
  /** The changes that are part of each frame's cost. */
  advance?: (engine: Engine) => void;
}

export const POSES = 60;

export type Random = () => number;

/** From 0 up to 1, by a 32-bit xorshift. */
export function seeded(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

export function below(random: Random, limit: number): number {
  return Math.floor(random() * limit);
}
