export const RADIANS = Math.PI / 180;

export const DEFAULT_FOV = 80;

/** How far up or down the player may look. Shearing distorts the view beyond it. */
export const STEEPEST_LOOK = 45;

/** Exactly 0 at right angles, so that a ray along a grid line stays on it. */
export function cosOf(degrees: number): number {
  const turned = Math.abs(degrees % 360);
  return turned === 90 || turned === 270 ? 0 : Math.cos((turned > 180 ? 360 - turned : turned) * RADIANS);
}

export function sinOf(degrees: number): number {
  return cosOf((degrees % 360) - 90);
}

/** The field of view that shows `factor` times as much from side to side. */
export function scaleFov(fov: number, factor: number): number {
  const half = RADIANS / 2;
  return factor === 1 ? fov : Math.min(Math.max(Math.atan(Math.tan(fov * half) * factor) / half, 1), 179);
}
