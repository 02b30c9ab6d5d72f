import { Pass, SceneField, ViewField } from './abi';
import { Block } from './kernel';
import type { Size } from '../level/types';
import type { Scene } from './scene';
import type { Projection } from './projection';

/** Borrowed until the next call on the engine. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  /** Row-major RGBA bytes. */
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;
  /** Each pixel's distance along the view direction, `Infinity` for sky. */
  readonly depth: Float32Array | undefined;
}

export interface FrameSize extends Size {
  rays: number;
}

/** Draws one scene's frames, in memory that it keeps from one to the next. */
export class Renderer {
  private readonly view: number;
  private readonly pixels: Block;
  private readonly depths: Block;
  private readonly scratch: Block;
  /** The views that were last handed out: without depth, and with. */
  private frames: (Frame | undefined)[] = [];

  constructor(readonly scene: Scene) {
    const { kernel } = scene;
    this.view = kernel.allocate(ViewField.Bytes);
    this.pixels = new Block(kernel);
    this.depths = new Block(kernel);
    this.scratch = new Block(kernel);
  }

  draw(projection: Projection, size: FrameSize, withDepth: boolean, lastPass: Pass = Pass.Transpose): Frame {
    const { scene, view } = this;
    const { kernel, address } = scene;
    const { width, height, rays } = size;
    // The kernel writes rows in fours.
    const bytes = width * ((height + 3) & ~3) * 4;
    const pixels = this.pixels.reserve(bytes);
    const depths = withDepth ? this.depths.reserve(bytes) : 0;
    const sprites = kernel.int(address + SceneField.SpriteCount);
    // Room for sprites in hundreds, so that adding one seldom takes new memory.
    const scratch = this.scratch.reserve(kernel.call.scratchBytes(address, rays, height, sprites | 255));

    kernel.setFloat(view + ViewField.X, projection.x);
    kernel.setFloat(view + ViewField.Y, projection.y);
    kernel.setFloat(view + ViewField.Z, projection.z);
    kernel.setFloat(view + ViewField.DirX, projection.dirX);
    kernel.setFloat(view + ViewField.DirY, projection.dirY);
    kernel.setFloat(view + ViewField.Focal, projection.focal);
    kernel.setFloat(view + ViewField.ColumnFocal, projection.focal * (rays / width));
    kernel.setFloat(view + ViewField.Horizon, projection.horizon);
    kernel.setInt(view + ViewField.Columns, rays);
    kernel.setInt(view + ViewField.Rows, height);
    kernel.setInt(view + ViewField.Pixels, pixels);
    kernel.setInt(view + ViewField.Depths, depths);
    kernel.setInt(view + ViewField.Passes, lastPass);

    kernel.call.render(address, view, scratch, 0, rays);
    if (rays < width) kernel.call.widen(view, pixels, width);
    if (rays < width && depths) kernel.call.widen(view, depths, width);
    return this.frameAt(pixels, depths, size);
  }

  private frameAt(pixels: number, depths: number, { width, height }: Size): Frame {
    const { buffer } = this.scene.kernel;
    const last = this.frames[depths ? 1 : 0];
    const isSameMemory =
      last?.pixels.buffer === buffer &&
      last.pixels.byteOffset === pixels &&
      (last.depth?.byteOffset ?? 0) === depths;
    if (isSameMemory && last.width === width && last.height === height) return last;
    return (this.frames[depths ? 1 : 0] = {
      width,
      height,
      pixels: new Uint8ClampedArray(buffer, pixels, width * height * 4),
      depth: depths ? new Float32Array(buffer, depths, width * height) : undefined,
    });
  }
}
