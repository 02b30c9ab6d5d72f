// The level itself on the plan. It is kept as a picture, of which an edit redraws only the part that it touches.
import type { Level } from 'tilecast';
import { canvasOf, type Swatches } from '../files/swatches';
import { changedCells } from '../model/changes';
import { type Area, boundsOf, grown } from '../model/shapes';
import { LISTS } from '../model/things';
import { CellPainter, type PlanLayer } from './cells';
import { COLORS, Pen } from './pen';
import { drawThings } from './things';
import type { Viewport } from './viewport';

const MOST_SINGLE_CELLS = 2000;

export class Backdrop {
  readonly canvas = canvasOf(1, 1);
  private readonly cells: CellPainter;
  private drawn: { level: Level; look: string } | undefined;

  constructor(private readonly swatches: Swatches) {
    this.cells = new CellPainter(swatches);
  }

  update(level: Level, viewport: Viewport, { width, height }: HTMLCanvasElement, layer: PlanLayer): void {
    const { canvas, drawn } = this;
    const look = JSON.stringify([viewport.area, width, height, layer, this.swatches.version.value]);
    const hasSameThings =
      drawn?.look === look &&
      [...LISTS, 'player' as const].every((list) => level[list] === drawn.level[list]);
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
    this.cells.draw(new Pen(context, viewport.zoom, grown(area, 1)), level, layer);
    drawThings(pen, level, this.swatches);
    context.restore();
  }
}

function overlap(a: Area, b: Area): Area {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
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
