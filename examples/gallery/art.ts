import type { TextureSpec } from 'tilecast';
import textures from '../art/textures.json';

/** A level's `textures` table, from some of the demo's art. */
export function art(...names: (keyof typeof textures)[]): Record<string, TextureSpec> {
  const entries = names.map((name) => [
    name,
    { ...textures[name], src: `../art/${textures[name].src}` },
  ]);
  return Object.fromEntries(entries);
}
