import type { Bytes } from '../files';

/** A browser inflates all that it is given at once, and a byte can grow to a thousand. */
const SLICE_BYTES = 16_384;

/** The first `size` bytes of a zlib stream that comes in `parts`. What follows them is never inflated. */
export async function inflate(parts: Bytes[], size: number): Promise<Bytes> {
  const packed = new Uint8Array(await new Blob(parts).arrayBuffer());
  const bytes = new Uint8Array(size);
  // Asking for a byte too many reads on to the end, which has the checksum tested.
  if (!(await fill(bytes, size + 1, [packed])))
    await (await import('./stray-bytes')).fillDespiteStrayBytes(bytes, packed);
  return bytes;
}

/** Inflates until it has the `wanted` count of bytes. True if it filled `bytes`. */
export async function fill(bytes: Bytes, wanted: number, parts: Bytes[]): Promise<boolean> {
  const slices = new ReadableStream<BufferSource>({
    start(stream) {
      for (const part of parts)
        for (let at = 0; at < part.length;) stream.enqueue(part.subarray(at, (at += SLICE_BYTES)));
      stream.close();
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream('deflate')).getReader();
  let written = 0;
  try {
    for (let chunk; written < wanted && (chunk = (await reader.read()).value); written += chunk.length)
      bytes.set(chunk.subarray(0, bytes.length - written), written);
    await reader.cancel();
  } catch {
    return written > bytes.length;
  }
  return written >= bytes.length;
}
