// Finds the sprites that each fan of columns may show, and puts them in order.
import { SceneField, SpriteField, SpriteFlag, TextureField } from '../abi';
import { take } from '../arena';
import { NEAREST } from '../cast/caster';
import { Polygon, Shape, Varies } from '../cast/polygon';
import { dress } from '../cast/project';
import { dimBy, FULL_ALPHA } from '../color';
import { lightAt } from '../light/at';
import { Patch } from '../light/cache';
import { FULL, SAMPLE_BYTES } from '../light/smooth';
import { greatest, least, roundToInt } from '../numbers';
import { cellHolding } from '../scene/grid';
import { heightAt, solidUnder, stackOf, topOf } from '../scene/solids';
import { footOf, spriteImage, spriteIs, visitSprites } from '../scene/sprites';
import { MIRRORED } from '../scene/textures';
import { View } from '../view';

/** Columns that share one sorted list of sprites. */
export const FAN_COLUMNS = 16;

/** A shadow's radius, as a share of its sprite's width. */
const SHADOW_SIZE: f64 = 0.55;

/** A sprite on the screen. Its `next` links those that wait for a fan, and its `image` is 0 until it is prepared. */
@unmanaged
export class Billboard extends Polygon {
  /** For one that lies flat, its far edge, so that whatever stands on it is drawn after it. */
  depth: f64;
  /** Its centre's distance to the right of the view direction. */
  right: f64;
  /** For one that lies flat, the circle that holds it, and its height. */
  radius: f64;
  z: f64;
  sprite: usize;
  nextShown: Billboard | null;
  /** The last wall that it was found to lean on. */
  leansOn: Polygon | null;

  prepare(view: View): void {
    const scene = view.scene;
    const sprite = this.sprite;
    const x = load<f64>(sprite, SpriteField.X);
    const y = load<f64>(sprite, SpriteField.Y);
    const foot = footOf(sprite);
    const width = load<f64>(sprite, SpriteField.Width);
    const height = this.shape === Shape.Sprite ? load<f64>(sprite, SpriteField.Height) : 0;
    const image = spriteImage(scene, sprite, view.x, view.y);
    this.texture = load<usize>(sprite, SpriteField.Texture);
    this.id = load<u32>(sprite, SpriteField.Owner);
    this.isLayer = this.isFitted = true;
    this.adds = spriteIs(sprite, SpriteFlag.Adds);
    this.reflection = 0;
    this.leansOn = null;
    this.w = 1 / this.depth;
    this.wx = 0;
    this.alongX = 1 / (view.columnFocal * width);
    this.along = (0.5 - this.right / width) * this.w - view.middle * this.alongX;
    this.u = image & MIRRORED ? 1 : 0;
    this.du = image & MIRRORED ? -1 : 1;
    dress(this, image & ~MIRRORED);

    this.z = foot;
    if (this.shape === Shape.Shadow) {
      const space = solidUnder(stackOf(cellHolding(scene, x, y)), x - floor(x), y - floor(y), foot + NEAREST);
      this.z = heightAt(topOf(space), x - floor(x), y - floor(y));
    }
    const scale = view.focal * this.w;
    if (this.shape === Shape.Sprite) {
      this.top = view.rowAt((view.z - foot - height) * scale);
      this.bottom = view.rowAt((view.z - greatest(foot, view.floorZ)) * scale);
      this.v = (foot + height - view.z) / height;
      this.repeats = 1 / height;
    } else {
      // On a slope, its edges may be as much higher or lower as they are far from its centre.
      const nearScale = view.focal / greatest(this.depth - 2 * this.radius, NEAREST);
      const highest = view.z - this.z - this.radius;
      const lowest = view.z - this.z + this.radius;
      this.top = view.rowAt(least(highest * scale, highest * nearScale));
      this.bottom = view.rowAt(greatest(lowest * scale, lowest * nearScale));
    }

    this.light = load<u32>(sprite, SpriteField.Tint);
    this.varies = Varies.Never;
    if (spriteIs(sprite, SpriteFlag.Glows) || load<u32>(this.texture, TextureField.Glow)) return;
    if (view.isSmooth && this.shape === Shape.Sprite) return this.takeSmoothLight(scene, x, y, foot, height);
    const light = lightAt(scene, x, y, foot);
    let color = FULL_ALPHA;
    for (let at = 0; at < 24; at += 8) color |= roundToInt(least(load<f64>(light + at), 1) * 255) << at;
    this.light = dimBy(color, this.light);
  }

  /** Gives it a patch of its own, with the light at its foot, its middle and its head. */
  private takeSmoothLight(scene: usize, x: f64, y: f64, foot: f64, height: f64): void {
    const patch = changetype<Patch>(take(offsetof<Patch>() + 9 * SAMPLE_BYTES));
    patch.size = 2;
    this.line = changetype<usize>(patch);
    this.varies = Varies.Smoothly;
    let light: usize = 0;
    for (let index = 0; index < 9; index++) {
      if (index % 3 === 0 && (!light || height > 0.25))
        light = lightAt(scene, x, y, foot + height * (index * 0.165));
      const sample = patch.samples + index * SAMPLE_BYTES;
      for (let at = 0; at < 6; at += 2)
        store<u16>(sample + at, roundToInt(load<f64>(light + (at << 2)) * FULL));
      store<u16>(sample, FULL, 6);
    }
  }
}

/** Culls and projects the sprites, and hands them out fan by fan. */
@unmanaged
export class Billboards {
  /** Nothing beyond this depth shows in any column. */
  farthest: f64;
  view: View;
  /** For each fan from the present one on, the billboards whose next columns are in it. */
  queue: usize;
  left: i32;

  static find(view: View, farthest: f64): Billboards {
    const billboards = changetype<Billboards>(take(offsetof<Billboards>()));
    const queueBytes = ((view.end - view.first) / FAN_COLUMNS + 2) << 2;
    billboards.farthest = farthest;
    billboards.view = view;
    billboards.queue = take(queueBytes);
    billboards.left = view.first;
    memory.fill(billboards.queue, 0, queueBytes);
    const x1 = (view.rayX + view.rayStepX * view.first) * farthest;
    const y1 = (view.rayY + view.rayStepY * view.first) * farthest;
    const x2 = (view.rayX + view.rayStepX * view.end) * farthest;
    const y2 = (view.rayY + view.rayStepY * view.end) * farthest;
    visitSprites(
      view.scene,
      view.x + least(least(x1, x2), 0),
      view.y + least(least(y1, y2), 0),
      view.x + greatest(greatest(x1, x2), 0),
      view.y + greatest(greatest(y1, y2), 0),
      2 * load<f64>(view.scene, SceneField.SpriteReach),
      billboards,
    );
    return billboards;
  }

  /** The sprites in the next fan of columns that are within `farthest`, far to near. */
  nextFan(farthest: f64): Billboard | null {
    const queue = this.queue;
    this.queue += 4;
    this.left += FAN_COLUMNS;

    let shown: Billboard | null = null;
    let count = 0;
    let billboard = load<Billboard | null>(queue);
    while (billboard) {
      const next = changetype<Billboard | null>(billboard.next);
      if (billboard.end > this.left) enqueue(this.queue, billboard);
      if (billboard.depth - 2 * billboard.radius <= farthest) {
        if (!billboard.image) billboard.prepare(this.view);
        if (billboard.top < billboard.bottom) {
          billboard.nextShown = shown;
          shown = billboard;
          count++;
        }
      }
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
    const perNear = 1 / greatest(depth - radius, NEAREST);
    const first = view.columnAt((right - reach) * (right < reach ? perNear : perFar));
    const end = view.columnAt((right + reach) * (right > -reach ? perNear : perFar));
    if (first >= end) return;
    const billboard = changetype<Billboard>(take(offsetof<Billboard>()));
    billboard.shape = shape;
    billboard.first = first;
    billboard.end = end;
    billboard.sprite = sprite;
    billboard.depth = depth + radius;
    billboard.radius = radius;
    billboard.right = right;
    billboard.image = 0;
    enqueue(this.queue + (((first - view.first) / FAN_COLUMNS) << 2), billboard);
  }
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
