import type { View } from '../api';
import { type InsetOptions, outlineInset, placeInset } from './inset';

export interface DepthOptions extends InsetOptions {
  /** The depth that shows mid-grey: nearer is lighter, and the sky is black. Default 4. */
  midDepth?: number;
}

/** Shows the depth buffer in a corner, by default the top left, until the returned function is called. */
export function showDepth(view: View, options: DepthOptions = {}): () => void {
  const { midDepth = 4 } = options;
  const placing: InsetOptions = { corner: 'top-left', ...options };
  const area = { x: 0, y: 0, width: 0, height: 0 };
  const staging = new OffscreenCanvas(1, 1).getContext('2d')!;
  const depthBefore = view.renderOptions.depth;
  let image: ImageData | undefined;

  view.renderOptions.depth = true;
  const stop = view.on('overlay', (context, frame) => {
    const { depth } = frame;
    if (!depth) return;
    placeInset(area, frame, frame.width / frame.height, placing);
    const { width, height } = area;
    if (image?.width !== width || image.height !== height) {
      image = new ImageData(width, height);
      image.data.fill(255);
      Object.assign(staging.canvas, { width, height });
    }
    const { data } = image;
    for (let y = 0, at = 0; y < height; y++) {
      const row = Math.floor(((y + 0.5) * frame.height) / height) * frame.width;
      for (let x = 0; x < width; x++, at += 4) {
        const distance = depth[row + Math.floor(((x + 0.5) * frame.width) / width)];
        data[at] = data[at + 1] = data[at + 2] = (255 * midDepth) / (midDepth + distance);
      }
    }
    staging.putImageData(image, 0, 0);
    context.drawImage(staging.canvas, area.x, area.y);
    outlineInset(context, area, view.scale);
  });
  return () => {
    stop();
    view.renderOptions.depth = depthBefore;
  };
}
