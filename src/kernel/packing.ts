// The order in which the package stores a binary's bytes. Operands vary far more than the instructions around them,
// so a binary compresses far better with each kind of operand set apart.

const enum Stream {
  /** The locals that a load takes its address from. */
  Pointers,
  Locals,
  Functions,
  Instructions,
  Alignments,
  Offsets,
  FloatOffsets,
  Floats,
  Count,
}

/** A word for each stream, which says where it starts. */
const HEADER_BYTES = 4 * Stream.Count;

/**
 * For each byte of the binary, `move` hears its place and its stream, and returns it. A byte that only looks like an
 * opcode is treated as one, which does no harm.
 */
function forEachByte(length: number, move: (at: number, stream: Stream) => number): void {
  let at = 0;
  const moveByte = (stream: Stream): number => (at < length ? move(at++, stream) : 0);
  function moveNumber(stream: Stream): void {
    while (moveByte(stream) >= 0x80);
  }
  for (let local = 0; at < length;) {
    const opcode = moveByte(Stream.Instructions);
    if (local) move(local, opcode >= 0x28 && opcode <= 0x35 ? Stream.Pointers : Stream.Locals);
    // local.get, local.set and local.tee: the next opcode decides the stream.
    local = opcode >= 0x20 && opcode <= 0x22 && at + 1 < length ? at++ : 0;
    // call, i32.const and f64.const.
    if (opcode === 0x10) moveNumber(Stream.Functions);
    if (opcode === 0x41) moveNumber(Stream.Instructions);
    if (opcode === 0x44) for (let byte = 0; byte < 8; byte++) moveByte(Stream.Floats);
    // Loads and stores, of numbers or vectors. f64.load and f64.store have fields of their own.
    if ((opcode >= 0x28 && opcode <= 0x3e) || (opcode === 0xfd && moveByte(Stream.Instructions) < 12)) {
      moveByte(Stream.Alignments);
      moveNumber(opcode === 0x2b || opcode === 0x39 ? Stream.FloatOffsets : Stream.Offsets);
    }
  }
}

/** Move-to-front coding: a local or a function is stored as its rank among those last used, mostly a small number. */
const newRankings = (): number[][] =>
  Array.from({ length: Stream.Instructions }, () => [...Array(256).keys()]);

function moveToFront(ranking: number[], rank: number): number {
  const byte = ranking[rank];
  for (; rank > 0; rank--) ranking[rank] = ranking[rank - 1];
  return (ranking[0] = byte);
}

export function pack(binary: Uint8Array): Uint8Array {
  const streams = Array.from({ length: Stream.Count }, (): number[] => []);
  const rankings = newRankings();
  forEachByte(binary.length, (at, stream) => {
    const stored = rankings[stream]?.indexOf(binary[at]) ?? binary[at];
    streams[stream].push(stored);
    return rankings[stream] ? moveToFront(rankings[stream], stored) : stored;
  });
  const header = Uint32Array.from(
    streams,
    (_, index) => HEADER_BYTES + streams.slice(0, index).flat().length,
  );
  return Uint8Array.from([...new Uint8Array(header.buffer), ...streams.flat()]);
}

export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const next = new Uint32Array(packed.buffer, 0, Stream.Count).slice();
  const binary = new Uint8Array(packed.length - HEADER_BYTES);
  const rankings = newRankings();
  forEachByte(binary.length, (at, stream) => {
    const stored = packed[next[stream]++];
    return (binary[at] = rankings[stream] ? moveToFront(rankings[stream], stored) : stored);
  });
  return binary;
}
