// The order in which the package stores a binary's bytes. The numbers of local variables and the offsets of fields
// vary far more than the instructions around them, so a binary compresses an eighth better with those set apart.

const [INSTRUCTIONS, OFFSETS, LOCALS] = [0, 1, 2];
/** Two words, which say where the offsets and the locals start. */
const HEADER_BYTES = 8;

/**
 * For each byte of the binary, in order, `move` hears its place and its part, and returns it. A byte that only
 * looks like an instruction is treated as one, which does no harm.
 */
function forEachByte(length: number, move: (at: number, part: number) => number): void {
  for (let at = 0, part = INSTRUCTIONS, before = 0; at < length; at++) {
    const byte = move(at, part);
    const last = part === INSTRUCTIONS ? byte : 0;
    // local.get, local.set or local.tee; or the alignment of a load or a store.
    part =
      last >= 0x20 && last <= 0x22
        ? LOCALS
        : before >= 0x28 && before <= 0x3e && byte < 4
          ? OFFSETS
          : INSTRUCTIONS;
    before = last;
  }
}

export function pack(binary: Uint8Array): Uint8Array {
  const parts: number[][] = [[], [], []];
  forEachByte(binary.length, (at, part) => (parts[part].push(binary[at]), binary[at]));
  const offsets = HEADER_BYTES + parts[INSTRUCTIONS].length;
  const header = Uint32Array.of(offsets, offsets + parts[OFFSETS].length);
  return Uint8Array.from([...new Uint8Array(header.buffer), ...parts.flat()]);
}

export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const next = [HEADER_BYTES, ...new Uint32Array(packed.buffer, 0, 2)];
  const binary = new Uint8Array(packed.length - HEADER_BYTES);
  forEachByte(binary.length, (at, part) => (binary[at] = packed[next[part]++]));
  return binary;
}
