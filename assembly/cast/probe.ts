// A single ray through the world: shots, sight and picking.
import {
  Face,
  ImageField,
  Opacity,
  PanelField,
  PanelFlag,
  ProbeField,
  SceneField,
  SpriteField,
  SpriteFlag,
  Stop,
  Surface,
  TileField,
  TileFlag,
} from '../abi';
import { greatest, least } from '../numbers';
import { cellHolding, tileIs } from '../scene/grid';
import { panelIs, panelU, panelV, textureOf } from '../scene/panels';
import { footOf, spriteImage, spriteIs, visitSprites } from '../scene/sprites';
import { imageOf, isSolidTexel, MIRRORED, shownImage } from '../scene/textures';
import { Ray, SAME } from './ray';
import { walk } from './walk';

/** Further than any two points of the world are apart, but finite. */
const LONGEST: f64 = 1e7;

/** Sends the ray that a `ProbeField` record describes, and fills in the record's results. */
export function probe(scene: usize, record: usize): Surface {
  const ray = changetype<Probe>(memory.data(offsetof<Probe>(), 8));
  ray.scene = scene;
  ray.record = record;
  ray.startAt(
    scene,
    load<f64>(record, ProbeField.X),
    load<f64>(record, ProbeField.Y),
    load<f64>(record, ProbeField.Z),
  );
  ray.dx = load<f64>(record, ProbeField.Dx);
  ray.dy = load<f64>(record, ProbeField.Dy);
  ray.dz = load<f64>(record, ProbeField.Dz);
  ray.range = least(load<f64>(record, ProbeField.Range), LONGEST);
  ray.reached = 0;
  ray.met = Surface.None;
  ray.isLost = false;
  walk(scene, ray, ray);

  if (ray.stopsAt(Stop.Sprites)) {
    const endX = ray.x + ray.range * ray.dx;
    const endY = ray.y + ray.range * ray.dy;
    const reach = load<f64>(scene, SceneField.SpriteReach);
    visitSprites(
      scene,
      least(ray.x, endX),
      least(ray.y, endY),
      greatest(ray.x, endX),
      greatest(ray.y, endY),
      reach,
      ray,
    );
  }
  return ray.met;
}

@unmanaged
class Probe extends Ray {
  dz: f64;
  reached: f64;
  scene: usize;
  record: usize;
  met: Surface;
  isLost: bool;

  enter(_cell: usize, _distance: f64): void {}

  cross(_cell: usize, _from: f64, _to: f64): void {}

  flats(tile: usize, distance: f64): void {
    const from = this.reached;
    this.reached = distance;
    if (this.isDone() || this.dz === 0) return;
    if (tileIs(tile, TileFlag.Outside)) {
      // The ground off the map shows sky, so a ray that lands on it meets nothing.
      this.isLost = this.z > 0 && this.height() < 0;
      return;
    }
    const toCeiling = (load<f64>(tile, TileField.CeilingZ) - this.z) / this.dz;
    if (toCeiling >= from && toCeiling <= distance) this.meetFlat(Surface.Ceiling, toCeiling);
    const toFloor = (load<f64>(tile, TileField.FloorZ) - this.z) / this.dz;
    if (this.dz < 0 && toFloor >= 0 && toFloor <= least(distance, this.range)) {
      this.meetFlat(tileIs(tile, TileFlag.Block) ? Surface.Block : Surface.Floor, toFloor);
    }
  }

  band(owner: usize, surface: Surface, face: Face, _texture: usize, bottom: f64, top: f64): void {
    if (this.passesThrough(bottom, top)) this.meet(surface, this.reached, face, owner);
  }

  panel(tile: usize, panel: usize, distance: f64): void {
    this.flats(tile, distance);
    if (!this.passesThrough(load<f64>(panel, PanelField.Bottom), load<f64>(panel, PanelField.Top))) return;
    if (!this.isStoppedBy(panel)) return;
    const isDoor = panelIs(panel, PanelFlag.Door);
    const surface = panelIs(panel, PanelFlag.Decal) ? Surface.Decal : isDoor ? Surface.Door : Surface.Wall;
    const face = faceToward(-load<f64>(panel, PanelField.Dy), load<f64>(panel, PanelField.Dx));
    this.meet(surface, this.reached, face, load<usize>(panel, PanelField.Owner));
  }

  sprite(sprite: usize): void {
    const owner = load<usize>(sprite, SpriteField.Owner);
    if (owner === load<usize>(this.record, ProbeField.Ignore)) return;
    if (this.stopsAt(Stop.Solids) && !spriteIs(sprite, SpriteFlag.Solid)) return;
    const facingX = load<f64>(this.record, ProbeField.FacingX);
    const facingY = load<f64>(this.record, ProbeField.FacingY);
    const toX = load<f64>(sprite, SpriteField.X) - this.x;
    const toY = load<f64>(sprite, SpriteField.Y) - this.y;
    const distance = (toX * facingX + toY * facingY) / (this.dx * facingX + this.dy * facingY);
    if (!(distance > SAME && distance <= this.range + SAME)) return;
    const isTied = this.met === Surface.Sprite && distance >= this.range - SAME;
    if (isTied && owner < load<usize>(this.record, ProbeField.Subject)) return;

    const across = (distance * this.dy - toY) * facingX - (distance * this.dx - toX) * facingY;
    const u = 0.5 + across / load<f64>(sprite, SpriteField.Width);
    const v = 1 - (this.z + distance * this.dz - footOf(sprite)) / load<f64>(sprite, SpriteField.Height);
    if (u < 0 || u >= 1 || v < 0 || v > 1) return;
    if (this.stopsAt(Stop.Texels)) {
      const image = spriteImage(this.scene, sprite, this.x, this.y);
      if (!isSolidTexel(image & ~MIRRORED, image & MIRRORED ? 1 - u : u, v)) return;
    }
    this.meet(Surface.Sprite, distance, faceToward(-facingX, -facingY), owner);
  }

  clearance(): f64 {
    return this.dz < 0 ? -Infinity : this.height();
  }

  isDone(): bool {
    return this.met !== Surface.None || this.isLost;
  }

  stopsAt(stop: Stop): bool {
    return (load<i32>(this.record, ProbeField.Stops) & stop) !== 0;
  }

  private height(): f64 {
    return this.z + this.reached * this.dz;
  }

  private passesThrough(bottom: f64, top: f64): bool {
    return !this.isDone() && this.height() >= bottom && this.height() <= top;
  }

  private isStoppedBy(panel: usize): bool {
    if (this.stopsAt(Stop.Solids)) return panelIs(panel, PanelFlag.Solid);
    const texture = textureOf(panel);
    if (!texture) return false;
    if (this.stopsAt(Stop.Texels)) {
      const image = shownImage(texture);
      return isSolidTexel(image, panelU(panel, this.panelAlong), panelV(panel, this.height()));
    }
    if (panelIs(panel, PanelFlag.Decal)) return false;
    return (
      this.stopsAt(Stop.Walls) || load<i32>(imageOf(texture, 0, 0), ImageField.Opacity) === Opacity.Opaque
    );
  }

  private meetFlat(surface: Surface, distance: f64): void {
    const cell = cellHolding(this.scene, this.x + distance * this.dx, this.y + distance * this.dy);
    this.meet(surface, distance, this.dz < 0 ? Face.Top : Face.Bottom, cell);
  }

  /** Shortening the range leaves only nearer things to be met. */
  private meet(surface: Surface, distance: f64, face: Face, subject: usize): void {
    this.met = surface;
    this.range = distance;
    store<f64>(this.record, distance, ProbeField.Distance);
    store<i32>(this.record, face, ProbeField.Side);
    store<usize>(this.record, subject, ProbeField.Subject);
  }
}

/** The compass face nearest to a normal. */
function faceToward(x: f64, y: f64): Face {
  if (abs(x) > abs(y)) return x < 0 ? Face.West : Face.East;
  return y < 0 ? Face.North : Face.South;
}
