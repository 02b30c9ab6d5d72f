import { cosOf, RADIANS, sinOf } from '../level/angles';
import type { Size } from '../level/types';
import type { Vector } from './vector';

/** How a camera maps the world to a frame. One object serves frame after frame. */
export class Projection {
  x = 0;
  y = 0;
  z = 0;
  dirX = 0;
  dirY = 0;
  /** Pixels in a unit, at depth 1. */
  focal = 0;
  horizon = 0;
  middle = 0;

  aim(camera: Vector & { angle: number; pitch: number; fov: number }, { width, height }: Size): this {
    this.x = camera.x;
    this.y = camera.y;
    this.z = camera.z;
    this.dirX = cosOf(camera.angle);
    this.dirY = sinOf(camera.angle);
    this.middle = width / 2;
    this.focal = this.middle / Math.tan((camera.fov * RADIANS) / 2);
    this.horizon = height / 2 + this.focal * Math.tan(camera.pitch * RADIANS);
    return this;
  }

  /** The way that the ray through a point of the frame goes in a unit of depth. */
  rayThrough(x: number, y: number): Vector {
    const { dirX, dirY, focal } = this;
    const across = (x - this.middle) / focal;
    return { x: dirX - dirY * across, y: dirY + dirX * across, z: (this.horizon - y) / focal };
  }

  place(point: Vector): { x: number; y: number; depth: number; scale: number } {
    const [toX, toY] = [point.x - this.x, point.y - this.y];
    const depth = toX * this.dirX + toY * this.dirY;
    const scale = this.focal / depth;
    const x = this.middle + (toY * this.dirX - toX * this.dirY) * scale;
    return { x, y: this.horizon + (this.z - point.z) * scale, depth, scale };
  }
}
