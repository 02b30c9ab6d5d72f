import type { Approach, Progress, Surface } from './abi';

/** What assembly/index.ts exports. Only numbers cross: addresses of records, mostly. */
export interface KernelExports {
  memory: { buffer: ArrayBuffer };
  allocate(bytes: number): number;
  release(address: number): void;
  scratchBytes(scene: number, columns: number, rows: number, sprites: number): number;
  render(scene: number, view: number, scratch: number, firstColumn: number, endColumn: number): void;
  widen(view: number, frame: number, width: number): void;
  animate(scene: number, texture: number): void;
  probe(scene: number, probe: number): Surface;
  move(scene: number, body: number): number;
  act(scene: number, actor: number, seconds: number): Progress;
  shove(scene: number, actor: number, dx: number, dy: number): number;
  approach(scene: number, body: number): Approach;
  exits(scene: number, body: number, x: number, y: number): number;
  linkSprite(scene: number, sprite: number): void;
  unlinkSprite(sprite: number): void;
  shine(scene: number, light: number, change: number): void;
  lightAt(scene: number, x: number, y: number): number;
  relight(scene: number, cell: number, count: number): void;
}
