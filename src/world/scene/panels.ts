import { CellField, PanelField, PanelFlag } from '../../kernel/abi';
import { reversed, type Sheet } from '../../level/sheets';
import type { Scene } from './scene';

/** Tips a sheet that lies on an edge into the cell in front of it, and keeps its ends out of the next ones. */
const HAIR = 1e-9;

/** The panels that one thing has in linear memory. */
export class Panels {
  private readonly linked: { panel: number; x: number; y: number }[] = [];

  constructor(
    private readonly scene: Scene,
    private readonly owner: number,
  ) {}

  /** Adds a sheet that shows from both sides. Without a `back` of its own, its texture is mirrored there. */
  addBothSides(sheet: Sheet, front: string | undefined, back: string | undefined, flags: number): void {
    const { u, du } = sheet;
    const behind = back === undefined ? { u: u + du, du: -du } : { u: -u - du, du };
    this.add(sheet, front, flags);
    this.add({ ...reversed(sheet), ...behind }, back ?? front, flags);
  }

  /** Adds a sheet to each cell from which its front can be seen. */
  add(sheet: Sheet, texture: string | undefined, flags: number): void {
    const { scene } = this;
    const { kernel, cells } = scene;
    const { x, y, dx, dy, bottom, top, u, du, textureTop, fittedHeight } = sheet;
    const [firstX, lastX] = cellRange(x, dx, -dy, scene.width);
    const [firstY, lastY] = cellRange(y, dy, dx, scene.height);
    const address = scene.textures.address(texture);
    const allFlags = flags | (fittedHeight ? PanelFlag.Fitted : 0) | (divides(sheet) ? PanelFlag.Divides : 0);
    for (let cellY = firstY; cellY <= lastY; cellY++) {
      for (let cellX = firstX; cellX <= lastX; cellX++) {
        const panel = kernel.allocate(PanelField.Bytes);
        const head = cells.address(cellX, cellY) + CellField.Panels;
        kernel.setFloats(panel + PanelField.X, [
          x,
          y,
          dx,
          dy,
          bottom,
          top,
          u,
          du,
          textureTop,
          fittedHeight ?? 1,
        ]);
        kernel.setInts(panel + PanelField.Texture, [address, allFlags, this.owner, kernel.int(head)]);
        kernel.setInt(head, panel);
        this.linked.push({ panel, x: cellX, y: cellY });
        scene.lights.disturb(cellX, cellY);
      }
    }
    scene.reachUp(top);
  }

  clear(): void {
    const { kernel, cells, lights } = this.scene;
    for (const { panel, x, y } of this.linked.splice(0)) {
      let link = cells.address(x, y) + CellField.Panels;
      while (kernel.int(link) !== panel) link = kernel.int(link) + PanelField.Next;
      kernel.setInt(link, kernel.int(panel + PanelField.Next));
      kernel.release(panel);
      lights.disturb(x, y);
    }
  }
}

/** Whether a sheet runs from side to side of a cell, and not along its edge. */
function divides({ x, y, dx, dy }: Sheet): boolean {
  if (!Number.isInteger(dx) || !Number.isInteger(dy)) return false;
  return dx && dy ? true : !Number.isInteger(dx ? y : x);
}

/** The first and last cell that a sheet touches on one axis, out to the ring around the map. */
function cellRange(start: number, length: number, normal: number, size: number): number[] {
  const low = Math.min(start, start + length);
  const high = Math.max(start, start + length);
  const ends =
    high - low > 2 * HAIR
      ? [low + HAIR, high - HAIR]
      : [low, low].map((end) => end + Math.sign(normal) * HAIR);
  return ends.map((end) => Math.min(Math.max(Math.floor(end), -1), size));
}
