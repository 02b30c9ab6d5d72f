import { type Filled, filler } from '../level/declare';
import { textureFields } from '../level/fields/texture';
import { IMAGE_SLACK, ImageField, TextureField, TextureFlag, TextureKind } from './abi';
import type { Kernel } from './kernel';
import { cut, overlay, type Picture } from './pictures';
import type { TextureRecipe } from './texture-recipe';

const fillTexture = filler(textureFields);

/** One named texture in linear memory. */
export class TextureRecord {
  readonly address: number;
  recipe!: TextureRecipe;
  /** Its spec with the defaults. */
  look!: Filled<typeof textureFields>;
  /** The units that one copy covers. */
  scale: [number, number] = [1, 1];
  /** How many other records point to it. */
  users = 0;
  private parts: TextureRecord[] = [];
  private readonly allocations: number[] = [];
  /** Its own images that have no mipmaps yet. */
  private readonly unshrunk: number[] = [];
  private isShrunk = false;

  constructor(private readonly kernel: Kernel) {
    this.address = kernel.allocate(TextureField.Bytes);
  }

  get isStill(): boolean {
    return this.kernel.int(this.address + TextureField.Kind) === TextureKind.Still;
  }

  /** All that sprites and light take from it, in a form to compare. */
  get shape(): string {
    const isOpaque = !this.kernel.int(this.imageOf(0) + ImageField.Opacity);
    return [this.recipe.width / this.recipe.height, ...this.scale, isOpaque].join();
  }

  /** A view of one of its frames, good until the next allocation. */
  picture(frame = 0): Picture {
    return this.pictureAt(this.imageOf(frame));
  }

  /** A new record that plays this one's animation from the time `since`. */
  startingAt(since: number): TextureRecord {
    const record = new TextureRecord(this.kernel);
    record.write({ ...this.recipe, image: undefined, spec: { ...this.recipe.spec, frames: 1 } }, [this]);
    this.kernel.setFloat(record.address + TextureField.Since, since);
    this.kernel.setInt(record.address + TextureField.Image, this.imageOf(0));
    return record;
  }

  /** Replaces its content. `parts` are the other textures that the recipe names. */
  write(recipe: TextureRecipe, parts: TextureRecord[]): void {
    const { kernel, address } = this;
    const { spec, image } = recipe;
    this.clear();
    this.recipe = recipe;
    this.parts = parts;
    for (const part of parts) part.users++;
    const { scale, glow, loop, mirror } = (this.look = fillTexture(spec));
    this.scale = typeof scale === 'number' ? [scale, scale] : scale;
    kernel.setFloat(address + TextureField.RepeatsX, 1 / this.scale[0]);
    kernel.setFloat(address + TextureField.RepeatsY, 1 / this.scale[1]);
    kernel.setInt(address + TextureField.Glow, glow ? 0xffffff : 0);
    this.writeEffects();

    const framesKind = loop ? TextureKind.Looping : TextureKind.PlayedOnce;
    const facingsKind = mirror ? TextureKind.MirroredFacings : TextureKind.Facings;
    if (image) {
      const [left, top] = spec.rect ?? [0, 0];
      const [across, down] = spec.transpose ? [recipe.height, recipe.width] : [recipe.width, recipe.height];
      this.writeEach(address, spec.facings as number, facingsKind, (facing, row) =>
        this.writeEach(facing, spec.frames as number, framesKind, (frame, column) =>
          this.writeStill(frame, (picture) =>
            cut(picture, image, left + column * across, top + row * down, spec),
          ),
        ),
      );
    } else if (spec.layers) {
      this.writeStill(address, (picture) => parts.forEach((layer) => overlay(picture, layer.picture())));
    } else {
      const addresses = parts.map((part) => part.address);
      this.writeParts(address, spec.frames ? framesKind : facingsKind, addresses);
    }
    if (this.isShrunk) this.shrink(true);
  }

  /** Gives it mipmaps from now on. A sky, a layer of another texture, and one that nothing shows need none. */
  shrink(again = false): void {
    if (this.isShrunk && !again) return;
    this.isShrunk = true;
    if (!this.look.layers) for (const part of this.parts) part.shrink();
    for (let image of this.unshrunk.splice(0)) {
      for (let { width, height } = this.recipe; width * height > 1;) {
        const half = this.blankImage((width = width >> 1 || 1), (height = height >> 1 || 1));
        this.kernel.call.shrinkImage(image, half);
        image = half;
      }
    }
  }

  writeEffects(): void {
    const { kernel, address } = this;
    const { reflect, filter, fog } = this.look;
    const isSmooth = filter === 'smooth' && kernel.askFor('smoothFilter', this);
    kernel.setInt(
      address + TextureField.Flags,
      (isSmooth ? TextureFlag.Smooth : 0) | (fog ? 0 : TextureFlag.Unfogged),
    );
    kernel.setInt(
      address + TextureField.Reflect,
      reflect && kernel.askFor('reflections', this) ? Math.round(255 * reflect) : 0,
    );
  }

  release(): void {
    this.clear();
    this.kernel.waiting.delete(this);
    this.kernel.release(this.address);
  }

  private clear(): void {
    for (const allocation of this.allocations.splice(0)) this.kernel.release(allocation);
    for (const part of this.parts) part.users--;
    this.unshrunk.length = 0;
  }

  /** Makes `into` the one part, or a list of `count` new textures. */
  private writeEach(
    into: number,
    count = 1,
    kind: TextureKind,
    write: (into: number, index: number) => void,
  ): void {
    if (count === 1) return write(into, 0);
    const parts = Array.from({ length: count }, () => this.allocate(TextureField.Bytes));
    parts.forEach(write);
    this.writeParts(into, kind, parts);
  }

  private writeParts(into: number, kind: TextureKind, parts: number[]): void {
    const { kernel } = this;
    const list = this.allocate(parts.length * 4);
    kernel.ints.set(parts, list >>> 2);
    kernel.setFloat(into + TextureField.Fps, this.look.fps);
    kernel.setInt(into + TextureField.Kind, kind);
    kernel.setInt(into + TextureField.Parts, list);
    kernel.setInt(into + TextureField.PartCount, parts.length);
  }

  private writeStill(into: number, paint: (picture: Picture) => void): void {
    const { kernel } = this;
    const image = this.blankImage(this.recipe.width, this.recipe.height);
    paint(this.pictureAt(image));
    kernel.call.surveyImage(image);
    kernel.setInt(into + TextureField.Image, image);
    kernel.setInt(into + TextureField.Kind, TextureKind.Still);
    this.unshrunk.push(image);
  }

  private blankImage(width: number, height: number): number {
    const image = this.allocate(ImageField.Texels + width * height * 4 + IMAGE_SLACK);
    this.kernel.setInt(image + ImageField.Width, width);
    this.kernel.setInt(image + ImageField.Height, height);
    return image;
  }

  private imageOf(frame: number): number {
    const { kernel } = this;
    let texture = this.address;
    while (kernel.int(texture + TextureField.Kind) !== TextureKind.Still) {
      const hasFrames = kernel.int(texture + TextureField.Kind) < TextureKind.Facings;
      const part = hasFrames ? frame % kernel.int(texture + TextureField.PartCount) : 0;
      texture = kernel.int(kernel.int(texture + TextureField.Parts) + 4 * part);
    }
    return kernel.int(texture + TextureField.Image);
  }

  private pictureAt(image: number): Picture {
    const width = this.kernel.int(image + ImageField.Width);
    const height = this.kernel.int(image + ImageField.Height);
    const texels = new Int32Array(this.kernel.buffer, (image >>> 0) + ImageField.Texels, width * height);
    return { width, height, texels };
  }

  private allocate(bytes: number): number {
    const address = this.kernel.allocate(bytes);
    this.allocations.push(address);
    return address;
  }
}
