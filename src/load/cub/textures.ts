// Finds the images of a scene, whose paths start wherever its program was run.
import { TilecastError } from '../../level/errors';
import type { Image } from '../../level/types';
import type { ImportContext } from '../context';
import { loadImages } from '../images';
import { sourceOf } from '../plan/textures';

/** From the scene's own folder up to the likely top of its project. */
const FOLDERS = [0, 1, 2, 3, 4].map((steps) => '../'.repeat(steps));
const NOT_THERE = /no such file\.|HTTP 404|HTML/;

export class ImageFinder {
  images: Record<string, Image> = {};
  /** Why each path that was not found could not be used. */
  readonly failures = new Map<string, string | undefined>();
  /** Whether some of the folders lay outside what the level may read. */
  isFencedIn = false;
  private folders = FOLDERS;

  constructor(private readonly context: ImportContext) {}

  /** The `src` of the image, from the scene's file. */
  async find(path: string): Promise<string | undefined> {
    if (this.failures.has(path)) return undefined;
    const quiet = { ...this.context, options: { ...this.context.options, onProgress: undefined } };
    let cause: string | undefined;
    for (const src of new Set(this.folders.map((folder) => sourceOf(path, folder)))) {
      try {
        this.images = await loadImages({ src }, this.images, quiet);
        // The others most likely start in the same folder.
        this.folders = [
          ...new Set([this.folders.find((folder) => sourceOf(path, folder) === src)!, ...FOLDERS]),
        ];
        return src;
      } catch (error) {
        if (!(error instanceof TilecastError) || error.code === 'limit') throw error;
        const { message } = error.problems[0] ?? error;
        if (message.includes('option root')) this.isFencedIn = true;
        else if (!NOT_THERE.test(message)) cause ??= message;
      }
    }
    this.failures.set(path, cause);
    return undefined;
  }
}
