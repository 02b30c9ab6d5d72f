import { isColor } from '../../level/color';
import { type ErrorCode, problemsError, TilecastError } from '../../level/errors';
import { checkImageSize, checkTextureBytes } from '../../level/limits';
import { partsOf, ReferenceChecker, specOf } from '../../level/references';
import { forEachTextureName } from '../../level/roles';
import { textureSchema } from '../../level/schema';
import type { Image, Texture, TextureSpec } from '../../level/types';
import { validate } from '../../level/validate';
import type { Textures } from '../api';
import { toImage } from './pictures';
import type { Scene } from './scene';
import { bytesOf, isImage, planComposite, planCut, type TexturePlan } from './texture-plan';
import { TextureRecord } from './texture-record';

/** The `src` of an image that was given as pixels is this, and then its texture's name. */
export const PIXELS_SRC = 'pixels:';

export const PLAIN_FLOOR = '#555';
export const PLAIN_SKY = '#000';

const SPARE_COLORS = 256;

/** Texture definitions by name, and images by `src`. */
export interface TextureSources {
  specs: Record<string, Texture>;
  images: Record<string, Image>;
  /** Textures that the caller will `remove` afterwards, whose room the new ones may take. */
  dropped?: string[];
}

/** What `plan` has found to be sound, with every texture after those that it is made of. */
export interface TextureChange extends Required<TextureSources> {
  plans: Map<string, TexturePlan>;
}

export class TextureStore implements Textures {
  // Without prototypes, no name that a level chooses is taken already.
  readonly specs: Record<string, Texture> = Object.create(null);
  readonly images: Record<string, Image> = Object.create(null);
  private readonly records = new Map<string, TextureRecord>();
  private animated: number[] = [];
  /** The textures that are made of others. */
  private readonly composites = new Set<string>();
  /** The step whose frames they show, or -1. */
  private animatedAt = -1;
  private bytes = 0;
  private sweepAt = SPARE_COLORS;

  constructor(
    private readonly scene: Scene,
    private readonly hasMipmaps: boolean,
  ) {}

  get names(): string[] {
    return Object.keys(this.specs);
  }

  set(name: string, image: Image, options?: TextureSpec): void {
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
    const { scale, glow } = specOf(this.specs[name] ?? {});
    const spec = { ...(options ?? { scale, glow }), src };
    const change = this.planOne(name, spec, { [src]: { width, height, data } }, 'textures.set');
    // A save needs the pixels as they were. They may also be a frame, which goes stale if memory grows.
    data.set(image.data);
    this.apply(change);
  }

  define(name: string, texture: Texture): void {
    this.apply(this.planOne(name, texture, {}, 'textures.define'));
  }

  get(name: string): Image | undefined {
    return name in this.specs || isColor(name) ? toImage(this.record(name).picture) : undefined;
  }

  /** `name` must have been checked. Colours come into being as they are asked for. */
  record(name: string): TextureRecord {
    if (!this.records.has(name)) this.write(name, planCut({ src: name }, {}) as TexturePlan);
    return this.records.get(name)!;
  }

  /** The address of a texture, or 0 for none. */
  address(name: string | undefined): number {
    return name === undefined ? 0 : this.record(name).address;
  }

  /** Checks new definitions, and the textures made of them, against the rest. It changes nothing. */
  plan({ specs, images, dropped = [] }: TextureSources, subject: string, code: ErrorCode): TextureChange {
    const allSpecs = layered(specs, this.specs);
    const allImages = layered(images, this.images);
    const check = new ReferenceChecker(allSpecs, this.scene, 1);
    for (const name in specs) check.texture(specs[name], ['textures', name]);
    check.throwIfAny(code, subject);

    const plans = new Map<string, TexturePlan>();
    const unchanged = new Map<string, TexturePlan>();
    let { bytes } = this;
    for (const name of [...Object.keys(specs), ...dropped]) bytes -= bytesOf(this.records.get(name)?.plan);
    const planOf = (name: string): TexturePlan => {
      const known = plans.get(name) ?? unchanged.get(name);
      if (known) return known;
      const spec = specOf(allSpecs[name] ?? name);
      const parts = partsOf(spec).map(planOf);
      const old = this.records.get(name)?.plan;
      const isGiven = Object.hasOwn(specs, name);
      if (old && !isGiven && !partsOf(spec).some((part) => plans.has(part))) {
        unchanged.set(name, old);
        return old;
      }
      // Pixels go when their own texture does, so no other may be cut from them.
      const isBorrowed = spec.src?.startsWith(PIXELS_SRC) && spec.src !== PIXELS_SRC + name;
      const plan = parts.length > 0 ? planComposite(spec, parts) : planCut(spec, isBorrowed ? {} : allImages);
      if (typeof plan === 'string')
        throw problemsError(code, subject, [{ path: ['textures', name], message: plan }]);
      bytes += bytesOf(plan) - (isGiven ? 0 : bytesOf(old));
      checkTextureBytes(`${subject}: textures.${name}`, plan, bytes);
      plans.set(name, plan);
      return plan;
    };
    for (const name in specs) planOf(name);
    for (const name of this.composites) if (!dropped.includes(name)) planOf(name);
    return { specs, images, dropped, plans };
  }

  apply({ specs, images, plans }: TextureChange): void {
    Object.assign(this.specs, specs);
    Object.assign(this.images, images);
    this.animatedAt = -1;
    let isReshaped = false;
    for (const [name, plan] of plans) {
      const before = this.records.get(name)?.shape;
      const { shape } = this.write(name, plan);
      isReshaped ||= shape !== (before ?? shape);
    }
    if (isReshaped) this.scene.texturesReshaped();
  }

  /** Takes away a texture that nothing shows. */
  remove(name: string): void {
    const record = this.record(name);
    this.bytes -= bytesOf(record.plan);
    if (!record.isStill) this.animated = this.animated.filter((address) => address !== record.address);
    this.records.delete(name);
    this.composites.delete(name);
    delete this.specs[name];
    delete this.images[PIXELS_SRC + name];
    record.release();
  }

  /** A game that fades a colour asks for new ones without end, so those that nothing shows are dropped. */
  sweepColors(): void {
    if (this.records.size < this.sweepAt) return;
    const shown = new Set([PLAIN_FLOOR, PLAIN_SKY, ...Object.values(this.specs).flatMap(partsOf)]);
    const specs = this.scene.texturedSpecs();
    for (const spec of specs) forEachTextureName(spec, (name) => shown.add(name));
    for (const name of this.records.keys()) if (!(name in this.specs) && !shown.has(name)) this.remove(name);
    // Waiting in proportion to the work keeps the cost of each new colour constant.
    this.sweepAt = 2 * this.records.size + specs.length + SPARE_COLORS;
  }

  /** Shows each animation's frame for the scene's time. */
  animate(): void {
    const { kernel, address, steps } = this.scene;
    if (this.animatedAt === steps) return;
    this.animatedAt = steps;
    for (let index = 0; index < this.animated.length; index++)
      kernel.call.animate(address, this.animated[index]);
  }

  private planOne(
    name: string,
    texture: Texture,
    images: Record<string, Image>,
    subject: string,
  ): TextureChange {
    if (typeof name !== 'string' || name.startsWith('#')) {
      throw new TilecastError(
        'argument',
        `${subject}: a texture's name is a string that does not start with "#".`,
      );
    }
    const specs = { [name]: validate(textureSchema, texture, subject) };
    return this.plan({ specs, images }, subject, 'argument');
  }

  private write(name: string, plan: TexturePlan): TextureRecord {
    const record = this.records.get(name) ?? new TextureRecord(this.scene.kernel, this.hasMipmaps);
    const wasStill = record.isStill;
    this.records.set(name, record);
    this.bytes += bytesOf(plan) - bytesOf(record.plan);
    record.write(plan, (part) => this.record(part));
    if (plan.spec.src !== PIXELS_SRC + name) delete this.images[PIXELS_SRC + name];
    if (partsOf(plan.spec).length > 0) this.composites.add(name);
    else this.composites.delete(name);
    if (wasStill && !record.isStill) this.animated.push(record.address);
    if (!wasStill && record.isStill) this.animated.splice(this.animated.indexOf(record.address), 1);
    return record;
  }
}

function layered<Value>(over: Record<string, Value>, under: Record<string, Value>): Record<string, Value> {
  return Object.assign(Object.create(under), over);
}
