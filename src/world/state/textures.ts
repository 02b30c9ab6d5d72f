// The level's textures, and those that a game defines or gives as pixels.
import { toImage } from '../../kernel/pictures';
import { compositeRecipe, cutRecipe, isImage, type TextureRecipe } from '../../kernel/texture-recipe';
import { isColor } from '../../level/color';
import { type ErrorCode, problemsError, TilecastError } from '../../level/errors';
import { checkImageSize, checkTextureBytes, LIMITS } from '../../level/limits';
import { partsOf, ReferenceChecker, specOf } from '../../level/references';
import { textureSchema } from '../../level/schema';
import type { Image, Texture, TextureSpec } from '../../level/types';
import { validate } from '../../level/validate';
import type { PixelOptions, Textures } from '../api';
import { checkNumber } from '../arguments';
import { STEPS_A_SECOND } from '../clock';
import { frozen } from '../json';
import type { Stage } from './stage';

/** The `src` of an image that was given as pixels is this, and then its texture's name. */
export const PIXELS_SRC = 'pixels:';

/** Texture definitions by name, and images by `src`. */
export interface TextureSources {
  specs: Record<string, Texture>;
  images: Record<string, Image>;
  /** Textures to take away, whose room the new ones may have. */
  removed?: string[];
}

/** What `prepare` has found to be sound, with every texture after those that it is made of. */
export interface TextureChange extends TextureSources {
  recipes: Map<string, TextureRecipe>;
}

export class TextureStore implements Textures {
  readonly images: Record<string, Image> = Object.create(null);
  /** For each texture given as pixels: its `live` option, and how often and when it was last set in a row. */
  readonly streaks = new Map<string, { live?: boolean; count: number; step: number }>();
  /** The textures that are made of others. */
  private readonly composites = new Set<string>();
  private bytes = 0;

  /** `reshaped` hears of the textures in use whose change alters the size of sprites, or what lets light through. */
  constructor(
    private readonly stage: Stage<unknown>,
    private readonly reshaped: (names: Set<string>) => void,
  ) {}

  get names(): string[] {
    return Object.keys(this.stage.textureSpecs);
  }

  set(name: string, image: Image, { live, ...options }: PixelOptions = {}): void {
    if (!isImage(image)) {
      const wanted = '{ width, height, data }, with 4 bytes of data for each pixel';
      throw new TilecastError('argument', `textures.set: the image for "${name}" must be ${wanted}.`);
    }
    const { width, height } = image;
    checkImageSize(name, width, height, 0);
    const src = PIXELS_SRC + name;
    const old = this.images[src]?.data;
    const data = old?.length === image.data.length ? old : new Uint8Array(image.data.length);
    // A live texture keeps its look from one picture to the next.
    const { scale, glow, fog, reflect, filter } = specOf(this.stage.textureSpecs[name] ?? {});
    const look = Object.keys(options).length > 0 ? options : { scale, glow, fog, reflect, filter };
    const change = this.prepareOne(
      name,
      { ...look, src },
      { [src]: { width, height, data } },
      'textures.set',
    );
    // A save needs the pixels as they were. They may also be a frame, which goes stale if memory grows.
    data.set(image.data);
    this.apply(change);
    const count = this.streakOf(name) + 1;
    this.streaks.set(name, { live: live ?? this.streaks.get(name)?.live, count, step: this.stage.steps });
  }

  define(name: string, texture: Texture): void {
    this.apply(this.prepareOne(name, texture, {}, 'textures.define'));
  }

  remove(name: string): boolean {
    const { level, textureSpecs, scene } = this.stage;
    const own = level.textures?.[name];
    this.stage.checkLive('textures.remove');
    if (!textureSpecs[name] || textureSpecs[name] === own) return false;
    if (!own && scene.textures.record(name).users > 0) {
      throw new TilecastError('state', `textures.remove: "${name}" is in use. Change what shows it first.`);
    }
    // One that had replaced the level's own gives way to that again.
    const sources: TextureSources = {
      specs: own ? { [name]: own } : {},
      images: {},
      removed: own ? [] : [name],
    };
    this.apply(this.prepare(sources, 'textures.remove', 'argument'));
    return true;
  }

  spec(name: string): TextureSpec | undefined {
    const texture = this.stage.textureSpecs[name];
    return texture ? frozen(specOf(texture)) : undefined;
  }

  get(name: string, frame = 0): Image | undefined {
    checkNumber(frame, 'textures.get: frame', 0);
    const { textureSpecs, scene } = this.stage;
    return name in textureSpecs || isColor(name)
      ? toImage(scene.textures.record(name).picture(frame | 0))
      : undefined;
  }

  /** Checks new definitions, and the textures made of them, against the rest. It changes nothing. */
  prepare(sources: TextureSources, subject: string, code: ErrorCode): TextureChange {
    const { specs, images, removed = [] } = sources;
    const { records } = this.stage.scene.textures;
    const allSpecs = layered(specs, this.stage.textureSpecs);
    const allImages = layered(images, this.images);
    for (const name of removed) allSpecs[name] = undefined!;
    const check = new ReferenceChecker(allSpecs, this.stage.layout, 1);
    for (const name in specs) check.texture(specs[name], ['textures', name]);
    check.throwIfAny(code, subject);

    const recipes = new Map<string, TextureRecipe>();
    const unchanged = new Map<string, TextureRecipe>();
    let { bytes } = this;
    let layerPixels = 0;
    for (const name of [...Object.keys(specs), ...removed]) bytes -= records.get(name)?.recipe.bytes ?? 0;
    const recipeOf = (name: string): TextureRecipe => {
      const known = recipes.get(name) ?? unchanged.get(name);
      if (known) return known;
      const spec = specOf(allSpecs[name] ?? name);
      const parts = partsOf(spec).map(recipeOf);
      const old = records.get(name)?.recipe;
      const isGiven = Object.hasOwn(specs, name);
      if (old && !isGiven && !partsOf(spec).some((part) => recipes.has(part))) {
        unchanged.set(name, old);
        return old;
      }
      // Pixels go when their own texture does, so no other may be cut from them.
      const isBorrowed = spec.src?.startsWith(PIXELS_SRC) && spec.src !== PIXELS_SRC + name;
      const image = isBorrowed || !allSpecs[name] ? undefined : allImages[spec.src!];
      const recipe = parts.length > 0 ? compositeRecipe(spec, parts) : cutRecipe(spec, image);
      const refuse = (why: ErrorCode, message: string): never => {
        throw problemsError(why, subject, [{ path: ['textures', name], message }]);
      };
      if (typeof recipe === 'string') return refuse(code, recipe);
      bytes += recipe.bytes - (isGiven ? 0 : (old?.bytes ?? 0));
      layerPixels += (spec.layers?.length ?? 0) * recipe.width * recipe.height;
      checkTextureBytes(`${subject}: textures.${name}`, recipe, bytes);
      if (layerPixels > LIMITS.layerPixels) {
        refuse(
          'limit',
          `with these, the layers pass the limit of ${LIMITS.layerPixels} pixels. Merge them in an image.`,
        );
      }
      (allSpecs[name] ? recipes : unchanged).set(name, recipe);
      return recipe;
    };
    for (const name in specs) recipeOf(name);
    for (const name of this.composites) if (!removed.includes(name)) recipeOf(name);
    return { ...sources, recipes };
  }

  apply({ specs, images, removed = [], recipes }: TextureChange): void {
    const { scene, textureSpecs } = this.stage;
    const table = scene.textures;
    Object.assign(textureSpecs, specs);
    Object.assign(this.images, images);
    const reshaped = new Set<string>();
    for (const name of [...removed, ...recipes.keys()]) {
      const recipe = recipes.get(name);
      const old = table.records.get(name);
      const before = old?.users && old.shape;
      this.bytes += (recipe?.bytes ?? 0) - (old?.recipe.bytes ?? 0);
      if (recipe) table.define(name, recipe);
      else table.undefine(name);
      if (before && before !== old.shape) reshaped.add(name);
      if (!recipe) delete textureSpecs[name];
      if (recipe && partsOf(recipe.spec).length > 0) this.composites.add(name);
      else this.composites.delete(name);
      if (recipe?.spec.src === PIXELS_SRC + name) continue;
      delete this.images[PIXELS_SRC + name];
      this.streaks.delete(name);
    }
    scene.animate(true);
    if (reshaped.size > 0) this.reshaped(reshaped);
  }

  /** How often in a row it has been set, each time within a second of the last. */
  streakOf(name: string): number {
    const streak = this.streaks.get(name);
    return streak && this.stage.steps - streak.step <= STEPS_A_SECOND ? streak.count : 0;
  }

  private prepareOne(
    name: string,
    texture: Texture,
    images: Record<string, Image>,
    subject: string,
  ): TextureChange {
    this.stage.checkLive(subject);
    if (typeof name !== 'string' || name.startsWith('#')) {
      throw new TilecastError(
        'argument',
        `${subject}: a texture's name is a string that does not start with "#".`,
      );
    }
    return this.prepare(
      { specs: { [name]: validate(textureSchema, texture, subject) }, images },
      subject,
      'argument',
    );
  }
}

function layered<Value>(over: Record<string, Value>, under: Record<string, Value>): Record<string, Value> {
  return Object.assign(Object.create(under), over);
}
