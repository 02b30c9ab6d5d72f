// Finds the sprites that each fan of columns may show, and puts them in order.
import { SceneField, SpriteField, SpriteFlag } from '../abi';
import { NEAREST } from '../cast/caster';
import { Span, SpanKind, WHITE } from '../cast/span';
import { lightIn } from '../light/halves';
import { greatest, least } from '../numbers';
import { footOf, spriteImage, spriteIs, visitSprites } from '../scene/sprites';
import { View } from '../view';

/** Columns that are cast together, and share one sorted list of sprites. */
export const FAN_COLUMNS = 16;

export function queueBytes(columns: i32): usize {
  return (columns / FAN_COLUMNS + 1) << 2;
}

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

/** Projects sprites no sooner than a fan sees as deep as they are, so those behind the walls cost nothing. */
@unmanaged
export class Sighter {
  /** Every sprite up to the first depth has been projected; those up to the second, by an earlier look. */
  reached: f64;
  passed: f64;
  view: View;
  free: Billboard;
  /** For each fan from the present one on, the billboards whose next columns are in it. */
  queue: usize;
  left: i32;
  endColumn: i32;

  start(view: View, billboards: Billboard, queues: usize, firstColumn: i32, endColumn: i32): void {
    this.view = view;
    this.reached = NEAREST;
    this.free = billboards;
    this.queue = queues;
    this.left = firstColumn;
    this.endColumn = endColumn;
    memory.fill(queues, 0, queueBytes(view.columns));
  }

  /** The sprites in the next fan of columns that are within `farthest`, far to near. */
  nextFan(farthest: f64): Billboard | null {
    if (farthest > this.reached) this.lookTo(farthest * 1.5);
    const queue = this.queue;
    this.queue += 4;
    this.left += FAN_COLUMNS;

    let shown: Billboard | null = null;
    let count = 0;
    let billboard = load<Billboard | null>(queue);
    while (billboard) {
      const next = changetype<Billboard | null>(billboard.next);
      if (billboard.endColumn > this.left) enqueue(this.queue, billboard);
      if (billboard.depth <= farthest) {
        if (!billboard.image) billboard.prepare(this.view);
        billboard.nextShown = shown;
        shown = billboard;
        count++;
      }
      billboard = next;
    }
    return shown ? sorted(shown, count) : null;
  }

  sprite(sprite: usize): void {
    const view = this.view;
    const toX = load<f64>(sprite, SpriteField.X) - view.x;
    const toY = load<f64>(sprite, SpriteField.Y) - view.y;
    const depth = toX * view.dirX + toY * view.dirY;
    if (depth <= this.passed || depth > this.reached) return;
    const right = toY * view.dirX - toX * view.dirY;
    const halfWidth = load<f64>(sprite, SpriteField.Width) * 0.5;
    const perDepth = 1 / depth;
    const billboard = this.free;
    billboard.firstColumn = max(view.columnAt((right - halfWidth) * perDepth), this.left);
    billboard.endColumn = min(view.columnAt((right + halfWidth) * perDepth), this.endColumn);
    if (billboard.firstColumn >= billboard.endColumn) return;
    billboard.sprite = sprite;
    billboard.depth = depth;
    billboard.right = right;
    billboard.image = 0;
    enqueue(this.queue + (((billboard.firstColumn - this.left) / FAN_COLUMNS) << 2), billboard);
    this.free = changetype<Billboard>(changetype<usize>(billboard) + offsetof<Billboard>());
  }

  /** Visits the box around the part of the view that is still to be drawn, out to `depth`. */
  private lookTo(depth: f64): void {
    const view = this.view;
    this.passed = this.reached;
    this.reached = depth;
    const first = view.acrossAt(this.left);
    const last = view.acrossAt(this.endColumn);
    const x1 = (view.dirX - view.dirY * first) * depth;
    const y1 = (view.dirY + view.dirX * first) * depth;
    const x2 = (view.dirX - view.dirY * last) * depth;
    const y2 = (view.dirY + view.dirX * last) * depth;
    visitSprites(
      view.scene,
      view.x + least(least(x1, x2), 0),
      view.y + least(least(y1, y2), 0),
      view.x + greatest(greatest(x1, x2), 0),
      view.y + greatest(greatest(y1, y2), 0),
      load<f64>(view.scene, SceneField.SpriteReach),
      this,
    );
  }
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
