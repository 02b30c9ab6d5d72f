// Finds the sprites that each fan of columns may show, and puts them in order.
import { SceneField, SpriteField, SpriteFlag } from '../abi';
import { NEAREST } from '../cast/column';
import { Span, SpanKind, WHITE } from '../cast/span';
import { lightIn } from '../light/halves';
import { footOf, spriteAt, spriteImage, spriteIs } from '../scene/sprites';
import { View } from '../view';

/** Columns that are cast together, and share one sorted list of sprites. */
export const FAN_COLUMNS = 16;

/** A sprite on the screen. Its `next` links those that wait for a fan. */
@unmanaged
export class Billboard extends Span {
  /** Its centre's distance to the right of the view direction. */
  right: f64;
  sprite: usize;
  firstColumn: i32;
  endColumn: i32;
  /** 0 until it is first found to be near enough to show. */
  image: usize;
  nextShown: Billboard | null;

  /** Its texture's `u` in a column. */
  uAt(view: View, x: i32): f64 {
    return 0.5 + (view.acrossAt(x) * this.depth - this.right) / load<f64>(this.sprite, SpriteField.Width);
  }

  prepare(view: View): void {
    const sprite = this.sprite;
    const height = load<f64>(sprite, SpriteField.Height);
    const headAboveEye = footOf(sprite) + height - view.z;
    const scale = view.focal / this.depth;
    this.top = view.rowAt(-headAboveEye * scale);
    this.bottom = view.rowAt((height - headAboveEye) * scale);
    this.kind = SpanKind.Upright;
    this.v = headAboveEye / height;
    this.repeats = 1 / height;
    this.texture = load<usize>(sprite, SpriteField.Texture);
    this.image = spriteImage(view.scene, sprite, view.x, view.y);
    const cell = load<usize>(sprite, SpriteField.Cell);
    const light = lightIn(
      view.scene,
      cell,
      load<f64>(sprite, SpriteField.X),
      load<f64>(sprite, SpriteField.Y),
    );
    this.light = spriteIs(sprite, SpriteFlag.Glows) ? WHITE : light;
  }
}

/** Projects the sprites into `billboards`, and files each in `queues` under the first fan that it touches. */
export function queueSprites(
  view: View,
  billboards: usize,
  queues: usize,
  firstColumn: i32,
  endColumn: i32,
): void {
  const count = load<i32>(view.scene, SceneField.SpriteCount);
  const range = load<f64>(view.scene, SceneField.DrawDistance);
  const edge = view.acrossAt(view.columns);
  for (let index = 0; index < count; index++) {
    const sprite = spriteAt(view.scene, index);
    const toX = load<f64>(sprite, SpriteField.X) - view.x;
    const toY = load<f64>(sprite, SpriteField.Y) - view.y;
    const depth = toX * view.dirX + toY * view.dirY;
    const right = toY * view.dirX - toX * view.dirY;
    const halfWidth = load<f64>(sprite, SpriteField.Width) * 0.5;
    if (abs(right) - halfWidth > depth * edge || depth < NEAREST || depth > range) continue;

    const billboard = changetype<Billboard>(billboards);
    const perDepth = 1 / depth;
    billboard.firstColumn = max(view.columnAt((right - halfWidth) * perDepth), firstColumn);
    billboard.endColumn = min(view.columnAt((right + halfWidth) * perDepth), endColumn);
    if (billboard.firstColumn >= billboard.endColumn) continue;
    billboard.sprite = sprite;
    billboard.depth = depth;
    billboard.right = right;
    billboard.image = 0;
    enqueue(queues + (((billboard.firstColumn - firstColumn) / FAN_COLUMNS) << 2), billboard);
    billboards += offsetof<Billboard>();
  }
}

/** Empties a fan's queue into a list of those within `farthest`, far to near. The wide ones queue again. */
export function takeQueue(view: View, queue: usize, endColumn: i32, farthest: f64): Billboard | null {
  let shown: Billboard | null = null;
  let count = 0;
  let billboard = load<Billboard | null>(queue);
  while (billboard) {
    const next = changetype<Billboard | null>(billboard.next);
    if (billboard.endColumn > endColumn) enqueue(queue + 4, billboard);
    if (billboard.depth <= farthest) {
      if (!billboard.image) billboard.prepare(view);
      billboard.nextShown = shown;
      shown = billboard;
      count++;
    }
    billboard = next;
  }
  return shown ? sorted(shown, count) : null;
}

function enqueue(queue: usize, billboard: Billboard): void {
  billboard.next = load<Span>(queue);
  store<Billboard>(queue, billboard);
}

/** A merge sort of the `count` billboards from `first` on. */
function sorted(first: Billboard, count: i32): Billboard {
  if (count === 1) {
    first.nextShown = null;
    return first;
  }
  const half = count >> 1;
  let middle = first;
  for (let index = 0; index < half; index++) middle = changetype<Billboard>(middle.nextShown);
  let one: Billboard | null = sorted(first, half);
  let other: Billboard | null = sorted(middle, count - half);
  let head = first;
  let last: Billboard | null = null;
  while (one) {
    let taken: Billboard = one;
    if (other && isBehind(other, taken)) {
      const passedOver = taken;
      taken = other;
      other = passedOver;
    }
    if (last) last.nextShown = taken;
    else head = taken;
    last = taken;
    one = taken.nextShown;
  }
  changetype<Billboard>(last).nextShown = other;
  return head;
}

function isBehind(billboard: Billboard, other: Billboard): bool {
  // Rounding makes sprites that stand abreast tie, rather than swap places as the eye moves.
  const depth = <f32>billboard.depth;
  if (depth !== <f32>other.depth) return depth > <f32>other.depth;
  return load<i32>(billboard.sprite, SpriteField.Owner) < load<i32>(other.sprite, SpriteField.Owner);
}
