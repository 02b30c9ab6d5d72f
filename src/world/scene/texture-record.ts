import { IMAGE_SLACK, ImageField, TextureField, TextureKind } from '../../kernel/abi';
import type { Kernel } from '../../kernel/kernel';
import type { Size, TextureSpec } from '../../level/types';
import { cut, meanOfRow, opacityOf, overlay, type Picture, type Rect, shrink } from './pictures';
import type { TexturePlan } from './texture-plan';

/** One named texture in linear memory. */
export class TextureRecord {
  readonly address: number;
  plan!: TexturePlan;
  private allocations: number[] = [];

  constructor(
    private readonly kernel: Kernel,
    private readonly hasMipmaps: boolean,
  ) {
    this.address = kernel.allocate(TextureField.Bytes);
  }

  get isStill(): boolean {
    return this.kernel.int(this.address + TextureField.Kind) === TextureKind.Still;
  }

  /** The units that one copy covers. */
  get scale(): [number, number] {
    const { scale = 1 } = this.plan.spec;
    return typeof scale === 'number' ? [scale, scale] : scale;
  }

  /** All that sprites and light take from it, in a form to compare. */
  get shape(): string {
    const isOpaque = !this.kernel.int(this.firstImage() + ImageField.Opacity);
    return [this.plan.width / this.plan.height, ...this.scale, isOpaque].join();
  }

  /** A view of its first frame, good until the next allocation. */
  get picture(): Picture {
    return this.pictureAt(this.firstImage());
  }

  /** Replaces its content. `part` gives the other textures that the plan names. */
  write(plan: TexturePlan, part: (name: string) => TextureRecord): void {
    const { kernel, address } = this;
    const { spec, rects } = plan;
    for (const allocation of this.allocations.splice(0)) kernel.release(allocation);
    this.plan = plan;
    kernel.setFloats(address + TextureField.RepeatsX, [1 / this.scale[0], 1 / this.scale[1]]);
    kernel.setInt(address + TextureField.Glow, spec.glow ? 0xffffff : 0);

    const parts = (names: string[]): number[] => names.map((name) => part(name).address);
    if (rects) {
      const still = (rect: Rect, into: number): void =>
        this.writeStill(into, plan, (picture) => cut(picture, plan.image!, rect, spec));
      this.writeEach(address, rects, facingsKind(spec), (row, facing) =>
        this.writeEach(facing, row, framesKind(spec), still),
      );
    } else if (spec.layers) {
      const layers = spec.layers.map(part);
      this.writeStill(address, plan, (picture) => layers.forEach((layer) => overlay(picture, layer.picture)));
    } else if (spec.frames) {
      this.writeParts(address, framesKind(spec), parts(spec.frames as string[]));
    } else {
      this.writeParts(address, facingsKind(spec), parts(spec.facings as string[]));
    }
  }

  release(): void {
    for (const allocation of [...this.allocations, this.address]) this.kernel.release(allocation);
  }

  /** Makes `into` the one item, or a list of new textures, one for each. */
  private writeEach<Item>(
    into: number,
    items: Item[],
    kind: TextureKind,
    write: (item: Item, into: number) => void,
  ): void {
    if (items.length === 1) return write(items[0], into);
    const parts = items.map(() => this.allocate(TextureField.Bytes));
    items.forEach((item, index) => write(item, parts[index]));
    this.writeParts(into, kind, parts);
  }

  private writeParts(into: number, kind: TextureKind, parts: number[]): void {
    const list = this.allocate(parts.length * 4);
    this.kernel.setInts(list, parts);
    this.kernel.setFloat(into + TextureField.Fps, this.plan.spec.fps ?? 8);
    this.kernel.setInts(into + TextureField.Kind, [kind, list, parts.length]);
  }

  private writeStill(into: number, size: Size, paint: (picture: Picture) => void): void {
    let image = this.writeImage(size, paint);
    this.kernel.setInts(into + TextureField.Image, [image, TextureKind.Still]);
    for (let { width, height } = size; this.hasMipmaps && width * height > 1;) {
      const larger = image;
      width = Math.max(width >> 1, 1);
      height = Math.max(height >> 1, 1);
      image = this.writeImage({ width, height }, (picture) => shrink(picture, this.pictureAt(larger)));
      this.kernel.setInt(larger + ImageField.Smaller, image);
    }
  }

  private writeImage({ width, height }: Size, paint: (picture: Picture) => void): number {
    const image = this.allocate(ImageField.Texels + width * height * 4 + IMAGE_SLACK);
    this.kernel.setInts(image + ImageField.Width, [width, height]);
    const picture = this.pictureAt(image);
    paint(picture);
    this.kernel.setInt(image + ImageField.Opacity, opacityOf(picture));
    this.kernel.setInts(image + ImageField.Above, [meanOfRow(picture, 0), meanOfRow(picture, height - 1)]);
    return image;
  }

  private firstImage(): number {
    const { kernel } = this;
    let texture = this.address;
    while (kernel.int(texture + TextureField.Kind) !== TextureKind.Still) {
      texture = kernel.int(kernel.int(texture + TextureField.Parts));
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

function framesKind({ loop = true }: TextureSpec): TextureKind {
  return loop ? TextureKind.Looping : TextureKind.PlayedOnce;
}

function facingsKind({ mirror }: TextureSpec): TextureKind {
  return mirror ? TextureKind.MirroredFacings : TextureKind.Facings;
}
