import { checkLevel, type Level } from 'tilecast';
import type { Images } from '../view/preview';

export interface CheckRequest {
  level: Level;
  /** Those that are new since the last request. */
  images: Images;
}

let images: Images = {};

addEventListener('message', ({ data }: MessageEvent<CheckRequest>) => {
  images = { ...images, ...data.images };
  checkLevel({ ...data.level, images }).then(postMessage, (error: Error) =>
    postMessage({ errors: [{ path: [], message: error.message }], warnings: [] }),
  );
});
