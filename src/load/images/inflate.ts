import type { Bytes } from '../files';

/** A browser inflates all that it is given at once, and a byte can grow to a thousand. */
const SLICE_BYTES = 16_384;
/** Some encoders leave up to this many stray bytes after the stream. */
const STRAY_BYTES = 1024;

/** The first `size` bytes of a zlib stream that comes in `parts`. What follows them is never inflated. */
export async function inflate(parts: Bytes[], size: number): Promise<Bytes> {
  const packed = new Uint8Array(await new Blob(parts).arrayBuffer());
  const bytes = new Uint8Array(size);
  const fill = async (slowFrom: number, isEnough: (written: number) => boolean): Promise<boolean> => {
    const reader = sliced(packed, slowFrom).pipeThrough(new DecompressionStream('deflate')).getReader();
    let written = 0;
    try {
      for (let chunk; !isEnough(written) && (chunk = (await reader.read()).value); written += chunk.length)
        bytes.set(chunk.subarray(0, size - written), written);
      await reader.cancel();
    } catch {
      return written > size;
    }
    return written >= size;
  };
  // Reading on to the end has the checksum tested.
  if (await fill(packed.length, (written) => written > size)) return bytes;
  // Browsers fail a whole slice for its stray bytes. So take the end a byte at a time, and stop before them.
  await fill(packed.length - STRAY_BYTES, (written) => written >= size);
  if (`,${packed.subarray(-STRAY_BYTES).join()},`.includes(`,${adler32(bytes).join()},`)) return bytes;
  throw new Error('its pixel data is damaged');
}

function sliced(packed: Bytes, slowFrom: number): ReadableStream<BufferSource> {
  let at = 0;
  return new ReadableStream({
    pull(slices) {
      const end = Math.max(at + 1, Math.min(at + SLICE_BYTES, slowFrom));
      if (at < packed.length) slices.enqueue(packed.subarray(at, (at = end)));
      else slices.close();
    },
  });
}

/** The four bytes that end a zlib stream. */
function adler32(bytes: Bytes): Uint8Array {
  let [low, high] = [1, 0];
  for (const byte of bytes) high = (high + (low = (low + byte) % 65_521)) % 65_521;
  return Uint8Array.of(high >> 8, high, low >> 8, low);
}
