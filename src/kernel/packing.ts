// The order in which the package stores a binary's bytes. Operands vary far more than the instructions around them,
// so a binary compresses far better with each kind of operand set apart.

const [INSTRUCTIONS, LOCALS, ALIGNMENTS, OFFSETS, FLOAT_OFFSETS] = [0, 1, 2, 3, 4];
/** A word for each stream, which says where it starts. */
const HEADER_BYTES = 20;

/**
 * For each byte of the binary, in order, `move` hears its place and its stream, and returns it. A byte that only
 * looks like an opcode is treated as one, which does no harm.
 */
function forEachByte(length: number, move: (at: number, stream: number) => number): void {
  let at = 0;
  const moveByte = (stream: number): number => (at < length ? move(at++, stream) : 0);
  function moveNumber(stream: number): void {
    while (moveByte(stream) >= 0x80);
  }
  while (at < length) {
    const opcode = moveByte(INSTRUCTIONS);
    // call and i32.const, and then f64.const: their operands could be taken for opcodes.
    if (opcode === 0x10 || opcode === 0x41) moveNumber(INSTRUCTIONS);
    if (opcode === 0x44) for (let byte = 0; byte < 8; byte++) moveByte(INSTRUCTIONS);
    // local.get, local.set and local.tee.
    if (opcode >= 0x20 && opcode <= 0x22) moveByte(LOCALS);
    // Loads and stores, of which f64.load and f64.store have fields of their own.
    if (opcode >= 0x28 && opcode <= 0x3e) {
      moveByte(ALIGNMENTS);
      moveNumber(opcode === 0x2b || opcode === 0x39 ? FLOAT_OFFSETS : OFFSETS);
    }
  }
}

export function pack(binary: Uint8Array): Uint8Array {
  const streams: number[][] = [[], [], [], [], []];
  forEachByte(binary.length, (at, stream) => (streams[stream].push(binary[at]), binary[at]));
  const header = Uint32Array.from(
    streams,
    (_, index) => HEADER_BYTES + streams.slice(0, index).flat().length,
  );
  return Uint8Array.from([...new Uint8Array(header.buffer), ...streams.flat()]);
}

export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const next = new Uint32Array(packed.buffer, 0, HEADER_BYTES / 4).slice();
  const binary = new Uint8Array(packed.length - HEADER_BYTES);
  forEachByte(binary.length, (at, stream) => (binary[at] = packed[next[stream]++]));
  return binary;
}
