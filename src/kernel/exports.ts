import type { Approach, Progress, Surface } from './abi';

/** What assembly/index.ts exports. Only numbers cross: addresses of records, mostly. */
export interface KernelExports {
  memory: { buffer: ArrayBuffer };
  allocate(bytes: number): number;
  release(address: number): void;
  render(scene: number, view: number): void;
  /** The passes of `render`, in order. The first returns what the others take. */
  cast(scene: number, view: number): number;
  drawRows(cast: number): void;
  drawReflections(cast: number): void;
  drawColumns(cast: number): void;
  widen(view: number, frame: number, width: number): void;
  surveyImage(image: number): void;
  shrinkImage(image: number, half: number): void;
  animate(scene: number, texture: number): void;
  probe(scene: number, probe: number): Surface;
  move(scene: number, body: number): number;
  act(scene: number, actor: number, seconds: number): Progress;
  shove(scene: number, actor: number, dx: number, dy: number): number;
  approach(scene: number, body: number): Approach;
  exits(scene: number, body: number, x: number, y: number, space: number): void;
  linkSprite(scene: number, sprite: number): void;
  unlinkSprite(sprite: number): void;
  shine(scene: number, light: number): void;
  disturb(scene: number, west: number, north: number, east: number, south: number): void;
  lightAt(scene: number, x: number, y: number, z: number): number;
}
