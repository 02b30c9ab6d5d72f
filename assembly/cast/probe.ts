// A single ray through the world: shots, sight and picking.
import {
  CellField,
  Face,
  PanelField,
  PanelFlag,
  PlaneField,
  ProbeField,
  SceneField,
  SpriteField,
  SpriteFlag,
  StackField,
  StackFlag,
  Stop,
  Surface,
} from '../abi';
import { dimBy } from '../color';
import { clamp, TINY } from '../numbers';
import { edgeDx, edgeDy, idOf } from '../scene/grid';
import { isNearer, isOpaque, panelIs, panelU, panelV, SAME, textureOf } from '../scene/panels';
import {
  bottomOf,
  heightAt,
  kindOf,
  solidAbove,
  solidUnder,
  stackAtEye,
  stackIs,
  stackOf,
  topOf,
} from '../scene/solids';
import { footOf, spriteImage, spriteIs, visitSprites } from '../scene/sprites';
import { isSolidTexel, MIRRORED, shownImage, texelAt } from '../scene/textures';
import { Band, BAND_BYTES, BAND_LIST_BYTES, listBands } from './bands';
import { Ray } from './ray';

/** Further than any two points of the world are apart, but finite. */
const LONGEST: f64 = 1e7;

/** A ray to this share of the way from a sprite's centre to a wall does not meet that wall. */
const SHORT_OF_WALL: f64 = 0.998;

/** Apart from the caster's list, since lighting a wall can send rays. */
const BANDS = memory.data(BAND_LIST_BYTES, 16);

/** Sends the ray that a `ProbeField` record describes, and fills in the record's results. */
export function probe(scene: usize, record: usize): Surface {
  const ray = changetype<Probe>(memory.data(offsetof<Probe>(), 8));
  ray.record = record;
  ray.startAt(
    scene,
    load<f64>(record, ProbeField.X),
    load<f64>(record, ProbeField.Y),
    load<f64>(record, ProbeField.Z),
  );
  ray.range = min(load<f64>(record, ProbeField.Range), LONGEST);
  ray.stops = load<i32>(record, ProbeField.Stops);
  ray.send(
    scene,
    load<f64>(record, ProbeField.Dx),
    load<f64>(record, ProbeField.Dy),
    load<f64>(record, ProbeField.Dz),
  );
  if (ray.stops & Stop.Sprites) {
    const endX = ray.x + ray.range * ray.dx;
    const endY = ray.y + ray.range * ray.dy;
    const reach = load<f64>(scene, SceneField.SpriteReach) * (ray.stops & Stop.AsDrawn ? LONGEST : 1);
    const west = min(ray.x, endX);
    visitSprites(scene, west, min(ray.y, endY), max(ray.x, endX), max(ray.y, endY), reach, ray);
  }
  store<f64>(record, ray.range, ProbeField.Distance);
  store<i32>(record, ray.face, ProbeField.Side);
  store<u32>(record, ray.subject, ProbeField.Subject);
  const length = sqrt(ray.normalX * ray.normalX + ray.normalY * ray.normalY + ray.normalZ * ray.normalZ);
  store<f64>(record, ray.normalX / length, ProbeField.NormalX);
  store<f64>(record, ray.normalY / length, ProbeField.NormalY);
  store<f64>(record, ray.normalZ / length, ProbeField.NormalZ);
  return ray.met;
}

/** The kernel's own rays, from a point to `dx, dy, dz` further. The result lasts until the next one. */
export function trace(scene: usize, x: f64, y: f64, z: f64, dx: f64, dy: f64, dz: f64, stops: i32): Probe {
  const ray = changetype<Probe>(memory.data(offsetof<Probe>(), 8));
  ray.startAt(scene, x, y, z);
  ray.range = 1;
  ray.stops = stops;
  ray.send(scene, dx, dy, dz);
  return ray;
}

/**
 * Whether a wide sprite reaches into a wall at the point `dx, dy` from its centre. Such a wall does not hide it,
 * although it is nearer than that side of the sprite.
 */
export function leansOnWall(scene: usize, sprite: usize, dx: f64, dy: f64): bool {
  const x = load<f64>(sprite, SpriteField.X);
  const y = load<f64>(sprite, SpriteField.Y);
  const z = footOf(sprite) + 0.5 * min(load<f64>(sprite, SpriteField.Height), 1);
  const ray = trace(scene, x, y, z, dx * 1.001, dy * 1.001, 0, Stop.Walls);
  return ray.met !== Surface.None && ray.range > SHORT_OF_WALL;
}

@unmanaged
class Probe extends Ray {
  dz: f64;
  stops: i32;
  scene: usize;
  record: usize;
  /** The nearest thing so far. Meeting it shortens the range, which leaves only nearer things to be met. */
  met: Surface;
  face: Face;
  subject: u32;
  normalX: f64;
  normalY: f64;
  normalZ: f64;

  /** The grid walk (DDA), for one ray. */
  send(scene: usize, dx: f64, dy: f64, dz: f64): void {
    this.scene = scene;
    this.dx = dx;
    this.dy = dy;
    this.dz = dz;
    this.met = Surface.None;
    let stack = stackAtEye(stackOf(this.cell), this.x - this.cellX, this.y - this.cellY, this.z);
    let space = solidUnder(stack, this.x - this.cellX, this.y - this.cellY, this.z);
    if (stackIs(stack, StackFlag.Outside) && !this.skipToMap(scene)) return;
    const perX = 1 / abs(dx);
    const perY = 1 / abs(dy);
    let toX = edgeDistance(this.x, dx, this.cellX, perX);
    let toY = edgeDistance(this.y, dy, this.cellY, perY);
    let from: f64 = 0;

    while (true) {
      const to = min(toX, toY);
      if (dz !== 0 || !load<i32>(stack, StackField.Shape)) {
        this.meetFlat(space, topOf(space), 1, to);
        this.meetFlat(solidAbove(space), bottomOf(solidAbove(space)), -1, to);
      }
      if (this.met !== Surface.None && stackIs(stack, StackFlag.Outside)) {
        // The ground off the map shows sky, so a ray that lands on it meets nothing.
        this.met = Surface.None;
        return;
      }
      if (load<usize>(this.cell, CellField.Panels)) this.meetPanels(from, to);
      if (this.met !== Surface.None || to > this.range) return;

      const left = this.cell;
      const face = toX < toY ? (dx < 0 ? Face.East : Face.West) : dy < 0 ? Face.South : Face.North;
      if (toX < toY) toX += perX;
      else toY += perY;
      this.moveTo(scene, this.cellX + edgeDy(face), this.cellY - edgeDx(face));
      const next = stackOf(this.cell);
      const shape = load<i32>(next, StackField.Shape);
      if (shape && shape === load<i32>(stack, StackField.Shape)) {
        space += next - stack;
      } else {
        if (stackIs(next, StackFlag.Outside)) return;
        const band = this.bandAt(listBands(BANDS, space, next, face), to);
        space = band.solid;
        if (band.texture) {
          this.meet(kindOf(space), to, idOf(scene, band.isBack ? left : this.cell, space));
          return this.turn(-edgeDy(face), edgeDx(face), 0);
        }
      }
      stack = next;
      from = to;
    }
  }

  sprite(sprite: usize): void {
    const owner = load<u32>(sprite, SpriteField.Owner);
    if (owner === load<u32>(this.record, ProbeField.Ignore) || spriteIs(sprite, SpriteFlag.Flat)) return;
    if (this.stops & Stop.Solids && !spriteIs(sprite, SpriteFlag.Solid)) return;
    const facingX = load<f64>(this.record, ProbeField.FacingX);
    const facingY = load<f64>(this.record, ProbeField.FacingY);
    const toX = load<f64>(sprite, SpriteField.X) - this.x;
    const toY = load<f64>(sprite, SpriteField.Y) - this.y;
    const distance = (toX * facingX + toY * facingY) / (this.dx * facingX + this.dy * facingY);
    const across = (distance * this.dy - toY) * facingX - (distance * this.dx - toX) * facingY;
    const u = 0.5 + across / load<f64>(sprite, SpriteField.Width);
    const v = 1 - (this.z + distance * this.dz - footOf(sprite)) / load<f64>(sprite, SpriteField.Height);
    if (!(distance > SAME && u >= 0 && u < 1 && v >= 0 && v <= 1)) return;

    if (distance > this.range + SAME) {
      const isWall = this.met !== Surface.None && this.met !== Surface.Sprite && this.normalZ === 0;
      if (!(this.stops & Stop.AsDrawn) || !isWall) return;
      const clearance =
        (toX - this.range * this.dx) * this.normalX + (toY - this.range * this.dy) * this.normalY;
      const right = clearance / (facingY * this.normalX - facingX * this.normalY);
      if (!(clearance > 0 && leansOnWall(this.scene, sprite, -facingY * right, facingX * right))) return;
      const dx = toX - facingY * right * SHORT_OF_WALL;
      const dy = toY + facingX * right * SHORT_OF_WALL;
      if (trace(this.scene, this.x, this.y, this.z, dx, dy, distance * this.dz, Stop.Opaques).met) return;
    }
    const isTied = this.met === Surface.Sprite && distance >= this.range - SAME;
    if (isTied && owner < this.subject) return;
    if (this.stops & Stop.Texels) {
      const image = spriteImage(this.scene, sprite, this.x, this.y);
      const texel = texelAt(image & ~MIRRORED, image & MIRRORED ? 1 - u : u, v);
      if (!isSolidTexel(dimBy(texel, load<u32>(sprite, SpriteField.Tint)))) return;
    }
    this.meet(Surface.Sprite, distance, owner);
    this.turn(-facingX, -facingY, 0);
  }

  /** `up` is 1 for a plane that faces up, and -1 for one that faces down. */
  private meetFlat(solid: usize, plane: usize, up: f64, to: f64): void {
    const slopeX = load<f64>(plane, PlaneField.Dx);
    const slopeY = load<f64>(plane, PlaneField.Dy);
    const closing = slopeX * this.dx + slopeY * this.dy - this.dz;
    const distance = (this.z - heightAt(plane, this.x - this.cellX, this.y - this.cellY)) / closing;
    if (!(closing * up > 0 && distance >= 0 && distance <= min(to, this.range))) return;
    this.meet(kindOf(solid), distance, idOf(this.scene, this.cell, solid));
    this.turn(-slopeX * up, -slopeY * up, up);
  }

  private meetPanels(from: f64, to: f64): void {
    let nearest: usize = 0;
    let panel = load<usize>(this.cell, CellField.Panels);
    for (; panel; panel = load<usize>(panel, PanelField.Next)) {
      const dx = load<f64>(panel, PanelField.Dx);
      const dy = load<f64>(panel, PanelField.Dy);
      const facing = this.dx * dy - this.dy * dx;
      if (facing <= 0) continue;
      const toX = load<f64>(panel, PanelField.X) - this.x;
      const toY = load<f64>(panel, PanelField.Y) - this.y;
      const along = (toX * this.dy - toY * this.dx) / facing;
      const distance = (toX * dy - toY * dx) / facing;
      // Both ends count, so no ray slips between two panels that join.
      if (along < -SAME || along > 1 + SAME || distance < from - SAME || distance > to + SAME) continue;
      if (nearest ? !isNearer(panel, nearest, this.range - distance, distance + TINY) : distance > this.range)
        continue;
      const z = this.z + distance * this.dz;
      if (z < load<f64>(panel, PanelField.Bottom) || z > load<f64>(panel, PanelField.Top)) continue;
      if (!this.isStoppedBy(panel, clamp(along, SAME, 1 - SAME), z)) continue;
      nearest = panel;
      const isDoor = panelIs(panel, PanelFlag.Door);
      const surface = panelIs(panel, PanelFlag.Decal) ? Surface.Decal : isDoor ? Surface.Door : Surface.Wall;
      this.meet(surface, clamp(distance, from, to), load<u32>(panel, PanelField.Owner));
      this.turn(-dy, dx, 0);
    }
  }

  private isStoppedBy(panel: usize, along: f64, z: f64): bool {
    if (this.stops & Stop.Solids) return panelIs(panel, PanelFlag.Solid);
    if (this.stops & Stop.Opaques) return isOpaque(panel);
    const texture = textureOf(panel);
    if (!texture) return false;
    if (this.stops & Stop.Walls) return !panelIs(panel, PanelFlag.Decal);
    return isSolidTexel(texelAt(shownImage(texture), panelU(panel, along), panelV(panel, z)));
  }

  /** A ray along the very top of a face meets it. */
  private bandAt(end: usize, distance: f64): Band {
    const x = this.x + distance * this.dx - this.cellX;
    const y = this.y + distance * this.dy - this.cellY;
    const z = this.z + distance * this.dz;
    let at = BANDS;
    for (; at + BAND_BYTES < end; at += BAND_BYTES) {
      const top = heightAt(changetype<Band>(at).top, x, y);
      if (changetype<Band>(at).texture ? z <= top : z < top) break;
    }
    return changetype<Band>(at);
  }

  private meet(surface: Surface, distance: f64, subject: u32): void {
    this.met = surface;
    this.range = distance;
    this.subject = subject;
  }

  /** Takes the normal of what it met, and the face that is nearest to that. */
  private turn(x: f64, y: f64, z: f64): void {
    this.normalX = x;
    this.normalY = y;
    this.normalZ = z;
    if (z !== 0) this.face = z > 0 ? Face.Top : Face.Bottom;
    else if (abs(x) > abs(y)) this.face = x < 0 ? Face.West : Face.East;
    else this.face = y < 0 ? Face.North : Face.South;
  }
}

/** How far the ray goes on one axis to leave a cell. */
function edgeDistance(origin: f64, direction: f64, cell: i32, perUnit: f64): f64 {
  if (perUnit === Infinity) return Infinity;
  return (direction < 0 ? origin - cell : cell + 1 - origin) * perUnit;
}
