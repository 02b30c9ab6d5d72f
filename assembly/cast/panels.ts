// What a beam meets inside a cell: thin walls, doors, decals and the sides of a block that is being pushed.
import { CellField, ImageField, Opacity, PanelField, PanelFlag, PlaneField } from '../abi';
import { commit, reserve, take } from '../arena';
import { ceilWithin } from '../numbers';
import { isNearer, panelIs, panelRepeats, panelU, panelV, SAME, textureOf } from '../scene/panels';
import { bottomOf, isSloped, solidAbove, topOf } from '../scene/solids';
import { shownImage } from '../scene/textures';
import { View } from '../view';
import { Beam, gapAfter, link, rowOf } from './beam';
import { Caster } from './caster';
import { keepInFrontOfMirror } from './mirror-clip';
import { Column, Polygon, Span } from './polygon';
import { dressWall, projectWall } from './project';

/** See-through walls kept for one column. Any behind these are left out. */
const MOST_LAYERS = 256;

/** Takes a beam past the panels of its cell, nearest first. Returns whether any of it goes on. */
export function crossPanels(caster: Caster, beam: Beam): bool {
  const view = caster.view;
  let count = 0;
  for (let panel = firstPanel(beam); panel; panel = load<usize>(panel, PanelField.Next)) count++;
  const list = take(count << 2);
  let end = list;
  for (let panel = firstPanel(beam); panel; panel = load<usize>(panel, PanelField.Next)) {
    const x = load<f64>(panel, PanelField.X);
    const y = load<f64>(panel, PanelField.Y);
    const dx = load<f64>(panel, PanelField.Dx);
    const dy = load<f64>(panel, PanelField.Dy);
    if (!textureOf(panel) || (x - view.x) * dy <= (y - view.y) * dx) continue;
    const wall = projectWall(view, x, y, dx, dy);
    wall.line = panel;
    wall.image = 0;
    store<Polygon>(end, wall);
    end += 4;
  }
  if (end === list) return true;

  const run = beam.clone();
  do {
    run.end = sort(list, end, run.first, beam.end);
    crossInOrder(caster, run, list, end);
    run.first = run.end;
  } while (run.first < beam.end);
  return beam.trim();
}

function firstPanel(beam: Beam): usize {
  return load<usize>(beam.cell, CellField.Panels);
}

/** Sorts the walls as column `first` meets them, and returns the column at which two of them cross. */
function sort(list: usize, listEnd: usize, first: i32, end: i32): i32 {
  for (let sorted = list + 4; sorted < listEnd; sorted += 4) {
    const wall = load<Polygon>(sorted);
    let at = sorted;
    for (; at > list && isBefore(wall, load<Polygon>(at - 4), first); at -= 4) {
      store<Polygon>(at, load<Polygon>(at - 4));
    }
    store<Polygon>(at, wall);
  }
  for (let at = list + 4; at < listEnd; at += 4) {
    const near = load<Polygon>(at - 4);
    const far = load<Polygon>(at);
    if (isBefore(far, near, end - 1)) end = ceilWithin((far.w - near.w) / (near.wx - far.wx), first + 1, end);
  }
  return end;
}

function isBefore(wall: Polygon, other: Polygon, x: i32): bool {
  const otherW = other.wAt(x);
  return isNearer(wall.line, other.line, wall.wAt(x) - otherW, abs(otherW));
}

function crossInOrder(caster: Caster, beam: Beam, list: usize, listEnd: usize): void {
  const part = beam.clone();
  for (; list < listEnd; list += 4) {
    const wall = load<Polygon>(list);
    const panel = wall.line;
    part.copy(beam);
    keepColumnsOf(part, wall, caster.view);
    if (part.first >= part.end) continue;

    const bottom = max(load<f64>(panel, PanelField.Bottom), caster.view.floorZ);
    const top = load<f64>(panel, PanelField.Top);
    const floor = topOf(beam.space);
    const ceiling = bottomOf(solidAbove(beam.space));
    const isLevel = !isSloped(floor) && !isSloped(ceiling);
    const floorZ = load<f64>(floor, PlaneField.Z);
    const ceilingZ = load<f64>(ceiling, PlaneField.Z);
    if (top <= bottom || (isLevel && (top <= floorZ || bottom >= ceilingZ))) continue;
    if (!wall.image) dressPanel(caster, beam, wall);
    wall.first = min(wall.first, part.first);
    wall.end = max(wall.end, part.end);

    // A layer takes no rows, so the flats can run on beneath it in one piece.
    if (!wall.isLayer || !isLevel || bottom < floorZ || top > ceilingZ)
      caster.coverFlats(part, wall.w, wall.wx);
    caster.beam = part;
    caster.w = wall.w;
    caster.wx = wall.wx;
    caster.atHeight(top);
    if (!caster.hasRowsBelow) continue;
    if (wall.isLayer) {
      addLayer(caster, wall, bottom);
    } else if (isLevel && bottom <= floorZ && !caster.view.isReflection) {
      caster.coverBelow(wall);
    } else {
      const fork = caster.forkAbove();
      caster.atHeight(bottom);
      caster.coverAbove(wall);
      if (!fork) continue;
      crossInOrder(caster, fork, list + 4, listEnd);
      fork.isPastPanels = true;
      caster.defer(fork);
    }
  }
}

/** Keeps the columns that meet the part of a panel that is in the beam's cell, in range, and in front of any mirror. */
function keepColumnsOf(beam: Beam, wall: Polygon, view: View): void {
  const range = view.range;
  let from: f64 = 0;
  let to: f64 = 1;
  for (let axis = 0; axis < 16; axis += 8) {
    const start = load<f64>(wall.line + axis, PanelField.X) - (axis ? beam.cellY : beam.cellX);
    const length = load<f64>(wall.line + axis, PanelField.Dx);
    if (abs(length) < 1e-6) continue;
    from = max(from, (length > 0 ? -start : 1 - start) / length);
    to = min(to, (length > 0 ? 1 - start : -start) / length);
  }
  // Both ends count, so no ray slips between two panels that join.
  from -= SAME;
  to += SAME;
  beam.keepWhere(wall.along - from * wall.w, wall.alongX - from * wall.wx);
  if (beam.first < beam.end) beam.keepWhere(to * wall.w - wall.along, to * wall.wx - wall.alongX);
  if (beam.first < beam.end) beam.keepWhere(wall.w * range - 1, wall.wx * range);
  if (beam.first < beam.end && view.front > -Infinity) keepInFrontOfMirror(beam, wall, view);
}

function dressPanel(caster: Caster, beam: Beam, wall: Polygon): void {
  const panel = wall.line;
  const texture = textureOf(panel);
  const dx = load<f64>(panel, PanelField.Dx);
  const dy = load<f64>(panel, PanelField.Dy);
  wall.u = panelU(panel, 0);
  wall.du = panelU(panel, 1) - wall.u;
  wall.v = panelV(panel, caster.view.z);
  wall.repeats = panelRepeats(panel);
  wall.id = load<u32>(panel, PanelField.Owner);
  wall.isLayer =
    load<i32>(shownImage(texture), ImageField.Opacity) !== Opacity.Opaque || panelIs(panel, PanelFlag.Decal);
  wall.isFitted = panelIs(panel, PanelFlag.Fitted);
  dressWall(caster.view, beam, wall, texture, (dx * dx) / (dx * dx + dy * dy));
}

/** Gives each column the rows of its gap from the cut down to a height, as a layer. */
function addLayer(caster: Caster, wall: Polygon, bottomZ: f64): void {
  const beam = caster.beam;
  const topStep = caster.step;
  let topLine = caster.row;
  caster.atHeight(bottomZ);
  let bottomLine = caster.row;
  let span = changetype<Span>(reserve((beam.end - beam.first) * offsetof<Span>()));
  const bottomStep = caster.step;
  const mayBeBehind = caster.hasForked;
  const end = beam.end;
  let x = beam.first;
  let gap = beam.gap(x);
  let column = caster.view.column(x);
  do {
    const top = max(rowOf(topLine), gap.top);
    const bottom = min(rowOf(bottomLine), gap.bottom);
    const count = column.layerCount;
    if (i32(top < bottom) & i32(count < MOST_LAYERS)) {
      column.layerCount = count + 1;
      // A beam meets its layers in order, but another beam in this column may have gone further already.
      let before = changetype<Span>(changetype<usize>(column) + offsetof<Column>('layers'));
      if (mayBeBehind) {
        const w = wall.wAt(x) * (1 - 1e-6);
        while (before.next && before.next!.polygon.wAt(x) < w) before = changetype<Span>(before.next);
      }
      span = link(span, before, wall, top, bottom);
    }
    topLine += topStep;
    bottomLine += bottomStep;
    gap = gapAfter(gap);
    column = changetype<Column>(changetype<usize>(column) + offsetof<Column>());
  } while (++x < end);
  commit(changetype<usize>(span));
}
