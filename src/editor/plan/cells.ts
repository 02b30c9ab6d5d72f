// Draws one storey's cells: textured when they are large, and from a picture of one pixel a cell when they are small.
import { doorAxis, type Level, mapSize, rowKeys, type Tile } from 'tilecast';
import { canvasOf, type Swatches } from '../files/swatches';
import { changedCells } from '../model/changes';
import { overrideAt, rowWriter, tileAt, tileOf } from '../model/grid';
import { mapOf, storeyOf } from '../model/storeys';
import { drawLock } from './locks';
import { type Look, Looks, type PlanStyle, SIDE } from './looks';
import { COLORS, type Pen } from './pen';

/** From this many pixels a cell, textures show. */
const DETAILED = 14;
const MOST_SINGLE_CELLS = 2000;

const BACKWARDS = [
  [1, 0],
  [0, 1],
];

export class CellPainter {
  readonly storey: number;
  private readonly looks: Looks;
  private overview: { level: Level; pixels: ImageData; canvas: HTMLCanvasElement } | undefined;

  constructor(swatches: Swatches, style: PlanStyle) {
    this.looks = new Looks(swatches, style);
    this.storey = style.storey;
  }

  draw(pen: Pen, level: Level): void {
    pen.context.imageSmoothingEnabled = pen.zoom < 1 || (pen.zoom >= DETAILED && pen.zoom < SIDE);
    if (pen.zoom < DETAILED) pen.context.drawImage(this.overviewOf(level), 0, 0);
    else this.drawDetailed(pen, level);
  }

  private drawDetailed(pen: Pen, level: Level): void {
    const { context, area } = pen;
    const { storey } = this;
    const { width, height } = mapSize(level.map);
    const [left, right] = [Math.max(Math.floor(area.x), 0), Math.min(Math.ceil(area.x + area.width), width)];
    const [top, bottom] = [
      Math.max(Math.floor(area.y), 0),
      Math.min(Math.ceil(area.y + area.height), height),
    ];
    const first = Math.max(top - 1, 0);
    const rows = mapOf(level, storey)
      .slice(first, bottom + 1)
      .map(rowKeys);
    const tile = (x: number, y: number): Tile | undefined => {
      const key = rows[y - first]?.[x];
      if (key === undefined) return undefined;
      return overrideAt(level, { x, y, storey })
        ? tileAt(level, { x, y, storey })
        : tileOf(level, key, storey);
    };
    const look = (one: Tile | undefined): Look | undefined => one && this.looks.of(level, one);
    const [steps, rims, doors] = [new Path2D(), new Path2D(), new Path2D()];
    const add = (path: Path2D, x: number, y: number, dx: number, dy: number): void => {
      path.moveTo(x, y);
      path.lineTo(x + dx, y + dy);
    };
    const doorways: [x: number, y: number][] = [];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const here = look(tile(x, y));
        if (here) context.drawImage(here.picture, x, y, 1, 1);
        for (const [dx, dy] of BACKWARDS) {
          const other = look(tile(x - dx, y - dy) ?? tile(x, y));
          if (!other?.isBlock !== !here?.isBlock) add(rims, x, y, dy, dx);
          else if (other?.top !== here?.top) add(steps, x, y, dy, dx);
        }
        if (!here?.isDoor) continue;
        doorways.push([x, y]);
        if (doorAxis({ tile }, x, y) === 'x') add(doors, x, y + 0.5, 1, 0);
        else add(doors, x + 0.5, y, 0, 1);
      }
    }
    const strokes = [
      [steps, '#000', 0.06],
      [rims, COLORS.block, 0.045],
      [doors, COLORS.outline, 0.3],
      [doors, COLORS.door, 0.2],
    ] as const;
    context.setLineDash([]);
    for (const [path, strokeStyle, lineWidth] of strokes) {
      Object.assign(context, { strokeStyle, lineWidth, lineCap: path === rims ? 'square' : 'butt' });
      context.stroke(path);
    }
    for (const [x, y] of doorways) drawLock(pen, { x: x + 0.5, y: y + 0.5 }, tile(x, y)!.door);
  }

  private overviewOf(level: Level): HTMLCanvasElement {
    const { storey } = this;
    const { width, height } = mapSize(level.map);
    const isReusable = this.overview?.pixels.width === width && this.overview.pixels.height === height;
    const old = isReusable ? this.overview : undefined;
    const { pixels, canvas } = old ?? {
      pixels: new ImageData(width, height),
      canvas: canvasOf(width, height),
    };
    const words = new Int32Array(pixels.data.buffer);
    const pixelOf = (tile: Tile): number => this.looks.of(level, tile)?.pixel ?? 0;
    const cells = old && changedCells(old.level, level, MOST_SINGLE_CELLS);
    if (!cells) {
      const color = rowWriter((key) => pixelOf(tileOf(level, key, storey)));
      mapOf(level, storey).forEach((row, y) => color(row, words, y * width));
    }
    for (const cell of cells ?? level.cells ?? []) {
      const tile = storeyOf(cell) === storey && tileAt(level, cell);
      if (tile) words[cell.y * width + cell.x] = pixelOf(tile);
    }
    if (cells?.length !== 0) canvas.getContext('2d')!.putImageData(pixels, 0, 0);
    this.overview = { level, pixels, canvas };
    return canvas;
  }
}
