import type { View } from './api';
import { DEFAULT_MAX_PIXELS } from './display/layout';

export interface AdaptiveOptions {
  /** The frame rate to hold. Default 60. */
  fps?: number;
  /** The coarsest frame that it settles for. Default 320 × 180. */
  minPixels?: number;
  /** The finest. Default 1920 × 1080. */
  maxPixels?: number;
}

/** Frames to judge by. Their median ignores a collection or a tab switch. */
const WINDOW = 15;

/** The share of a frame's time that our own work may take; the browser needs the rest. */
const BUDGET = 0.7;

/** A finer frame must promise this much room to spare, or the picture would flip to and fro. */
const MARGIN = 0.75;

/**
 * The zoom, in the screen's pixels across one of the frame's, to use after frames that took `load` times
 * their budget. Work grows with the area.
 */
function nextZoom(zoom: number, load: number): number {
  if (load > 1) return zoom + 1;
  return zoom > 1 && load * (zoom / (zoom - 1)) ** 2 < MARGIN ? zoom - 1 : zoom;
}

/** Makes the frame coarser or finer to hold the frame rate, until the returned function is called. */
export function adaptResolution(view: View, options: AdaptiveOptions = {}): () => void {
  const { fps = 60, minPixels = 320 * 180, maxPixels = DEFAULT_MAX_PIXELS } = options;
  const times = new Float64Array(WINDOW);
  let count = 0;
  let start = 0;

  function adapt(): void {
    const { canvas, engine } = view;
    const zoom = Math.round(canvas.width / engine.width);
    const next = nextZoom(zoom, times.sort()[WINDOW >> 1] / ((BUDGET * 1000) / fps));
    const pixels = Math.ceil((canvas.width * canvas.height) / next ** 2);
    if (next > zoom ? pixels >= minPixels : next < zoom && pixels <= maxPixels) {
      view.configure({ maxPixels: pixels });
    }
  }

  view.configure({ width: undefined, height: undefined, maxPixels });
  const stops = [
    view.on('beforeFrame', () => (start = performance.now())),
    view.on('afterFrame', () => {
      times[count++ % WINDOW] = performance.now() - start;
      if (count % WINDOW === 0) adapt();
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    view.configure({ maxPixels });
  };
}
