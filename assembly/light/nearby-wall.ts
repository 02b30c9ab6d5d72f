// Finds the wall that a point lies just in front of, so that the rules are told the light that this wall shows.
import { CellField, Face, PanelField, StackFlag } from '../abi';
import { isWalled } from '../cast/bands';
import { edgeDx, edgeDy, edgeX, edgeY, stepAcross, xOf, yOf } from '../scene/grid';
import { stackIs, stackOf } from '../scene/solids';

@unmanaged
export class NearbyWall {
  /** As a patch has it, or `Face.Top` for none. */
  line: usize;
  /** The share of the way along it. */
  along: f64;
  private gap: f64;

  /** The nearest that is less than `gap` away. There is one at a time. */
  static find(scene: usize, cell: usize, inX: f64, inY: f64, z: f64, gap: f64): NearbyWall {
    const wall = changetype<NearbyWall>(memory.data(offsetof<NearbyWall>(), 8));
    const stack = stackOf(cell);
    wall.line = Face.Top;
    wall.gap = gap;
    for (let face = Face.North; face <= Face.West && !stackIs(stack, StackFlag.Outside); face++) {
      const x = inX - edgeX(face);
      const y = inY - edgeY(face);
      if (y * edgeDx(face) - x * edgeDy(face) >= gap) continue;
      const beside = stackOf(cell + stepAcross(scene, face));
      if (isWalled(beside, stack, inX - edgeDy(face), inY + edgeDx(face), z))
        wall.offer(face, x, y, edgeDx(face), edgeDy(face));
    }
    for (
      let panel = load<usize>(cell, CellField.Panels);
      panel;
      panel = load<usize>(panel, PanelField.Next)
    ) {
      if (z < load<f64>(panel, PanelField.Bottom) || z > load<f64>(panel, PanelField.Top)) continue;
      const x = inX + xOf(scene, cell) - load<f64>(panel, PanelField.X);
      const y = inY + yOf(scene, cell) - load<f64>(panel, PanelField.Y);
      wall.offer(panel, x, y, load<f64>(panel, PanelField.Dx), load<f64>(panel, PanelField.Dy));
    }
    return wall;
  }

  /** `x, y` is the point, from the start of the line. */
  private offer(line: usize, x: f64, y: f64, dx: f64, dy: f64): void {
    const squaredLength = dx * dx + dy * dy;
    const gap = (y * dx - x * dy) / sqrt(squaredLength);
    const along = (x * dx + y * dy) / squaredLength;
    if (!(gap >= 0 && gap < this.gap && along >= 0 && along <= 1)) return;
    this.line = line;
    this.along = along;
    this.gap = gap;
  }
}
