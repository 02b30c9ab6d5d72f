// Draws the map's cells: textured when they are large, and from a picture of one pixel a cell when they are small.
import { type Level, mapSize, rowKeys, type Tile } from 'tilecast';
import { canvasOf, type Swatches } from '../files/swatches';
import { changedCells } from '../model/changes';
import { forEachRun, overrideAt, tileAt } from '../model/grid';
import { own } from '../model/records';
import { COLORS, type Pen } from './pen';

/** From this many pixels a cell, textures show. */
const DETAILED = 14;
const SIDE = 64;
const MOST_SINGLE_CELLS = 2000;

/** While floors or ceilings are being painted, the plan shows those, with their heights. */
export type PlanLayer = 'floor' | 'ceiling' | undefined;

interface Look {
  picture: HTMLCanvasElement;
  /** Its mean colour, as one word of an ImageData. */
  pixel: number;
}

const BACKWARDS = [
  [1, 0],
  [0, 1],
];

const topOf = ({ wall, floorHeight = 0, height = 1 }: Tile): number =>
  floorHeight + (wall === undefined ? 0 : height);

export class CellPainter {
  private looks = new WeakMap<Tile, Look>();
  private readonly looksByContent = new Map<string, Look>();
  private style = '';
  private layer: PlanLayer;
  private overview: { level: Level; pixels: ImageData; canvas: HTMLCanvasElement } | undefined;

  constructor(private readonly swatches: Swatches) {}

  draw(pen: Pen, level: Level, layer: PlanLayer): void {
    const style = `${this.swatches.version.value} ${layer}`;
    if (style !== this.style) {
      [this.style, this.layer, this.looks, this.overview] = [style, layer, new WeakMap(), undefined];
      this.looksByContent.clear();
    }
    pen.context.imageSmoothingEnabled = pen.zoom < 1 || (pen.zoom >= DETAILED && pen.zoom < SIDE);
    if (pen.zoom < DETAILED) pen.context.drawImage(this.overviewOf(level), 0, 0);
    else this.drawDetailed(pen, level);
    pen.rect({ x: 0, y: 0, ...mapSize(level.map) }).stroke('#ffffff40', 1);
  }

  private drawDetailed(pen: Pen, level: Level): void {
    const { context, area } = pen;
    const { width, height } = mapSize(level.map);
    const [left, right] = [Math.max(Math.floor(area.x), 0), Math.min(Math.ceil(area.x + area.width), width)];
    const [top, bottom] = [
      Math.max(Math.floor(area.y), 0),
      Math.min(Math.ceil(area.y + area.height), height),
    ];
    const rows = level.map.slice(Math.max(top - 1, 0), bottom + 1).map(rowKeys);
    const tile = (x: number, y: number): Tile | undefined =>
      overrideAt(level, x, y)
        ? tileAt(level, { x, y })
        : own(level.legend, `${rows[y - Math.max(top - 1, 0)]?.[x]}`);
    const isBlock = (x: number, y: number): boolean => tile(x, y)?.wall !== undefined;
    const [steps, rims, doors] = [new Path2D(), new Path2D(), new Path2D()];
    const add = (path: Path2D, x: number, y: number, dx: number, dy: number): void => {
      path.moveTo(x, y);
      path.lineTo(x + dx, y + dy);
    };
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const here = tile(x, y) ?? {};
        context.drawImage(this.lookOf(here).picture, x, y, 1, 1);
        for (const [dx, dy] of BACKWARDS) {
          const other = tile(x - dx, y - dy) ?? here;
          if ((other.wall === undefined) !== (here.wall === undefined)) add(rims, x, y, dy, dx);
          else if (topOf(other) !== topOf(here)) add(steps, x, y, dy, dx);
        }
        if (!here.door) continue;
        const pull = (dx: number, dy: number): number =>
          isBlock(x + dx, y + dy) ? 3 : tile(x + dx, y + dy)?.door ? 2 : 0;
        const axis = here.door.axis ?? (pull(-1, 0) + pull(1, 0) > pull(0, -1) + pull(0, 1) ? 'x' : 'y');
        if (axis === 'x') add(doors, x, y + 0.5, 1, 0);
        else add(doors, x + 0.5, y, 0, 1);
      }
    }
    const strokes = [
      [steps, '#000', 0.06],
      [rims, COLORS.block, 0.045],
      [doors, COLORS.outline, 0.3],
      [doors, COLORS.door, 0.2],
    ] as const;
    for (const [path, strokeStyle, lineWidth] of strokes) {
      Object.assign(context, { strokeStyle, lineWidth, lineCap: path === rims ? 'square' : 'butt' });
      context.stroke(path);
    }
  }

  private overviewOf(level: Level): HTMLCanvasElement {
    const { width, height } = mapSize(level.map);
    const isReusable = this.overview?.pixels.width === width && this.overview.pixels.height === height;
    const old = isReusable ? this.overview : undefined;
    const { pixels, canvas } = old ?? {
      pixels: new ImageData(width, height),
      canvas: canvasOf(width, height),
    };
    const words = new Uint32Array(pixels.data.buffer);
    const cells = old && changedCells(old.level, level, MOST_SINGLE_CELLS);
    if (!cells) this.colorRows(level, words);
    for (const cell of cells ?? level.cells ?? []) {
      const tile = tileAt(level, cell);
      if (tile) words[cell.y * width + cell.x] = this.lookOf(tile).pixel;
    }
    if (cells?.length !== 0) canvas.getContext('2d')!.putImageData(pixels, 0, 0);
    this.overview = { level, pixels, canvas };
    return canvas;
  }

  private colorRows({ map, legend }: Level, words: Uint32Array): void {
    map.forEach((row, y) =>
      forEachRun(row, (key, from, to) => {
        const start = (y * words.length) / map.length;
        words.fill(this.lookOf(own(legend, `${key}`) ?? {}).pixel, start + from, start + to);
      }),
    );
  }

  private lookOf(tile: Tile): Look {
    let look = this.looks.get(tile);
    if (look) return look;
    const { wall, faces, floor, ceiling, floorHeight, ceilingHeight, door, push, switch: lever } = tile;
    const content = JSON.stringify([
      wall,
      faces?.top,
      floor,
      ceiling,
      floorHeight,
      ceilingHeight,
      !door,
      !push,
      !lever,
    ]);
    look = this.looksByContent.get(content) ?? this.paintLook(tile);
    this.looksByContent.set(content, look);
    this.looks.set(tile, look);
    return look;
  }

  /** Blocks are bright and floors dim, so that the layout reads at a glance. */
  private paintLook(tile: Tile): Look {
    const {
      wall,
      faces,
      floor = '#555',
      ceiling,
      floorHeight,
      ceilingHeight,
      door,
      push,
      switch: lever,
    } = tile;
    const picture = canvasOf(SIDE, SIDE);
    const context = picture.getContext('2d', { willReadFrequently: true })!;
    const wash = (color: string, x = 0, y = 0, width = SIDE, height = SIDE): void => {
      context.fillStyle = color;
      context.fillRect(x, y, width, height);
    };
    const name = wall === undefined ? (this.layer === 'ceiling' ? ceiling : floor) : (faces?.top ?? wall);
    const swatch = name === undefined ? undefined : this.swatches.get(name);
    wash(name === undefined ? '#1c2740' : swatch ? '#000' : '#f0f');
    context.imageSmoothingEnabled = !!swatch && swatch.width > SIDE;
    if (swatch) context.drawImage(swatch, 0, 0, SIDE, SIDE);
    wash(wall === undefined ? '#0b0d1488' : '#ffffff1c');
    if (wall === undefined)
      for (const [across, down] of [
        [SIDE, 2],
        [2, SIDE],
      ])
        wash('#ffffff16', 0, 0, across, down);
    const pixel = meanOf(context.getImageData(0, 0, SIDE, SIDE), wall === undefined ? 0 : 50);

    const height =
      this.layer === 'ceiling' ? ceiling && ceilingHeight : this.layer === 'floor' && floorHeight;
    Object.assign(context, {
      font: '600 22px system-ui',
      textAlign: 'center',
      textBaseline: 'middle',
      fillStyle: '#ffffffb0',
    });
    if (height && wall === undefined) context.fillText(`${height}`.slice(0, 5), SIDE / 2, SIDE / 2);
    if (push ?? lever) wash(push ? COLORS.door : COLORS.link, 22, 22, 20, 20);
    return { picture, pixel: door ? 0xff439fff : pixel };
  }
}

function meanOf({ data }: ImageData, lift: number): number {
  const sums = [0, 0, 0];
  for (let at = 0; at < data.length; at += 4)
    for (let channel = 0; channel < 3; channel++) sums[channel] += data[at + channel];
  const bytes = new Uint8ClampedArray([...sums.map((sum) => (sum * 4) / data.length + lift), 255]);
  return new Uint32Array(bytes.buffer)[0];
}
