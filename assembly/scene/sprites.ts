import { CellField, SceneField, SpriteField, SpriteFlag, TextureField, TextureKind } from '../abi';
import { turnsOf } from '../numbers';
import { cellAt, cellHolding, columnOf, rowOf } from './grid';
import { imageOf, shownImage } from './textures';

export function spriteIs(sprite: usize, flag: SpriteFlag): bool {
  return (load<i32>(sprite, SpriteField.Flags) & flag) !== 0;
}

export function spriteAt(scene: usize, index: i32): usize {
  return load<usize>(load<usize>(scene, SceneField.Sprites) + (index << 2));
}

export function footOf(sprite: usize): f64 {
  return load<f64>(sprite, SpriteField.Z);
}

/** The image that an eye at `x, y` sees, perhaps `MIRRORED`. */
export function spriteImage(scene: usize, sprite: usize, x: f64, y: f64): usize {
  const texture = load<usize>(sprite, SpriteField.Texture);
  if (load<i32>(texture, TextureField.Kind) === TextureKind.Still) return shownImage(texture);
  const toEye = turnsOf(x - load<f64>(sprite, SpriteField.X), y - load<f64>(sprite, SpriteField.Y));
  const turns = load<f64>(sprite, SpriteField.Angle) / (2 * Math.PI) - toEye;
  const seconds = load<f64>(scene, SceneField.Time) - load<f64>(sprite, SpriteField.Since);
  return imageOf(texture, seconds, turns);
}

/** Files a sprite under the cell that its `X, Y` now lie in. A cell lists its solid sprites first. */
export function linkSprite(scene: usize, sprite: usize): void {
  const cell = cellHolding(scene, load<f64>(sprite, SpriteField.X), load<f64>(sprite, SpriteField.Y));
  if (cell === load<usize>(sprite, SpriteField.Cell)) return;
  unlinkSprite(sprite);
  let previous: usize = 0;
  let next = load<usize>(cell, CellField.Sprites);
  while (next && spriteIs(next, SpriteFlag.Solid) && !spriteIs(sprite, SpriteFlag.Solid)) {
    previous = next;
    next = load<usize>(next, SpriteField.Next);
  }
  if (next) store<usize>(next, sprite, SpriteField.Previous);
  store<usize>(sprite, next, SpriteField.Next);
  store<usize>(sprite, previous, SpriteField.Previous);
  store<usize>(sprite, cell, SpriteField.Cell);
  store<usize>(previous ? previous + SpriteField.Next : cell + CellField.Sprites, sprite);
}

export function unlinkSprite(sprite: usize): void {
  const cell = load<usize>(sprite, SpriteField.Cell);
  if (!cell) return;
  const next = load<usize>(sprite, SpriteField.Next);
  const previous = load<usize>(sprite, SpriteField.Previous);
  if (next) store<usize>(next, previous, SpriteField.Previous);
  if (previous) store<usize>(previous, next, SpriteField.Next);
  else store<usize>(cell, next, CellField.Sprites);
  store<usize>(sprite, 0, SpriteField.Cell);
}

export interface SpriteVisitor {
  sprite(sprite: usize): void;
}

/** Visits, in no set order, at least every sprite whose centre is within `reach` of a box. */
export function visitSprites<V extends SpriteVisitor>(
  scene: usize,
  west: f64,
  north: f64,
  east: f64,
  south: f64,
  reach: f64,
  visitor: V,
): void {
  const firstX = columnOf(scene, west - reach);
  const lastX = columnOf(scene, east + reach);
  const firstY = rowOf(scene, north - reach);
  const lastY = rowOf(scene, south + reach);
  const count = load<i32>(scene, SceneField.SpriteCount);
  if (count <= (lastX - firstX + 1) * (lastY - firstY + 1)) {
    for (let index = 0; index < count; index++) visitor.sprite(spriteAt(scene, index));
    return;
  }
  for (let y = firstY; y <= lastY; y++) {
    for (let x = firstX; x <= lastX; x++) {
      let sprite = load<usize>(cellAt(scene, x, y), CellField.Sprites);
      for (; sprite; sprite = load<usize>(sprite, SpriteField.Next)) visitor.sprite(sprite);
    }
  }
}
