// A reflection is a view of its own, from the eye's mirror image, cast only through the mirror's pixels.
// It is the right way round, so its rows or its columns are in the opposite order from the frame's.
import { PanelField, PlaneField, StackFlag } from '../abi';
import { take, takeLines } from '../arena';
import { edgeDx, edgeDy, edgeX, edgeY, xOf, yOf } from '../scene/grid';
import { solidUnder, stackIs, stackOf, topOf } from '../scene/solids';
import { View } from '../view';
import { Gap, link } from './beam';
import { startCast, startColumn, takeGaps } from './cast';
import { Polygon, Span } from './polygon';
import { Ray } from './ray';
import { walk } from './walk';

/** A mirror may show in this many separate parts of a column. The last part takes in any more. */
const MOST_PARTS = 8;

export function castReflection(view: View, mirror: Polygon): View | null {
  if (mirror.isUpright && !findRows(view, mirror)) return null;
  const seen = changetype<View>(take(offsetof<View>()));
  memory.copy(changetype<usize>(seen), changetype<usize>(view), offsetof<View>());
  seen.isReflection = true;
  seen.isAtEyeLight = false;
  seen.first = mirror.first;
  seen.end = mirror.end;
  seen.top = mirror.top;
  seen.bottom = mirror.bottom;
  if (mirror.isUpright) turnAcross(seen, mirror);
  else turnOver(seen, load<f64>(topOf(mirror.solid), PlaneField.Z));
  seen.depths = seen.ids = 0;
  seen.rowBytes = (seen.end - seen.first + 4) << 2;
  seen.pixels = takeLines((seen.bottom - seen.top + 4) * seen.rowBytes) - seen.offsetOf(seen.first, seen.top);

  const caster = startCast(seen);
  const ray = changetype<Ray>(take(offsetof<Ray>()));
  const gapLists = take(MOST_PARTS << 2);
  const counts = take(seen.end - seen.first) - seen.first;
  let mostParts = 0;
  for (let x = seen.first; x < seen.end; x++) {
    const count = listParts(view, seen, mirror, x, gapLists, mostParts);
    store<u8>(counts + x, count);
    mostParts = max(mostParts, count);
  }
  for (let part = 0; part < mostParts; part++) {
    const gaps = load<usize>(gapLists + (part << 2));
    for (let x = seen.first; x < seen.end; x++) {
      if (part >= <i32>load<u8>(counts + x)) continue;
      const gap = changetype<Gap>(gaps + x * offsetof<Gap>());
      if (mirror.isUpright) {
        ray.moveTo(view.scene, xOf(view.scene, mirror.cell), yOf(view.scene, mirror.cell));
      } else {
        // The rays come up through the floor, the first of them in the gap's top row.
        const row = view.height - 1 - gap.top;
        const depth = min(1 / (mirror.w + mirror.wy * row), view.range);
        const pointX = view.x + depth * (view.rayX + view.rayStepX * x);
        ray.startAt(view.scene, pointX, view.y + depth * (view.rayY + view.rayStepY * x), 0);
      }
      const stack = ray.cell === view.home ? view.homeStack : stackOf(ray.cell);
      const space = mirror.isUpright ? mirror.space : solidUnder(stack, 0.5, 0.5, seen.floorZ);
      // From the ring round the map, a reflected ray leads away, where there are no cells to walk.
      if (!stackIs(stack, StackFlag.Outside)) startColumn(caster, gaps, x, ray, stack, space);
      else link(changetype<Span>(take(offsetof<Span>())), gap.spanAbove, seen.sky, gap.top, gap.bottom);
    }
  }
  walk(caster);
  return seen;
}

/** Finds the rows in which an upright mirror shows at all. */
function findRows(view: View, mirror: Polygon): bool {
  mirror.top = view.bottom;
  mirror.bottom = 0;
  for (let x = mirror.first; x < mirror.end; x++) {
    for (let span = spansOf(view, mirror, x); span; span = span!.next) {
      if (span.polygon !== mirror) continue;
      mirror.top = min(mirror.top, span.top);
      mirror.bottom = max(mirror.bottom, span.bottom);
    }
  }
  return mirror.top < mirror.bottom;
}

function spansOf(view: View, mirror: Polygon, x: i32): Span | null {
  return mirror.isLayer ? view.column(x).layers : view.column(x).spans;
}

function turnOver(view: View, z: f64): void {
  const top = view.top;
  view.floorZ = z;
  view.z = 2 * z - view.z;
  view.horizonRow = view.height - 1 - view.horizonRow;
  view.top = view.height - view.bottom;
  view.bottom = view.height - top;
}

function turnAcross(view: View, mirror: Polygon): void {
  const line = mirror.line;
  const isPanel = line > 3;
  const x = isPanel ? load<f64>(line, PanelField.X) : xOf(view.scene, mirror.cell) + edgeX(<i32>line);
  const y = isPanel ? load<f64>(line, PanelField.Y) : yOf(view.scene, mirror.cell) + edgeY(<i32>line);
  const dx = isPanel ? load<f64>(line, PanelField.Dx) : edgeDx(<i32>line);
  const dy = isPanel ? load<f64>(line, PanelField.Dy) : edgeDy(<i32>line);
  const length = sqrt(dx * dx + dy * dy);
  const normalX = (view.frontX = -dy / length);
  const normalY = (view.frontY = dx / length);
  const distance = 2 * ((view.x - x) * normalX + (view.y - y) * normalY);
  const facing = 2 * (view.dirX * normalX + view.dirY * normalY);
  const first = view.first;
  view.front = x * normalX + y * normalY + 1e-6;
  view.x -= distance * normalX;
  view.y -= distance * normalY;
  view.aim(view.dirX - facing * normalX, view.dirY - facing * normalY);
  view.first = view.width - view.end;
  view.end = view.width - first;
}

/**
 * Gives column `x` of the reflection a gap for each part of the mirror in it, and leaves its other rows out.
 * Returns how many parts there are. Each has its own list of gaps, of which `listCount` exist so far.
 */
function listParts(view: View, seen: View, mirror: Polygon, x: i32, gapLists: usize, listCount: i32): i32 {
  const head = changetype<Span>(seen.column(x));
  let free = changetype<Span>(take((MOST_PARTS + 1) * offsetof<Span>()));
  // From the top of the frame down, which is upwards in a floor's reflection.
  let reached = mirror.top;
  let count = 0;
  let gap = changetype<Gap>(0);
  let last = head;
  let span = spansOf(view, mirror, mirror.isUpright ? view.width - 1 - x : x);
  for (; span; span = span!.next) {
    const top = mirror.isLayer ? mirror.top : max(span.top, mirror.top);
    const bottom = mirror.isLayer ? mirror.bottom : min(span.bottom, mirror.bottom);
    if (span.polygon !== mirror || top >= bottom || top < reached) continue;
    if (!count || (top > reached && count < MOST_PARTS)) {
      if (count === listCount) store<usize>(gapLists + (listCount++ << 2), takeGaps(seen));
      const before = gap;
      gap = changetype<Gap>(load<usize>(gapLists + (count++ << 2)) + x * offsetof<Gap>());
      const between = free;
      if (mirror.isUpright) {
        free = link(free, last, seen.nothing, reached, top);
        gap.spanAbove = last = between;
        gap.top = top;
      } else {
        free = link(free, head, seen.nothing, view.height - top, view.height - reached);
        if (count > 1) before.spanAbove = between;
        gap.bottom = view.height - top;
      }
    }
    if (mirror.isUpright) gap.bottom = bottom;
    else gap.top = view.height - bottom;
    reached = bottom;
  }
  if (mirror.isUpright) {
    link(free, last, seen.nothing, reached, mirror.bottom);
  } else {
    link(free, head, seen.nothing, seen.top, view.height - reached);
    if (count) gap.spanAbove = free;
  }
  return count;
}
