// A second try at a zlib stream that failed. Browsers fail a whole slice for stray bytes after the stream's end.
import type { Bytes } from '../files';
import { fill } from './inflate';

/** Some encoders leave up to this many. */
const STRAY_BYTES = 1024;

/** Takes the end a byte at a time and stops before the stray bytes, so it must test the checksum itself. */
export async function fillDespiteStrayBytes(bytes: Bytes, packed: Bytes): Promise<void> {
  const end = packed.subarray(-STRAY_BYTES);
  const singles = Array.from(end, (byte) => Uint8Array.of(byte));
  await fill(bytes, bytes.length, [packed.subarray(0, -STRAY_BYTES), ...singles]);
  if (!`,${end.join()},`.includes(`,${adler32(bytes).join()},`)) throw new Error('its pixel data is damaged');
}

/** The four bytes that end a zlib stream. */
function adler32(bytes: Bytes): Uint8Array {
  let [low, high] = [1, 0];
  for (const byte of bytes) high = (high + (low = (low + byte) % 65_521)) % 65_521;
  return Uint8Array.of(high >> 8, high, low >> 8, low);
}
