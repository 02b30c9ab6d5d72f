// The graph that paths are found on.
import { CellField, TileField, TileFlag } from '../abi';
import { cellAt, groundOf, tileIs, tileOf } from '../scene/grid';
import { Body } from './body';
import { bodyFrom, slide } from './move';

/** The neighbours that a body can walk to from the middle of cell `x, y`: bit `3 * (dy + 1) + dx + 1` for each. */
export function exits(scene: usize, record: usize, x: i32, y: i32): i32 {
  const body = bodyFrom(scene, record);
  const radius = body.radius;
  let found = 0;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      body.radius = radius;
      if ((dx | dy) !== 0 && canWalk(body, x, y, dx, dy)) found |= 1 << (3 * dy + dx + 4);
    }
  }
  return found;
}

function canWalk(body: Body, x: i32, y: i32, dx: i32, dy: i32): bool {
  const from = cellAt(body.scene, x, y);
  const to = cellAt(body.scene, x + dx, y + dy);
  body.standAt(<f64>x + 0.5, <f64>y + 0.5, groundOf(from));
  if (tileIs(tileOf(to), TileFlag.Reaches) || body.isStoppedBy(tileOf(to))) return false;

  // The two other cells that a diagonal step brushes. For a straight step they are `from` and `to` again.
  const besideX = cellAt(body.scene, x + dx, y);
  const besideY = cellAt(body.scene, x, y + dy);
  if (body.isStoppedBy(tileOf(besideX)) || body.isStoppedBy(tileOf(besideY))) return false;
  const isLevel = load<f64>(tileOf(to), TileField.FloorZ) === body.z;
  const isBare = !(contents(from) | contents(to) | contents(besideX) | contents(besideY));
  if (isBare && isLevel && body.radius <= 0.5) return true;

  // A diagonal through a doorway would catch the frame once the door is open.
  if (dx && dy && load<usize>(from, CellField.Panels) | load<usize>(to, CellField.Panels)) return false;
  return !slide(body, dx, dy);
}

function contents(cell: usize): usize {
  return load<usize>(cell, CellField.Panels) | load<usize>(cell, CellField.Sprites);
}
