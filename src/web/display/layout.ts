// How large a frame to draw, and how to enlarge it evenly.
import type { DisplayOptions } from '../api';

export const DEFAULT_MAX_PIXELS = 1920 * 1080;

/** Past this shape the view widens, rather than showing an ever thinner slit of the world. */
const WIDEST_SHAPE = 2.4;

export interface Layout {
  width: number;
  height: number;
  /** The canvas's pixels across one of the frame's: always a whole number. */
  zoom: number;
  canvasWidth: number;
  canvasHeight: number;
  /** Whether the canvas's pixels are the screen's own. */
  exact: boolean;
  /** What the shape multiplies the view's width by. */
  lens: number;
}

/** For a canvas that covers `across` by `down` pixels of the screen. */
export function layOut(across: number, down: number, options: DisplayOptions): Layout {
  let { width, height } = options;
  const shape = across / down;
  // Upright, the field of view spans the height.
  const lens = width && height ? 1 : Math.min(Math.max(shape / WIDEST_SHAPE, Math.min(shape, 1), 0.4), 2);

  if (!width && !height) {
    // Whole pixels that overhang the right and bottom edges by less than one.
    const zoom = Math.ceil(Math.sqrt((across * down) / (options.maxPixels ?? DEFAULT_MAX_PIXELS)));
    [width, height] = [Math.ceil(across / zoom), Math.ceil(down / zoom)];
    return { width, height, zoom, canvasWidth: across, canvasHeight: down, exact: true, lens };
  }

  // Enlarged by a whole number and then shrunk smoothly, pixels stay even and sharp at any ratio.
  width ??= Math.ceil(height! * shape);
  height ??= Math.ceil(width / shape);
  const zoom = Math.ceil(Math.min(across / width, down / height) * 0.99);
  return { width, height, zoom, canvasWidth: width * zoom, canvasHeight: height * zoom, exact: false, lens };
}
