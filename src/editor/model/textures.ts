// The level's table of textures.
import { type Level, type Part, type Texture, type TextureSpec } from 'tilecast';
import { own, withFields } from './records';
import { namesIn, renamed } from './references';
import { entrySpec } from './sources';

export type Textures = Record<string, Texture>;

export const textureSpec = entrySpec<TextureSpec>;

/** The width and height of one copy, in units. */
export function scaleOf(texture: Texture | undefined): [number, number] {
  const { scale = 1 } = textureSpec(texture ?? {});
  return typeof scale === 'number' ? [scale, scale] : scale;
}

/** All that may name a texture. A tool's settings are a piece of one of these. */
export const TEXTURED: Part[] = ['tile', 'wall', 'decal', 'sprite', 'player', 'environment'];

export const texturesOf = (spec: object): string[] => [
  ...new Set(TEXTURED.flatMap((part) => namesIn(part, spec, 'texture'))),
];

export const partsOf = (texture: Texture | undefined): string[] => namesIn('texture', texture, 'texture');

/** Every texture that something in the level shows, or that one of `also` is made of. */
export function usedTextures(level: Level, also: string[] = []): Set<string> {
  const used = new Set(namesIn('level', { ...level, textures: undefined }, 'texture').concat(also));
  for (const name of used) for (const part of partsOf(own(level.textures, name))) used.add(part);
  return used;
}

/** Adds those of `names` that the level lacks and `supply` has, with all that they are made of. */
export function withTextures(level: Level, names: Iterable<string>, supply: Textures | undefined): Level {
  const wanted = new Set(names);
  const added: [string, Texture][] = [];
  for (const name of wanted) {
    const texture = own(level.textures, name) ?? own(supply, name);
    if (texture && !own(level.textures, name)) added.push([name, texture]);
    for (const part of partsOf(texture)) wanted.add(part);
  }
  return added.length > 0
    ? { ...level, textures: { ...level.textures, ...Object.fromEntries(added) } }
    : level;
}

/** Brings along from another level the textures that this one has come to need. */
export function withTexturesOf(level: Level, other: Level): Level {
  return level.textures === other.textures ? level : withTextures(level, usedTextures(level), other.textures);
}

/** Gives a texture another name, wherever it is used. */
export function renameTexture(level: Level, from: string, to: string): Level {
  const next = renamed('level', level, ['texture'], new Map([[from, to]]));
  const entries = Object.entries(next.textures ?? {}).map(([name, texture]) => [
    name === from ? to : name,
    texture,
  ]);
  return withFields(next, { textures: next.textures && Object.fromEntries(entries) });
}
