// Point lights in linear memory, and the light that they add up to.
import { cosOf, sinOf } from '../level/angles';
import { LightField } from './abi';
import type { Scene } from './scene';

/** A cone has its full strength over this share of its angle. */
const CORE = 0.55;

/** One light. Set its fields and call `shine`, which works out only what has changed. */
export class LightRecord {
  x = 0;
  y = 0;
  /** Absolute. */
  z = 0;
  /** The way that its cone points, in degrees. */
  angle = 0;
  pitch = 0;
  /** Red, green and blue, where 255 alone gives full light. */
  readonly strengths = new Int32Array(3);
  private readonly address: number;
  private hasCone = false;
  private isNew = true;

  constructor(private readonly scene: Scene) {
    this.address = scene.kernel.allocate(LightField.Bytes);
  }

  /** `cone` is its full angle in degrees. */
  shape(radius: number, cone: number, isAtEye = false): void {
    const { kernel } = this.scene;
    const edge = cosOf(cone / 2);
    this.hasCone = cone < 360;
    this.isNew = true;
    kernel.setInt(this.address + LightField.IsAtEye, +isAtEye);
    kernel.setFloat(this.address + LightField.Radius, radius);
    kernel.setFloat(this.address + LightField.EdgeCos, this.hasCone ? edge : -2);
    kernel.setFloat(this.address + LightField.PerCos, 1 / (cosOf((CORE * cone) / 2) - edge + 1e-9));
  }

  shine(): void {
    const { scene, address, strengths } = this;
    const { kernel } = scene;
    kernel.setInt(address + LightField.Red, strengths[0]);
    kernel.setInt(address + LightField.Green, strengths[1]);
    kernel.setInt(address + LightField.Blue, strengths[2]);
    kernel.setFloat(address + LightField.X, this.x);
    kernel.setFloat(address + LightField.Y, this.y);
    kernel.setFloat(address + LightField.Z, this.z);
    if (this.hasCone) {
      const level = cosOf(this.pitch);
      kernel.setFloat(address + LightField.AxisX, level * cosOf(this.angle));
      kernel.setFloat(address + LightField.AxisY, level * sinOf(this.angle));
      kernel.setFloat(address + LightField.AxisZ, sinOf(this.pitch));
    }
    kernel.call.shine(scene.address, address);
    // Only a new radius takes memory.
    if (this.isNew) kernel.refreshViews();
    this.isNew = false;
  }

  /** Takes its light out of the cells, and frees its memory. */
  release(): undefined {
    this.shape(0, 360);
    this.shine();
    this.scene.kernel.release(this.address);
  }
}

/** Red, green and blue at a point, where 1 is full light. */
export function lightAt({ kernel, address }: Scene, x: number, y: number, z: number): number[] {
  const light = kernel.call.lightAt(address, x, y, z);
  kernel.refreshViews();
  return [0, 8, 16].map((offset) => kernel.float(light + offset));
}
