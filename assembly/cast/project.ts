// Makes the polygons for the world's surfaces.
import { ImageField, PlaneField, SceneField, TextureField } from '../abi';
import { take } from '../arena';
import { dim, dimBy, WHITE } from '../color';
import { isDivided, tileLight } from '../light/tiles';
import { roundToInt } from '../numbers';
import { isSloped } from '../scene/solids';
import { shownImage } from '../scene/textures';
import { View } from '../view';
import { Beam } from './beam';
import { Polygon, Shape, Varies } from './polygon';

export const FLAT_BUCKETS = 32;

export function newPolygon(shape: Shape): Polygon {
  const polygon = changetype<Polygon>(take(offsetof<Polygon>()));
  polygon.shape = shape;
  polygon.w = polygon.wx = polygon.wy = 0;
  polygon.isLayer = polygon.adds = polygon.isFitted = false;
  polygon.id = 0;
  polygon.mirrorRuns = polygon.reflection = 0;
  return polygon;
}

/** The top or the bottom of a solid, whose `plane` passes `drop` below the eye. */
export function projectFlat(view: View, beam: Beam, solid: usize, plane: usize, drop: f64): Polygon {
  const isLevel = !isSloped(plane);
  const bucket = view.flats + ((roundToInt(drop * 29) & (FLAT_BUCKETS - 1)) << 2);
  if (isLevel) {
    // Heights such as 0.3 and 0.1 + 0.2 may round to one drop, but rows find their solids by the exact height.
    const z = load<f64>(plane, PlaneField.Z);
    for (let flat = load<Polygon | null>(bucket); flat; flat = flat!.next)
      if (load<f64>(flat.solid + plane - solid, PlaneField.Z) === z && flat.drop === drop) return flat;
  }
  const flat = newPolygon(isLevel ? Shape.Flat : Shape.Slope);
  const slopeX = load<f64>(plane, PlaneField.Dx);
  const slopeY = load<f64>(plane, PlaneField.Dy);
  const perDrop = 1 / drop;
  flat.wy = view.perFocal * perDrop;
  flat.wx = (slopeX * view.rayStepX + slopeY * view.rayStepY) * perDrop;
  flat.w = (slopeX * view.rayX + slopeY * view.rayY) * perDrop - view.horizonRow * flat.wy;
  flat.drop = drop;
  flat.solid = solid;
  flat.cell = beam.cell;
  if (isLevel) {
    flat.next = load<Polygon | null>(bucket);
    store<Polygon>(bucket, flat);
  }
  return flat;
}

/** An upright on the line from `x, y` to `dx, dy` further, as seen from its front. */
export function projectWall(view: View, x: f64, y: f64, dx: f64, dy: f64): Polygon {
  const wall = newPolygon(Shape.Wall);
  const toX = x - view.x;
  const toY = y - view.y;
  const perDistance = 1 / (toX * dy - toY * dx);
  wall.w = (view.rayX * dy - view.rayY * dx) * perDistance;
  wall.wx = (view.rayStepX * dy - view.rayStepY * dx) * perDistance;
  wall.along = (toX * view.rayY - toY * view.rayX) * perDistance;
  wall.alongX = (toX * view.rayStepY - toY * view.rayStepX) * perDistance;
  return wall;
}

/** Lights a wall from the beam's open space. `northness` is 1 if it faces north or south, and 0 if east or west. */
export function dressWall(view: View, beam: Beam, wall: Polygon, texture: usize, northness: f64): void {
  const scene = view.scene;
  const glows = load<u32>(texture, TextureField.Glow) !== 0;
  const shade = 256 - roundToInt(northness * (256 - load<i32>(scene, SceneField.FaceShade)));
  wall.texture = texture;
  wall.cell = beam.cell;
  wall.space = beam.space;
  dress(wall, shownImage(texture));
  wall.varies = Varies.Never;
  wall.light = glows ? WHITE : dim(WHITE, shade);
  if (!glows) {
    if (view.isSmooth) wall.varies = Varies.Smoothly;
    else if (isDivided(scene, beam.cell)) wall.varies = Varies.ByColumn;
    else wall.light = dimBy(tileLight(scene, beam.cell, beam.space), wall.light);
  }
  wall.light |= 0xff000000;
  if (load<u32>(texture, TextureField.Reflect) && !view.isReflection) {
    wall.first = beam.first;
    wall.end = beam.end;
    wall.nextMirror = view.mirrors;
    view.mirrors = wall;
  }
}

/** Gives an upright its image, once its other lines are known. */
export function dress(upright: Polygon, image: usize): void {
  const squeeze = abs((upright.alongX * upright.w - upright.along * upright.wx) * upright.du);
  upright.image = image;
  upright.squeeze = load<usize>(image, ImageField.Smaller) ? squeeze : 0;
}
