export const RADIANS = Math.PI / 180;

/** Exactly 0 at right angles, so that a ray along a grid line stays on it. */
export function cosOf(degrees: number): number {
  const turned = Math.abs(degrees % 360);
  return turned === 90 || turned === 270 ? 0 : Math.cos((turned > 180 ? 360 - turned : turned) * RADIANS);
}

export function sinOf(degrees: number): number {
  return cosOf((degrees % 360) - 90);
}
