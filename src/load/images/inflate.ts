import type { Bytes } from '../files';

/** A browser inflates all that it is given at once, and a byte can grow to a thousand. */
const SLICE_BYTES = 16_384;

/** The first `size` bytes of a zlib stream that comes in `parts`. What follows them is never inflated. */
export async function inflate(parts: Bytes[], size: number): Promise<Bytes> {
  const reader = new ReadableStream<BufferSource>({
    start(slices) {
      for (const part of parts)
        for (let at = 0; at < part.length; at += SLICE_BYTES)
          slices.enqueue(part.subarray(at, at + SLICE_BYTES));
      slices.close();
    },
  })
    .pipeThrough(new DecompressionStream('deflate'))
    .getReader();
  const bytes = new Uint8Array(size);
  try {
    for (let at = 0; at < size;) {
      // A stream that ends early has no value, and fails here as a broken one does.
      const chunk = (await reader.read()).value!;
      bytes.set(chunk.subarray(0, size - at), at);
      at += chunk.length;
    }
  } catch {
    throw new Error('its pixel data is damaged');
  }
  reader.cancel().catch(() => {});
  return bytes;
}
