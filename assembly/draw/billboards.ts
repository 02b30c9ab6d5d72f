// Finds the sprites that each strip of columns may show, and puts them in order.
import { SceneField, SpriteField, SpriteFlag, TextureField } from '../abi';
import { take } from '../arena';
import { NEAREST } from '../cast/caster';
import { Polygon, Shape, Varies } from '../cast/polygon';
import { dress } from '../cast/project';
import { dimBy, FULL_ALPHA } from '../color';
import { lightAt } from '../light/at';
import { roundToInt } from '../numbers';
import { footOf, spriteImage, spriteIs, visitSprites } from '../scene/sprites';
import { MIRRORED } from '../scene/textures';
import { STRIP_COLUMNS } from '../scratch';
import { View } from '../view';
import { Billboard } from './billboard';
import { FAN_COLUMNS, fanAt } from './fan';
import { placeMark } from './marks';
import { lightSprite } from './sprite-light';

/** A shadow's radius, as a share of its sprite's width. */
const SHADOW_SIZE: f64 = 0.55;

/** Culls and projects the sprites, and hands them out strip by strip. */
@unmanaged
export class Billboards {
  /** Nothing beyond this depth shows in any column. */
  farthest: f64;
  view: View;
  /** For each strip from the present one on, the billboards whose next columns are in it. */
  queue: usize;

  static find(view: View, farthest: f64): Billboards {
    const billboards = changetype<Billboards>(take(offsetof<Billboards>()));
    const queueBytes = ((view.end - view.first) / STRIP_COLUMNS + 2) << 2;
    billboards.farthest = farthest;
    billboards.view = view;
    billboards.queue = take(queueBytes);
    memory.fill(billboards.queue, 0, queueBytes);
    const x1 = (view.rayX + view.rayStepX * view.first) * farthest;
    const y1 = (view.rayY + view.rayStepY * view.first) * farthest;
    const x2 = (view.rayX + view.rayStepX * view.end) * farthest;
    const y2 = (view.rayY + view.rayStepY * view.end) * farthest;
    visitSprites(
      view.scene,
      view.x + min(min(x1, x2), 0),
      view.y + min(min(y1, y2), 0),
      view.x + max(max(x1, x2), 0),
      view.y + max(max(y1, y2), 0),
      2 * load<f64>(view.scene, SceneField.SpriteReach),
      billboards,
    );
    return billboards;
  }

  /** The sprites that may show in the next strip, far to near. Its fans take in their rows. */
  nextStrip(left: i32, right: i32): Billboard | null {
    const view = this.view;
    let billboard = load<Billboard | null>(this.queue);
    this.queue += 4;

    let shown: Billboard | null = null;
    let count = 0;
    for (; billboard; count++) {
      const next = changetype<Billboard | null>(billboard.next);
      if (billboard.end > right) enqueue(this.queue, billboard);
      const end = min(billboard.end, right);
      for (let x = left + (max(billboard.first - left, 0) & -FAN_COLUMNS); x < end; x += FAN_COLUMNS) {
        fanAt(view, x).include(billboard.top, billboard.bottom);
      }
      billboard.nextShown = shown;
      shown = billboard;
      billboard = next;
    }
    return shown ? sorted(shown, count) : null;
  }

  sprite(sprite: usize): void {
    const width = load<f64>(sprite, SpriteField.Width);
    if (spriteIs(sprite, SpriteFlag.Flat)) {
      const height = load<f64>(sprite, SpriteField.Height);
      return this.project(sprite, Shape.Mark, 0.5 * sqrt(width * width + height * height));
    }
    this.project(sprite, Shape.Sprite, 0);
    if (spriteIs(sprite, SpriteFlag.Shadow)) this.project(sprite, Shape.Shadow, SHADOW_SIZE * width);
  }

  private project(sprite: usize, shape: Shape, radius: f64): void {
    const view = this.view;
    const x = load<f64>(sprite, SpriteField.X);
    const y = load<f64>(sprite, SpriteField.Y);
    const depth = (x - view.x) * view.dirX + (y - view.y) * view.dirY;
    if (depth + radius <= NEAREST || depth - radius > this.farthest || view.isBehindMirror(x, y)) return;
    const right = (y - view.y) * view.dirX - (x - view.x) * view.dirY;
    const reach = radius > 0 ? radius : load<f64>(sprite, SpriteField.Width) * 0.5;
    const perFar = 1 / (depth + radius);
    const perNear = 1 / max(depth - radius, NEAREST);
    const first = view.columnAt((right - reach) * (right < reach ? perNear : perFar));
    const end = view.columnAt((right + reach) * (right > -reach ? perNear : perFar));
    if (first >= end || !seesAsFar(view, first, end, depth - radius)) return;
    const billboard = changetype<Billboard>(take(offsetof<Billboard>()));
    billboard.shape = shape;
    billboard.first = first;
    billboard.end = end;
    billboard.sprite = sprite;
    billboard.depth = depth + radius;
    billboard.radius = radius;
    billboard.right = right;
    prepare(view, billboard);
    if (billboard.top < billboard.bottom)
      enqueue(this.queue + (((first - view.first) / STRIP_COLUMNS) << 2), billboard);
  }
}

/** A sprite is culled whole or not at all, since its side may show in front of a nearer wall that it leans on. */
function seesAsFar(view: View, first: i32, end: i32, depth: f64): bool {
  for (let x = first; x < end + FAN_COLUMNS - 1; x += FAN_COLUMNS) {
    if (depth <= fanAt(view, min(x, end - 1)).farthest) return true;
  }
  return false;
}

/** Works out the rest of a billboard, once it is known that it may show. */
function prepare(view: View, billboard: Billboard): void {
  const scene = view.scene;
  const sprite = billboard.sprite;
  const x = load<f64>(sprite, SpriteField.X);
  const y = load<f64>(sprite, SpriteField.Y);
  const foot = footOf(sprite);
  const width = load<f64>(sprite, SpriteField.Width);
  const height = load<f64>(sprite, SpriteField.Height);
  const image = spriteImage(scene, sprite, view.x, view.y);
  billboard.texture = load<usize>(sprite, SpriteField.Texture);
  billboard.id = load<u32>(sprite, SpriteField.Owner);
  billboard.isLayer = billboard.isFitted = true;
  billboard.adds = spriteIs(sprite, SpriteFlag.Adds);
  billboard.reflection = 0;
  billboard.leansOn = null;
  billboard.w = 1 / billboard.depth;
  billboard.wx = 0;
  billboard.alongX = 1 / (view.columnFocal * width);
  billboard.along = (0.5 - billboard.right / width) * billboard.w - view.middle * billboard.alongX;
  billboard.u = image & MIRRORED ? 1 : 0;
  billboard.du = image & MIRRORED ? -1 : 1;
  dress(billboard, image & ~MIRRORED);

  if (billboard.shape === Shape.Sprite) {
    const scale = view.focal * billboard.w;
    billboard.top = view.rowAt((view.z - foot - height) * scale);
    billboard.bottom = view.rowAt((view.z - max(foot, view.floorZ)) * scale);
    billboard.v = (foot + height - view.z) / height;
    billboard.repeats = 1 / height;
  } else {
    placeMark(view, billboard, x, y, foot);
  }

  billboard.light = load<u32>(sprite, SpriteField.Tint);
  billboard.varies = Varies.Never;
  if (spriteIs(sprite, SpriteFlag.Glows) || load<u32>(billboard.texture, TextureField.Glow)) return;
  if (view.isSmooth && billboard.shape === Shape.Sprite)
    return lightSprite(view, billboard, x, y, foot, height);
  const light = lightAt(scene, x, y, foot);
  let color = FULL_ALPHA;
  for (let at = 0; at < 24; at += 8) color |= roundToInt(min(load<f64>(light + at), 1) * 255) << at;
  billboard.light = dimBy(color, billboard.light);
}

function enqueue(queue: usize, billboard: Billboard): void {
  billboard.next = load<Polygon | null>(queue);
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
  for (let index = 0; index < half; index++) middle = middle.nextShown!;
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
  last!.nextShown = other;
  return head;
}

function isBehind(billboard: Billboard, other: Billboard): bool {
  // Rounding makes sprites that stand abreast tie, rather than swap places as the eye moves.
  const depth = <f32>billboard.depth;
  if (depth !== <f32>other.depth) return depth > <f32>other.depth;
  return load<i32>(billboard.sprite, SpriteField.Owner) < load<i32>(other.sprite, SpriteField.Owner);
}
