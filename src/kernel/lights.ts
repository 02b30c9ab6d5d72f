// Point lights in linear memory, and the light that they add up to.
import { LightChange, LightField, SceneField, ShareField } from './abi';
import type { Scene } from './scene';
import { groundAt } from './sprites';

/** One light. Set its fields and call `shine`, which works out only what has changed. */
export class LightRecord {
  x = 0;
  y = 0;
  /** Absolute. */
  z = 0;
  radius = 0;
  /** Its beam, in degrees: the full angle, and the way that it points. */
  cone = 360;
  angle = 0;
  pitch = 0;
  /** Red, green and blue, where 255 alone lights a cell fully. */
  readonly strengths = new Int32Array(3);
  /** Since it last shone. */
  private change = LightChange.Anything;
  private address = 0;
  private radiusInCells = 0;

  constructor(private readonly scene: Scene) {
    const { kernel, address } = scene;
    if (!kernel.int(address + SceneField.Sums))
      kernel.setInt(address + SceneField.Sums, scene.allocatePlane());
  }

  /** Has it spread afresh when it next shines. */
  invalidate(): void {
    this.change = LightChange.Anything;
  }

  shine(): void {
    const { scene, strengths } = this;
    const { kernel } = scene;
    if (!this.address || Math.ceil(this.radius) !== this.radiusInCells) this.allocate();
    const { address } = this;
    const z = this.z - groundAt(scene, Math.floor(this.x) | 0, Math.floor(this.y) | 0);
    const isReshaped =
      z !== kernel.float(address + LightField.Z) || this.radius !== kernel.float(address + LightField.Radius);
    const hasMoved =
      this.x !== kernel.float(address + LightField.X) || this.y !== kernel.float(address + LightField.Y);
    if (isReshaped || this.isNearChange()) this.invalidate();
    if (hasMoved) this.change ||= LightChange.Place;
    kernel.setFloat(address + LightField.X, this.x);
    kernel.setFloat(address + LightField.Y, this.y);
    kernel.setFloat(address + LightField.Z, z);
    kernel.setFloat(address + LightField.Radius, this.radius);
    kernel.ints.set(strengths, (address + LightField.Wanted) >>> 2);
    const isLit = (strengths[0] | strengths[1] | strengths[2]) !== 0;
    kernel.call.shine(scene.address, address, isLit ? this.change : LightChange.Nothing);
    if (isLit) this.change = LightChange.Nothing;
  }

  /** Takes its light out of the cells, and frees its memory. */
  release(): undefined {
    const { kernel, address } = this.scene;
    if (!this.address) return;
    kernel.ints.set([0, 0, 0], (this.address + LightField.Wanted) >>> 2);
    kernel.call.shine(address, this.address, LightChange.Nothing);
    kernel.release(this.address);
    this.address = 0;
  }

  private isNearChange(): boolean {
    const { scene, address } = this;
    if (scene.changedSquares.size === 0) return false;
    const x = scene.kernel.int(address + LightField.CellX);
    return scene.hasChangeNear(x, scene.kernel.int(address + LightField.CellY), this.radiusInCells);
  }

  private allocate(): void {
    const { kernel } = this.scene;
    this.release();
    this.invalidate();
    const cells = (this.radiusInCells = Math.ceil(this.radius));
    this.address = kernel.allocate(LightField.Bytes + (2 * cells + 1) ** 2 * ShareField.Bytes);
    kernel.setInt(this.address + LightField.Reach, cells);
    kernel.setInt(this.address + LightField.Shares, this.address + LightField.Bytes);
  }
}

/** Red, green and blue at a point, where 1 is full light. Without a `z`, the point is on storey 0. */
export function lightAt(scene: Scene, x: number, y: number, _z: number | undefined): number[] {
  const light = scene.kernel.call.lightAt(scene.address, x, y);
  return [0, 8, 16].map((shift) => ((light >> shift) & 255) / 255);
}
