import type { Frame } from '../../engine';
import { TilecastError } from '../../level/errors';

/** An opaque canvas spares the browser from blending it with the page. */
const OPAQUE: CanvasRenderingContext2DSettings = { alpha: false };

/** Returns a function that shows a frame, `zoom` times its size, and gives the context scaled to match. */
export function createPresenter(
  canvas: HTMLCanvasElement,
): (frame: Frame, zoom: number) => CanvasRenderingContext2D {
  const context = canvas.getContext('2d', OPAQUE);
  if (!context)
    throw new TilecastError('argument', 'mount: the canvas is in use for WebGL. Give it a new one.');
  let image: ImageData | undefined;
  let staging: OffscreenCanvasRenderingContext2D | undefined;

  return ({ pixels, width, height }, zoom) => {
    if (image?.data !== pixels || image.width !== width) {
      image = new ImageData(pixels, width, height);
      staging = undefined;
    }
    context.setTransform(zoom, 0, 0, zoom, 0, 0);
    context.imageSmoothingEnabled = false;
    if (zoom === 1) {
      context.putImageData(image, 0, 0);
    } else {
      staging ??= new OffscreenCanvas(width, height).getContext('2d', OPAQUE)!;
      staging.putImageData(image, 0, 0);
      context.drawImage(staging.canvas, 0, 0);
    }
    return context;
  };
}
