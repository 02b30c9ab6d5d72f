import { colorBytes, isColor } from '../../level/color';
import { partsOf } from '../../level/references';
import { forEachReference } from '../../level/roles';
import type { Color, Image, Level, Texture, TextureSpec } from '../../level/types';
import type { ImportContext } from '../context';
import { loadImages } from '../images';
import { HAS_SCHEME } from '../locate';

export type Coverage = 'none' | 'some' | 'all';

/** The `src`, from the level file, of a path that the file `from` gives. `from` is itself such a `src`. */
export function sourceOf(path: string, from = ''): string {
  if (HAS_SCHEME.test(path)) return path;
  const escaped = path.replaceAll('\\', '/').replace(/%(?=[\da-f]{2})|\?|^#/gi, encodeURIComponent);
  if (/^\/|^[a-z]:/i.test(escaped)) return escaped;
  if (HAS_SCHEME.test(from)) return new URL(escaped.replaceAll('#', '%23'), from).href;
  const steps: string[] = [];
  for (const step of [...from.split('/').slice(0, -1), ...escaped.split('/')]) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.') steps.push(step);
  }
  return steps.join('/');
}

/** The textures that a map could use, each under one name. */
export class TextureTable {
  images: Record<string, Image> = {};
  private readonly textures: Map<string, Texture>;
  private readonly names = new Map<string, string>();
  private readonly sources = new Map<string | undefined, number>();
  private readonly piles = new Map<string, string>();
  private readonly coverages = new Map<string, Coverage>();

  constructor(private readonly context: ImportContext) {
    this.textures = new Map(Object.entries(context.options.textures ?? {}));
  }

  has(name: string): boolean {
    return isColor(name) || this.textures.has(name);
  }

  /** Returns its name, which is `wanted` unless that is taken or the same texture has one already. */
  add(wanted: string, spec: TextureSpec): string {
    // A source may be a whole embedded image, so a number stands for it in the key.
    if (!this.sources.has(spec.src)) this.sources.set(spec.src, this.sources.size);
    const json = JSON.stringify({ ...spec, src: this.sources.get(spec.src) });
    if (this.names.has(json)) return this.names.get(json)!;
    const clean: TextureSpec = Object.fromEntries(
      Object.entries(spec).filter(([, value]) => value !== undefined),
    );
    const name = this.define(wanted, Object.keys(clean).length === 1 ? (clean.src ?? clean) : clean);
    this.names.set(json, name);
    return name;
  }

  /** The value of a property that names a file: a texture's name when it is an image. */
  file(path: string, from?: string): string {
    const src = sourceOf(path, from);
    return /\.(?:png|jpe?g|gif|webp|bmp)$/i.test(src) ? this.add(src, { src }) : src;
  }

  async load(names: Iterable<string>): Promise<void> {
    this.images = await loadImages(this.select(names), this.images, this.context);
  }

  /** Loads images that no texture names yet, to measure them or to cut them up. */
  async loadFiles(sources: string[]): Promise<void> {
    this.images = await loadImages(
      Object.fromEntries(sources.map((src) => [src, src])),
      this.images,
      this.context,
    );
  }

  /** One texture for a pile of them, bottom first. Those that cannot show are left out. */
  pile(names: string[], base: Color): string {
    let bottom = names.length - 1;
    while (bottom >= 0 && this.coverage(names[bottom]) !== 'all') bottom--;
    if (bottom === names.length - 1) return names[bottom] ?? base;
    const layers = bottom < 0 ? [base, ...names] : names.slice(bottom);
    const key = layers.join('\n');
    let name = this.piles.get(key);
    if (!name) this.piles.set(key, (name = this.define(layers.join('+').replace('#', ''), { layers })));
    return name;
  }

  /** How much of a loaded texture hides what is behind it. */
  coverage(name: string): Coverage {
    let coverage = this.coverages.get(name);
    if (!coverage) this.coverages.set(name, (coverage = this.measure(this.textures.get(name) ?? name)));
    return coverage;
  }

  usedBy(level: Level): Record<string, Texture> {
    const names = new Set<string>();
    // The map has no names in it, and is by far the largest part.
    forEachReference(
      'level',
      { ...level, map: [], storeys: [] },
      (role, name) => role === 'texture' && names.add(name as string),
    );
    return this.select(names);
  }

  private define(wanted: string, texture: Texture): string {
    const name = this.has(wanted) ? `${wanted}~${this.textures.size}` : wanted;
    this.textures.set(name, texture);
    return name;
  }

  private select(names: Iterable<string>): Record<string, Texture> {
    const all = new Set(names);
    for (const name of all) for (const part of partsOf(this.textures.get(name) ?? '')) all.add(part);
    const selected: Record<string, Texture> = Object.create(null);
    this.textures.forEach((texture, name) => all.has(name) && (selected[name] = texture));
    return selected;
  }

  private measure(texture: Texture): Coverage {
    const {
      src = '',
      rect,
      colorKey,
      frames,
    } = typeof texture === 'string' ? ({ src: texture } as TextureSpec) : texture;
    if (Array.isArray(frames))
      return frames.map((name) => this.coverage(name)).reduce((a, b) => (a === b ? a : 'some'));
    const image = this.images[src];
    if (!image) return 'all';
    const [left, top, width, height] = rect ?? [0, 0, image.width, image.height];
    // A tile beyond its image's edge is blank in the editors too.
    if (left + width > image.width || top + height > image.height) return 'none';
    const [r, g, b] = colorKey ? colorBytes(colorKey) : [];
    const { data } = image;
    let clear = 0;
    let solid = 0;
    for (let y = top; y < top + height; y++) {
      for (let at = (y * image.width + left) * 4, end = at + width * 4; at < end; at += 4) {
        if (data[at + 3] === 0 || (data[at] === r && data[at + 1] === g && data[at + 2] === b)) clear++;
        else if (data[at + 3] === 255) solid++;
      }
    }
    return solid === width * height ? 'all' : clear === width * height ? 'none' : 'some';
  }
}
