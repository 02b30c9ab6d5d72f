import type { Camera } from '../../engine';
import { STEEPEST_LOOK } from '../../level/angles';

export const clamp = (value: number, most: number): number => Math.min(Math.max(value, -most), most);

/** A pointer turns the camera at once, by degrees, without waiting for a step. */
export function turnCamera(camera: Camera, right: number, up: number): void {
  camera.angle += right;
  camera.pitch = clamp(camera.pitch + up, STEEPEST_LOOK);
}
