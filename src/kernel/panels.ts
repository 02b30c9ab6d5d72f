// Panels in linear memory: thin walls, doors, decals and the sides of moving blocks.
import { type Panel, reversed } from '../level/panels';
import { CellField, PanelField, PanelFlag } from './abi';
import type { Scene } from './scene';
import { TextureUses } from './textures';

/** Tips a panel that lies on an edge into the cell in front of it, and keeps its ends out of the next ones. */
const HAIR = 1e-9;

/** The panels that one thing has. Each is on the list of every cell from which its front can be seen. */
export class PanelGroup {
  private readonly linked: { record: number; x: number; y: number }[] = [];
  private readonly uses: TextureUses;

  constructor(
    private readonly scene: Scene,
    private readonly owner: number,
  ) {
    this.uses = new TextureUses(scene.textures);
  }

  /** Adds a panel that shows from both sides. Without a `back` of its own, its texture is mirrored there. */
  addBothSides(panel: Panel, front: string | undefined, back: string | undefined, flags: number): void {
    const { u, du } = panel;
    const behind = back === undefined ? { u: u + du, du: -du } : { u: -u - du, du };
    this.add(panel, front, flags);
    this.add({ ...reversed(panel), ...behind }, back ?? front, flags);
  }

  /** Without a texture it never shows, but may still be solid. */
  add(panel: Panel, texture: string | undefined, flags: number, since = 0): void {
    const { scene } = this;
    const { kernel } = scene;
    const { x, y, dx, dy, fittedHeight } = panel;
    const [firstX, lastX] = cellRange(x, dx, -dy, scene.width);
    const [firstY, lastY] = cellRange(y, dy, dx, scene.height);
    const textureAddress = this.uses.address(texture, since);
    const allFlags = flags | (fittedHeight ? PanelFlag.Fitted : 0) | (divides(panel) ? PanelFlag.Divides : 0);
    for (let cellY = firstY; cellY <= lastY; cellY++) {
      for (let cellX = firstX; cellX <= lastX; cellX++) {
        const record = kernel.allocate(LINK + 4);
        kernel.setFloat(record + PanelField.X, x);
        kernel.setFloat(record + PanelField.Y, y);
        kernel.setFloat(record + PanelField.Dx, dx);
        kernel.setFloat(record + PanelField.Dy, dy);
        kernel.setFloat(record + PanelField.Bottom, panel.bottom);
        kernel.setFloat(record + PanelField.Top, panel.top);
        kernel.setFloat(record + PanelField.U, panel.u);
        kernel.setFloat(record + PanelField.Du, panel.du);
        kernel.setFloat(record + PanelField.TextureTop, panel.textureTop);
        kernel.setFloat(record + PanelField.TextureHeight, fittedHeight ?? 1);
        kernel.setInt(record + PanelField.Texture, textureAddress);
        kernel.setInt(record + PanelField.Flags, allFlags);
        kernel.setInt(record + PanelField.Owner, this.owner);
        const head = scene.cellAt(cellX, cellY) + CellField.Panels;
        this.link(record + PanelField.Next, kernel.int(head));
        this.link(head, record);
        this.linked.push({ record, x: cellX, y: cellY });
        scene.noteChange(cellX, cellY);
      }
    }
    scene.raiseTallest(panel.top);
  }

  clear(): void {
    const { kernel } = this.scene;
    for (const { record, x, y } of this.linked.splice(0)) {
      this.link(kernel.int(record + LINK), kernel.int(record + PanelField.Next));
      kernel.release(record);
      this.scene.noteChange(x, y);
    }
    this.uses.release();
  }

  private link(word: number, record: number): void {
    this.scene.kernel.setInt(word, record);
    if (record) this.scene.kernel.setInt(record + LINK, word);
  }
}

/** After each record is the address of the word that points to it, so that it leaves a long list at once. */
const LINK = PanelField.Bytes;

/** Whether a panel runs from side to side of a cell, and not along its edge. */
function divides({ x, y, dx, dy }: Panel): boolean {
  if (!Number.isInteger(dx) || !Number.isInteger(dy)) return false;
  return dx && dy ? true : !Number.isInteger(dx ? y : x);
}

/** The first and last cell that a panel touches on one axis, out to the ring around the map. */
function cellRange(start: number, length: number, normal: number, size: number): number[] {
  const low = Math.min(start, start + length);
  const high = Math.max(start, start + length);
  const tipped = low + Math.sign(normal) * HAIR;
  const ends = high - low > 2 * HAIR ? [low + HAIR, high - HAIR] : [tipped, tipped];
  return ends.map((end) => Math.min(Math.max(Math.floor(end), -1), size));
}
