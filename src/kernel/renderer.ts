import { SPARE_ROWS, ViewField } from './abi';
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
  /** A number for the thing that each pixel shows, 0 for sky. */
  readonly ids: Uint32Array | undefined;
}

export interface FrameSize extends Size {
  rays: number;
}

/** Draws one scene's frames, in memory that it keeps from one to the next. */
export class Renderer {
  private readonly view: number;
  private readonly pixels: Block;
  private readonly depths: Block;
  private readonly ids: Block;
  /** The views that were last handed out: for each choice of depth and ids. */
  private frames: (Frame | undefined)[] = [];

  constructor(readonly scene: Scene) {
    const { kernel } = scene;
    this.view = kernel.allocate(ViewField.Bytes);
    this.pixels = new Block(kernel);
    this.depths = new Block(kernel);
    this.ids = new Block(kernel);
  }

  draw(projection: Projection, size: FrameSize, withDepth: boolean, withIds = false): Frame {
    const { scene, view } = this;
    const { kernel, address } = scene;
    const { width, height, rays } = size;
    const bytes = width * (height + SPARE_ROWS) * 4 + 16;
    const pixels = this.pixels.reserve(bytes);
    const depths = withDepth ? this.depths.reserve(bytes) : 0;
    const ids = withIds ? this.ids.reserve(bytes) : 0;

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
    kernel.setInt(view + ViewField.Ids, ids);

    kernel.call.render(address, view);
    if (rays < width)
      for (const plane of [pixels, depths, ids]) if (plane) kernel.call.widen(view, plane, width);
    kernel.refreshViews();
    return this.frameAt(pixels, depths, ids, size);
  }

  private frameAt(pixels: number, depths: number, ids: number, { width, height }: Size): Frame {
    const { buffer } = this.scene.kernel;
    const kind = (depths && 1) + (ids && 2);
    const last = this.frames[kind];
    const isSameMemory =
      last?.pixels.buffer === buffer &&
      last.pixels.byteOffset === pixels &&
      (last.depth?.byteOffset ?? 0) === depths &&
      (last.ids?.byteOffset ?? 0) === ids;
    if (isSameMemory && last.width === width && last.height === height) return last;
    return (this.frames[kind] = {
      width,
      height,
      pixels: new Uint8ClampedArray(buffer, pixels, width * height * 4),
      depth: depths ? new Float32Array(buffer, depths, width * height) : undefined,
      ids: ids ? new Uint32Array(buffer, ids, width * height) : undefined,
    });
  }
}
