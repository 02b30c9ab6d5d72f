// The level itself on the plan. It is kept as a picture, of which an edit redraws only the part that it touches.
import { type Level, mapSize } from 'tilecast';
import type { Editor } from '../editor';
import { canvasOf, type Swatches } from '../files/swatches';
import { changedCells } from '../model/changes';
import { type Area, boundsOf, grown, overlap } from '../model/shapes';
import { ALL_LISTS } from '../model/things';
import { CellPainter } from './cells';
import type { PlanStyle } from './looks';
import { COLORS, Pen } from './pen';
import { drawThings } from './things';
import type { Viewport } from './viewport';

const MOST_SINGLE_CELLS = 2000;

/** Lies over each storey below the one in hand, which makes a ghost of it. */
const VEIL = `${COLORS.background}90`;

export class Backdrop {
  readonly canvas = canvasOf(1, 1);
  /** One for each storey that shows, from the lowest up. */
  private painters: CellPainter[] = [];
  private style = '';
  private drawn: { level: Level; look: string } | undefined;

  constructor(private readonly swatches: Swatches) {}

  update(level: Level, viewport: Viewport, { width, height }: HTMLCanvasElement, editor: Editor): void {
    const { canvas, drawn } = this;
    const hidden = editor.hidden.value;
    const showsCeilings =
      editor.brushName === 'ceiling' || (!!editor.tool.value.layers && editor.layer.value === 'ceiling');
    this.restyle(level, { storey: editor.storey.value, showsCeilings, showsHeights: !hidden.has('heights') });
    const look = JSON.stringify([viewport.area, width, height, this.style, [...hidden]]);
    const hasSameThings =
      drawn?.look === look && ALL_LISTS.every((list) => level[list] === drawn.level[list]);
    const cells = hasSameThings ? changedCells(drawn.level, level, MOST_SINGLE_CELLS) : undefined;
    this.drawn = { level, look };
    if (cells?.length === 0) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

    const context = canvas.getContext('2d', { alpha: false })!;
    context.save();
    viewport.transform(context);
    // A cell's outline, and the way that a door lies, depend on the cells beside it.
    const area = cells
      ? overlap(grown(boundsOf(cells), 1 + 2 / viewport.zoom), viewport.area)
      : viewport.area;
    if (cells) clipTo(context, area);
    const pen = new Pen(context, viewport.zoom, viewport.area);
    pen.rect(grown(area, 2 / viewport.zoom + 1)).fill(COLORS.background);
    for (const painter of this.painters) {
      if (painter !== this.painters[0]) pen.rect(grown(area, 1)).fill(VEIL);
      painter.draw(new Pen(context, viewport.zoom, grown(area, 1)), level);
      drawThings(pen, level, this.swatches, painter.storey, hidden);
    }
    pen.rect({ x: 0, y: 0, ...mapSize(level.map) }).stroke('#ffffff40', 1);
    context.restore();
  }

  private restyle(level: Level, style: PlanStyle): void {
    const heights = level.storeys?.map(({ z, thickness }) => [z, thickness]);
    const name = JSON.stringify([style, style.storey && heights, this.swatches.version.value]);
    if (name === this.style) return;
    this.style = name;
    const below = [style.storey - 2, style.storey - 1].filter((storey) => storey >= 0);
    const ghosts = below.map((storey) => ({ ...style, storey, showsCeilings: false }));
    this.painters = [...ghosts, style].map((one) => new CellPainter(this.swatches, one));
  }
}

/** Along whole pixels, since a soft edge would leave a seam. */
function clipTo(context: CanvasRenderingContext2D, { x, y, width, height }: Area): void {
  const matrix = context.getTransform();
  const corner = matrix.transformPoint({ x, y });
  context.resetTransform();
  context.beginPath();
  const [across, down] = [width, height].map((cells) => Math.max(Math.ceil(cells * matrix.a), 0));
  context.rect(Math.floor(corner.x), Math.floor(corner.y), across, down);
  context.clip();
  context.setTransform(matrix);
}
