// The picture that stands for a tile on the plan.
import type { Level, ResolvedTile, Tile } from 'tilecast';
import { canvasOf, type Swatches } from '../files/swatches';
import { resolvedTile, storeyHeights } from '../model/meaning';
import { snap } from '../model/shapes';
import { COLORS } from './pen';

export const SIDE = 64;

export interface PlanStyle {
  storey: number;
  /** While ceilings are being painted, the plan shows those. */
  showsCeilings: boolean;
  showsHeights: boolean;
}

/** All that tells one tile's picture from another's. Heights count from the storey. */
interface Signs {
  texture?: string;
  isBlock: boolean;
  /** The height of what a body would stand on, in the middle. */
  top: number;
  label?: string;
  /** The way uphill, in radians. */
  uphill?: number;
  isLift: boolean;
  isDoor: boolean;
  mark?: string;
}

export interface Look extends Signs {
  picture: HTMLCanvasElement;
  /** Its mean colour, as one word of an ImageData. */
  pixel: number;
}

const short = (height: number): string => `${snap(height, 100)}`.replace(/^(-?)0\./, '$1.');

function signsOf(
  { spec, solids, surface, ceiling, emptied }: ResolvedTile,
  base: number,
  style: PlanStyle,
): Signs {
  const { z, dx, dy } = surface;
  const top = z + (dx + dy) / 2 - base;
  const isBlock = !!emptied;
  const isLid = style.showsCeilings && !isBlock;
  const shown = solids.find(({ kind }) => (kind === 'ceiling') === isLid && kind !== 'upper');
  const isSloped = !isLid && (dx !== 0 || dy !== 0);
  const isUsual = isBlock ? spec.height === undefined : top === 0;
  const ownHeight = spec.lift ? short(Number(spec.lift.to)) : isUsual || isSloped ? undefined : short(top);
  const label = isLid ? (ceiling === undefined ? undefined : short(ceiling - base)) : ownHeight;
  return {
    texture: shown?.faces.top,
    isBlock,
    top,
    label: style.showsHeights ? label : undefined,
    uphill: isSloped ? Math.atan2(dy, dx) : undefined,
    isLift: !isLid && !!spec.lift,
    isDoor: !!spec.door,
    mark: spec.push ? COLORS.door : spec.switch && COLORS.link,
  };
}

/** The looks of one storey's tiles, in one style. */
export class Looks {
  private readonly byTile = new WeakMap<Tile, Look | undefined>();
  private readonly bySigns = new Map<string, Look>();

  constructor(
    private readonly swatches: Swatches,
    private readonly style: PlanStyle,
  ) {}

  /** Nothing where a storey has nothing. */
  of(level: Level, tile: Tile): Look | undefined {
    if (this.byTile.has(tile)) return this.byTile.get(tile);
    const { storey } = this.style;
    const resolved = resolvedTile(level, tile, storey);
    const signs = resolved && signsOf(resolved, storeyHeights(level, storey).z, this.style);
    const key = JSON.stringify(signs);
    if (signs && !this.bySigns.has(key)) this.bySigns.set(key, this.paint(signs));
    return this.byTile.set(tile, this.bySigns.get(key)).get(tile);
  }

  /** Blocks are bright and floors dim, so that the layout reads at a glance. Higher floors are lighter. */
  private paint(signs: Signs): Look {
    const { texture, isBlock, top, label, uphill, isLift, isDoor, mark } = signs;
    const picture = canvasOf(SIDE, SIDE);
    const context = picture.getContext('2d', { willReadFrequently: true })!;
    const wash = (color: string, x = 0, y = 0, width = SIDE, height = SIDE): void => {
      context.fillStyle = color;
      context.fillRect(x, y, width, height);
    };
    const swatch = texture === undefined ? undefined : this.swatches.get(texture);
    wash(
      texture === undefined ? (this.style.showsCeilings ? '#1c2740' : '#1c274080') : swatch ? '#000' : '#f0f',
    );
    context.imageSmoothingEnabled = !!swatch && swatch.width > SIDE;
    if (swatch) context.drawImage(swatch, 0, 0, SIDE, SIDE);
    const dimness = Math.min(Math.max(0.53 - (this.style.showsCeilings ? 0 : top) * 0.3, 0.1), 0.8);
    if (texture !== undefined) wash(isBlock ? '#ffffff1c' : `rgb(11 13 20 / ${dimness})`);
    if (!isBlock) {
      wash('#ffffff16', 0, 0, SIDE, 2);
      wash('#ffffff16', 0, 0, 2, SIDE);
    }
    const pixel = isDoor ? 0xff439fff : meanOf(context.getImageData(0, 0, SIDE, SIDE), isBlock ? 50 : 0);

    if (mark) wash(mark, 22, 22, 20, 20);
    context.translate(SIDE / 2, SIDE / 2);
    Object.assign(context, { lineJoin: 'round', lineCap: 'round', font: '600 24px system-ui' });
    Object.assign(context, { textAlign: 'center', textBaseline: 'middle' });
    const trace = (path: string, color: string): void => {
      for (const [strokeStyle, lineWidth] of [
        [COLORS.outline, 8],
        [color, 4],
      ] as const) {
        Object.assign(context, { strokeStyle, lineWidth });
        context.stroke(new Path2D(path));
      }
    };
    if (isLift) trace('M-27-27h54v54h-54zM-9-12l9-8 9 8', COLORS.lift);
    if (label !== undefined) {
      Object.assign(context, { strokeStyle: COLORS.outline, lineWidth: 5, fillStyle: '#ffffffe0' });
      context.strokeText(label, 0, isLift ? 8 : 2, 48);
      context.fillText(label, 0, isLift ? 8 : 2, 48);
    }
    if (uphill !== undefined) {
      context.rotate(uphill);
      trace('M-6-13l13 13-13 13', '#ffffffd0');
    }
    return { ...signs, picture, pixel };
  }
}

function meanOf({ data }: ImageData, lift: number): number {
  const sums = [0, 0, 0];
  for (let at = 0; at < data.length; at += 4)
    for (let channel = 0; channel < 3; channel++) sums[channel] += data[at + channel];
  const bytes = new Uint8ClampedArray([...sums.map((sum) => (sum * 4) / data.length + lift), 255]);
  return new Uint32Array(bytes.buffer)[0];
}
