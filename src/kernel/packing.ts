// The order in which the package stores a binary's bytes. The numbers of local variables vary far more than the
// instructions around them, so a binary compresses a tenth better with those numbers set apart.

/** local.get, local.set and local.tee. Another byte of the same value is treated alike, which does no harm. */
const takesLocal = (byte: number): boolean => byte >= 0x20 && byte <= 0x22;

/** For each byte of the binary, in order, `move` hears its place and returns it. Locals fill in from the end. */
function forEachPlace(length: number, move: (at: number, packedAt: number) => number): void {
  for (let at = 0, front = 0, back = length; at < length;)
    if (takesLocal(move(at++, front++)) && at < length) move(at++, --back);
}

export function pack(binary: Uint8Array): Uint8Array {
  const packed = new Uint8Array(binary.length);
  forEachPlace(binary.length, (at, packedAt) => (packed[packedAt] = binary[at]));
  return packed;
}

export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const binary = new Uint8Array(packed.length);
  forEachPlace(packed.length, (at, packedAt) => (binary[at] = packed[packedAt]));
  return binary;
}
