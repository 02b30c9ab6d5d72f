// Starts the beams of a view: at the eye, at the edge of the map, or in a mirror.
import { StackFlag } from '../abi';
import { take } from '../arena';
import { cellAt } from '../scene/grid';
import { solidUnder, stackAtEye, stackIs, stackOf } from '../scene/solids';
import { View } from '../view';
import { Beam, Gap, link } from './beam';
import { Caster } from './caster';
import { Column, Shape, Span } from './polygon';
import { FLAT_BUCKETS, newPolygon } from './project';
import { Ray } from './ray';
import { walk } from './walk';

/** Gives a view empty columns, and returns the caster that will fill them. */
export function startCast(view: View): Caster {
  const bytes = (view.end - view.first) * offsetof<Column>() + (FLAT_BUCKETS << 2);
  view.flats = take(bytes);
  view.columns = view.flats + (FLAT_BUCKETS << 2) - view.first * offsetof<Column>();
  memory.fill(view.flats, 0, bytes);
  view.sky = newPolygon(Shape.Sky);
  view.nothing = newPolygon(Shape.Nothing);
  view.mirrors = null;
  const caster = changetype<Caster>(take(offsetof<Caster>()));
  caster.view = view;
  caster.waiting = null;
  caster.hasForked = view.isReflection;
  return caster;
}

export function takeGaps(view: View): usize {
  return take((view.end - view.first) * offsetof<Gap>()) - view.first * offsetof<Gap>();
}

/** Starts column `x` of `gaps` in an open space. It joins the beam that waits first, if that ends beside it. */
export function startColumn(caster: Caster, gaps: usize, x: i32, ray: Ray, stack: usize, space: usize): Beam {
  let beam = caster.waiting;
  if (!beam || beam.end !== x || beam.gaps !== gaps || beam.cell !== ray.cell || beam.space !== space) {
    beam = changetype<Beam>(take(offsetof<Beam>()));
    beam.first = x;
    beam.highest = caster.view.top;
    beam.lowest = caster.view.bottom;
    beam.cell = ray.cell;
    beam.cellX = ray.cellX;
    beam.cellY = ray.cellY;
    beam.stack = stack;
    beam.space = space;
    beam.gaps = gaps;
    beam.isPastPanels = beam.isInSquare = false;
    caster.defer(beam);
  }
  beam.end = x + 1;
  return beam;
}

/** Fills every column of the camera's own view with spans. */
export function castFromEye(view: View): void {
  const scene = view.scene;
  const caster = startCast(view);
  const gaps = takeGaps(view);
  const ray = changetype<Ray>(take(offsetof<Ray>()));
  ray.startAt(scene, view.x, view.y, view.z);
  const x = view.x - ray.cellX;
  const y = view.y - ray.cellY;
  const stack = stackAtEye(stackOf(ray.cell), x, y, view.z);
  const space = solidUnder(stack, x, y, view.z);
  view.home = cellAt(scene, ray.cellX, ray.cellY);
  view.homeStack = stack;

  for (let column = 0; column < view.end; column++) {
    const gap = changetype<Gap>(gaps + column * offsetof<Gap>());
    gap.top = 0;
    gap.bottom = view.bottom;
    gap.spanAbove = changetype<Span>(view.column(column));
  }
  if (!stackIs(stack, StackFlag.Outside)) {
    startColumn(caster, gaps, 0, ray, stack, space).end = view.end;
  } else {
    ray.range = view.range;
    for (let column = 0; column < view.end; column++) {
      ray.dx = view.rayX + view.rayStepX * column;
      ray.dy = view.rayY + view.rayStepY * column;
      const head = changetype<Span>(view.column(column));
      if (ray.skipToMap(scene)) startColumn(caster, gaps, column, ray, stack, space);
      else link(changetype<Span>(take(offsetof<Span>())), head, view.sky, 0, view.bottom);
    }
  }
  walk(caster);
}
