// The level's table of textures.
import { forEachTextureName, isColor, type Level, type Texture, type TextureSpec } from 'tilecast';
import { mapValues, own, withFields } from './records';
import { LISTS, listOf } from './things';

export type Textures = Record<string, Texture>;

/** The fields in which a texture may list others. */
const PART_FIELDS = ['layers', 'frames', 'facings'] as const;

export const textureSpec = (texture: Texture): TextureSpec =>
  typeof texture === 'string' ? { src: texture } : texture;

/** The image that a texture is cut from, if it is. */
export function imageOf(texture: Texture): string | undefined {
  const { src } = textureSpec(texture);
  return src === undefined || isColor(src) ? undefined : src;
}

export function withImage(texture: Texture, src: string): Texture {
  return typeof texture === 'string' ? src : { ...texture, src };
}

/** The same level with each image's `src` changed. */
export function withImages(level: Level, change: (src: string) => string): Level {
  const changed = (texture: Texture): Texture => {
    const src = imageOf(texture);
    return src === undefined ? texture : withImage(texture, change(src));
  };
  return withFields(level, { textures: level.textures && mapValues(level.textures, changed) });
}

/** The width and height of one copy, in units. */
export function scaleOf(texture: Texture | undefined): [number, number] {
  const { scale = 1 } = textureSpec(texture ?? {});
  return typeof scale === 'number' ? [scale, scale] : scale;
}

export function namesIn(spec: object): string[] {
  const names: string[] = [];
  forEachTextureName(spec, (name) => names.push(name));
  return names;
}

export function partsOf(texture: Texture | undefined): string[] {
  const lists = PART_FIELDS.map((field) => textureSpec(texture ?? {})[field]);
  return lists.filter((list) => Array.isArray(list)).flat();
}

/** Every texture that something in the level shows, or that one of `also` is made of. */
export function usedTextures(level: Level, also: string[] = []): Set<string> {
  const specs = [level, ...Object.values(level.legend), ...(level.cells ?? [])];
  const used = new Set(
    [...specs, ...LISTS.flatMap((list) => listOf(level, list))].flatMap(namesIn).concat(also),
  );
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
  const renamed = (name: string): string => (name === from ? to : name);
  const inSpec = <Spec extends object>(spec: Spec): Spec => {
    forEachTextureName(spec, (name, [field, inner]) => {
      if (name === from) spec = { ...spec, [field]: inner ? { ...Object(spec)[field], [inner]: to } : to };
    });
    return spec;
  };
  const inTexture = (texture: Texture): Texture =>
    partsOf(texture).includes(from)
      ? mapValues(texture as Record<string, unknown>, (value, field) =>
          PART_FIELDS.includes(field as never) && Array.isArray(value) ? value.map(renamed) : value,
        )
      : texture;
  const textures = Object.entries(level.textures ?? {}).map(([name, texture]) => [
    renamed(name),
    inTexture(texture),
  ]);
  const lists = ['cells' as const, ...LISTS].map((list) => [list, level[list]?.map(inSpec)]);
  const fields = { textures: Object.fromEntries(textures), legend: mapValues(level.legend, inSpec) };
  return withFields(inSpec(level), { ...fields, ...Object.fromEntries(lists) });
}
