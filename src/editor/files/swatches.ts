// Each texture's first frame, as the engine cuts and layers it.
import { computed, effect, signal } from '@preact/signals';
import { createEngine, type Engine, TilecastError } from 'tilecast';
import type { Editor } from '../editor';
import { own } from '../model/records';
import { fileOf } from '../model/sources';
import { partsOf, type Textures, withTextures } from '../model/textures';
import { dependOn } from '../reactive';
import { BLANK_LEVEL, type Images, playable } from '../view/preview';
import type { ImageStore } from './media';

/** The longer side of a swatch, at most. */
const LARGEST = 128;

export class Swatches {
  /** Changes whenever swatches may have. */
  readonly version = signal(0);
  private readonly canvases = new Map<string, HTMLCanvasElement | undefined>();
  private textures: Textures = {};
  private images: Images = {};

  private constructor(private readonly engine: Engine) {}

  static async follow(editor: Editor, images: ImageStore): Promise<Swatches> {
    const swatches = new Swatches(await createEngine({ width: 1, height: 1 }));
    const textures = computed(() => editor.level.textures);
    effect(() => swatches.update({ ...editor.supply.value, ...textures.value }, images.decoded.value));
    return swatches;
  }

  /** Nothing for a name that means nothing, or a texture that has a fault. */
  get(name: string): HTMLCanvasElement | undefined {
    dependOn(this.version);
    if (!this.canvases.has(name)) this.canvases.set(name, this.draw(name));
    return this.canvases.get(name);
  }

  private update(textures: Textures, images: Images): void {
    const isSame = (name: string): boolean => {
      const texture = own(textures, name);
      const src = (texture && fileOf(texture)) ?? '';
      return texture === own(this.textures, name) && own(images, src) === own(this.images, src);
    };
    // Stock art joins and leaves the level all the time, and looks no different for it.
    const isUnchanged = Object.keys({ ...this.textures, ...textures }).every(isSame);
    for (const name of this.canvases.keys())
      if (!isSame(name) || partsOf(own(textures, name)).length > 0) this.canvases.delete(name);
    [this.textures, this.images] = [textures, images];
    if (!isUnchanged) this.version.value = this.version.peek() + 1;
  }

  private draw(name: string): HTMLCanvasElement | undefined {
    try {
      // Alone with its parts, it cannot be spoilt by a fault in another.
      this.engine.load(playable(withTextures(BLANK_LEVEL, [name], this.textures), this.images));
    } catch (error) {
      if (error instanceof TilecastError) return undefined;
      throw error;
    }
    const image = this.engine.textures.get(name);
    if (!image) return undefined;
    const { width, height, data } = image;
    const whole = canvasOf(width, height);
    whole.getContext('2d')!.putImageData(new ImageData(new Uint8ClampedArray(data), width), 0, 0);
    const shrink = LARGEST / Math.max(width, height);
    if (shrink >= 1) return whole;
    const small = canvasOf(Math.ceil(width * shrink), Math.ceil(height * shrink));
    small.getContext('2d')!.drawImage(whole, 0, 0, small.width, small.height);
    return small;
  }
}

export function canvasOf(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}
