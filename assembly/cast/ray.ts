import { CellField, PanelField, PanelFlag } from '../abi';
import { clamp } from '../numbers';
import { cellAt, columnOf, rowOf } from '../scene/grid';
import { panelIs } from '../scene/panels';

/** Distances closer than this are the same: far above rounding errors, far below a pixel. */
export const SAME: f64 = 1e-10;

/** A line over the ground. Distances along it count multiples of `dx, dy`, which need not be a unit. */
@unmanaged
export class Ray {
  x: f64;
  y: f64;
  z: f64;
  dx: f64;
  dy: f64;
  range: f64;
  /** Where `nextPanel` found its panel: along the ray, and as a share of the panel from its left end. */
  panelDistance: f64;
  panelAlong: f64;
  /** Whether there may be more behind that one. */
  hasMorePanels: bool;
  /** The cell that it starts in. */
  cellX: i32;
  cellY: i32;
  cell: usize;

  startAt(scene: usize, x: f64, y: f64, z: f64): void {
    this.x = x;
    this.y = y;
    this.z = z;
    this.cellX = columnOf(scene, x);
    this.cellY = rowOf(scene, y);
    this.cell = cellAt(scene, this.cellX, this.cellY);
  }
}

/**
 * The nearest panel of a cell that the ray meets from the front between `from` and `to`, or 0.
 * With `after`, the last one found, it gives the one behind that. Cells have few panels, so
 * searching again is quicker than sorting, and needs no list that could fill up.
 */
export function nextPanel(ray: Ray, cell: usize, from: f64, to: f64, after: usize): usize {
  const afterDistance = ray.panelDistance;
  let nearest: usize = 0;
  ray.hasMorePanels = false;
  for (let panel = load<usize>(cell, CellField.Panels); panel; panel = load<usize>(panel, PanelField.Next)) {
    if (panel === after) continue;
    const dx = load<f64>(panel, PanelField.Dx);
    const dy = load<f64>(panel, PanelField.Dy);
    const facing = ray.dx * dy - ray.dy * dx;
    if (facing <= 0) continue;
    const toX = load<f64>(panel, PanelField.X) - ray.x;
    const toY = load<f64>(panel, PanelField.Y) - ray.y;
    const perFacing = 1 / facing;
    const along = (toX * ray.dy - toY * ray.dx) * perFacing;
    // Both ends count, so no ray slips between two panels that join.
    if (along < -SAME || along > 1 + SAME) continue;
    const distance = (toX * dy - toY * dx) * perFacing;
    if (distance < from - SAME || distance > to + SAME) continue;
    if (after && !isInFront(after, afterDistance, panel, distance)) continue;
    ray.hasMorePanels = nearest !== 0;
    if (nearest && !isInFront(panel, distance, nearest, ray.panelDistance)) continue;
    nearest = panel;
    ray.panelDistance = distance;
    ray.panelAlong = clamp(along, SAME, 1 - SAME);
  }
  return nearest;
}

/** A strict order, so that a search for the next panel always comes to an end. */
function isInFront(panel: usize, distance: f64, other: usize, otherDistance: f64): bool {
  const lead = sortingDistance(other, otherDistance) - sortingDistance(panel, distance);
  if (lead !== 0) return lead > 0;
  const ownerLead = load<i32>(panel, PanelField.Owner) - load<i32>(other, PanelField.Owner);
  // A wall and its `upper` have one owner. They do not overlap, so any fixed order will do.
  return ownerLead ? ownerLead > 0 : panel > other;
}

/** Rounds away the differences between panels in one plane, and puts decals just before that plane. */
function sortingDistance(panel: usize, distance: f64): f64 {
  return <f64>(<f32>distance) * (panelIs(panel, PanelFlag.Decal) ? 1 - 1e-6 : 1);
}
