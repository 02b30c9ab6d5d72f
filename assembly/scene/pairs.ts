// A floor and its ceiling that share their offsets can share their loads too, from a copy of both images in which the two
// texels of each place lie side by side. Such a copy is made once enough pixels have shown them for that to pay.
import { ImageField } from '../abi';
import { allocate, release } from '../heap';
import { heightOf, widthOf } from './textures';

const PAIRS = 16;
const LARGEST_BYTES = 1 << 16;

@unmanaged
class Pair {
  image: usize;
  twin: usize;
  /** How many more bytes of pixels must show it before it is copied. */
  wait: i32;
  copy: usize;
}

const FIRST_PAIR = memory.data(PAIRS * offsetof<Pair>(), 16);

/** Notes that more pixels show two images. Returns their copy, or 0. Images that show together should differ in `key`. */
export function pairedTexels(key: usize, image: usize, twin: usize, pixels: i32): usize {
  const pair = changetype<Pair>(FIRST_PAIR + (key & (PAIRS - 1)) * offsetof<Pair>());
  const bytes = (widthOf(image) * heightOf(image)) << 2;
  if ((pair.image ^ image) | (pair.twin ^ twin)) {
    release(pair.copy);
    pair.image = image;
    pair.twin = twin;
    pair.wait = bytes;
    pair.copy = 0;
  }
  if (!pair.copy && bytes <= LARGEST_BYTES && (pair.wait -= pixels << 2) < 0) {
    const copy = (pair.copy = allocate(2 * bytes));
    for (let at = 0; at < bytes; at += 4) {
      store<u32>(copy + 2 * at, load<u32>(image + at, ImageField.Texels));
      store<u32>(copy + 2 * at, load<u32>(twin + at, ImageField.Texels), 4);
    }
  }
  return pair.copy;
}

/** Follows the writing of an image, which may lie where another did. */
export function forgetPairs(): void {
  for (let index = 0; index < PAIRS; index++)
    changetype<Pair>(FIRST_PAIR + index * offsetof<Pair>()).image = 0;
}
