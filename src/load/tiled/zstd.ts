import { Decompress } from 'fzstd';
import { LIMITS } from '../../level/limits';

const SINGLE_SEGMENT = 0x20;

/** Unpacks up to `size` bytes. `check` hears the size so far, and throws to stop it. */
export function unpackZstd(packed: Uint8Array, size: number, check: (sizeSoFar: number) => void): Uint8Array {
  // The decoder allocates whatever window the header asks for: the whole content, or a power of two.
  const [flags, window] = packed.subarray(4);
  const hasLongSize = flags & SINGLE_SEGMENT && flags >> 7;
  if (hasLongSize) check(new DataView(packed.buffer, packed.byteOffset).getUint32(5, true));
  if (!(flags & SINGLE_SEGMENT) && 2 ** (10 + (window >> 3)) > 2 * LIMITS.fileBytes) check(Infinity);
  const bytes = new Uint8Array(size);
  let length = 0;
  new Decompress((block) => {
    check(length + block.length);
    bytes.set(block, length);
    length += block.length;
  }).push(packed, true);
  return bytes.subarray(0, length);
}
