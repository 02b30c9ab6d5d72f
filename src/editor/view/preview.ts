// Keeps an engine in step with the level being edited, by changing only what differs.
import { type Engine, type Image, isColor, type Level, type LoadedLevel, type Texture } from 'tilecast';
import { type Thing, type Things, TilecastError } from 'tilecast';
import { changedCells } from '../model/changes';
import { tileAt } from '../model/grid';
import { changedFields, own } from '../model/records';
import { fileOf } from '../model/sources';
import { textureSpec, usedTextures } from '../model/textures';
import { ALL_LISTS, cellRef, type ListName, LISTS, listOf, type Ref, type Spec } from '../model/things';

export type Images = Record<string, Image>;
type Handle = Exclude<Thing, { kind: 'cell' }>;

/** Stands in for a texture that has no image, so that the rest of the level still shows. */
const MISSING = '#f0f';
/** The parts of a level that are changed in place. A change to any other loads the level afresh. */
const FOLLOWED = new Set<string>(['textures', 'legend', 'map', 'storeys', 'cells', ...ALL_LISTS]);
/** Each takes a copy of its image, which is wasteful for many from one sheet. */
const MOST_TEXTURES_AT_ONCE = 8;
/** Past this many cells, and this share of the map, loading it is quicker than changing them one by one. */
const FEW_CELLS = 600;
const SHARE_OF_CELLS = 0.002;

export const BLANK_LEVEL: Level = { version: 1, legend: { '.': {} }, map: ['.'] };

/** The level as an engine can take it, whatever textures it lacks. */
export function playable(level: Level, images: Images): LoadedLevel {
  const missing = [...usedTextures(level)].filter((name) => !isColor(name)).map((name) => [name, MISSING]);
  const present = Object.entries(level.textures ?? {}).map(([name, texture]) => [
    name,
    shown(texture, images),
  ]);
  return { ...level, textures: Object.fromEntries([...missing, ...present]), images };
}

function shown(texture: Texture, images: Images): Texture {
  const src = fileOf(texture);
  return src === undefined || own(images, src) ? texture : MISSING;
}

export class Preview {
  /** Why the engine cannot show the level, while it cannot. */
  error: TilecastError | undefined;
  private level: Level | undefined;
  private images: Images = {};
  /** What it was last asked to show, even if it could not. */
  private asked: { level: Level; images: Images } | undefined;
  private handles = new Map<ListName, Map<Spec, Handle>>();

  constructor(readonly engine: Engine) {}

  show(level: Level, images: Images): void {
    if (level === this.asked?.level && images === this.asked.images) return;
    this.asked = { level, images };
    try {
      if (!this.level || !this.update(this.level, level, images)) return this.load(level, images);
      [this.level, this.images] = [level, images];
    } catch (error) {
      if (!(error instanceof TilecastError)) throw error;
      // A whole load either gets past the fault, or names it by its place in the level.
      this.load(level, images);
    }
  }

  /** Starts afresh, as after playing. */
  load(level: Level, images: Images): void {
    const { engine } = this;
    this.level = this.error = undefined;
    try {
      engine.load(playable(level, images));
    } catch (error) {
      if (!(error instanceof TilecastError)) throw error;
      this.error = error;
      return;
    }
    [this.level, this.images] = [level, images];
    for (const list of LISTS) {
      const specs = listOf(level, list);
      this.handles.set(list, new Map([...engine[list]].map((handle, index) => [specs[index], handle])));
    }
  }

  /** What a thing of the engine's is in the level. */
  refOf(thing: Thing): Ref | undefined {
    if (!this.level) return undefined;
    if (thing.kind === 'cell') return cellRef(thing);
    const list = `${thing.kind}s` as const;
    const index = listOf(this.level, list).findIndex((spec) => this.handles.get(list)!.get(spec) === thing);
    return { list, index };
  }

  /** Returns false when loading is the better way. */
  private update(before: Level, level: Level, images: Images): boolean {
    const { engine } = this;
    if (Object.keys(changedFields(before, level)).some((name) => !FOLLOWED.has(name))) return false;
    const cells = changedCells(
      before,
      level,
      FEW_CELLS + engine.cells.width * engine.cells.height * SHARE_OF_CELLS,
    );
    if (!cells || !this.updateTextures(before, level, images)) return false;
    for (const cell of cells) engine.cells.at(cell.x, cell.y, cell.storey).replace(tileAt(level, cell)!);
    for (const list of LISTS) if (before[list] !== level[list]) this.updateList(list, listOf(level, list));
    return true;
  }

  private updateTextures(before: Level, level: Level, images: Images): boolean {
    if (before.textures === level.textures && this.images === images) return true;
    const changed = Object.entries(level.textures ?? {}).filter(([name, texture]) => {
      const src = fileOf(texture) ?? '';
      return texture !== own(before.textures, name) || own(images, src) !== own(this.images, src);
    });
    const gone = Object.keys(before.textures ?? {}).filter((name) => !own(level.textures, name));
    const used = gone.length > 0 ? usedTextures(level) : undefined;
    if (changed.length > MOST_TEXTURES_AT_ONCE || gone.some((name) => used!.has(name))) return false;
    for (const [name, texture] of changed) {
      const { src = '', ...options } = textureSpec(texture);
      const image = own(images, src);
      if (image) this.engine.textures.set(name, image, options);
      else this.engine.textures.define(name, shown(texture, images));
    }
    return true;
  }

  private updateList(list: ListName, specs: Spec[]): void {
    const things = this.engine[list] as Things<Handle, Spec>;
    const handles = this.handles.get(list)!;
    const wanted = new Set(specs);
    for (const [spec, handle] of handles) {
      if (wanted.has(spec)) continue;
      handle.remove();
      handles.delete(spec);
    }
    for (const spec of specs) if (!handles.has(spec)) handles.set(spec, things.add(spec));
  }
}
