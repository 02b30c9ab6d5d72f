// The memory that a frame works in. It is handed out in order and taken back all at once. Its chunks are
// kept, so once a scene has been drawn a frame allocates nothing.
import { allocate, release } from './heap';

const CHUNK_BYTES: usize = 1 << 17;
const CACHE_LINE: usize = 64;

@unmanaged
class Chunk {
  next: Chunk | null;
  end: usize;
}

/** It has no room, and only leads to the others. */
const FIRST = changetype<Chunk>(memory.data(offsetof<Chunk>()));
let chunk = FIRST;
let free: usize = 0;

export function resetArena(): void {
  chunk = FIRST;
  free = 0;
}

/** Room that stays free until `commit` says how much of it was used. It is not cleared. */
export function reserve(bytes: usize): usize {
  if (free + bytes > chunk.end) nextChunk(bytes);
  // The debug build spoils it, so that reading what was never written shows in the picture.
  if (!ASC_NO_ASSERT) memory.fill(free, 0xff, bytes);
  return free;
}

export function commit(end: usize): void {
  free = (end + 15) & ~15;
}

export function take(bytes: usize): usize {
  const start = reserve(bytes);
  commit(start + bytes);
  return start;
}

export function takeLines(bytes: usize): usize {
  return (take(bytes + CACHE_LINE) + CACHE_LINE - 1) & -CACHE_LINE;
}

function nextChunk(bytes: usize): void {
  let next = chunk.next;
  if (!next || next.end - changetype<usize>(next) < bytes + 16) {
    const rest = next ? next.next : null;
    if (next) release(changetype<usize>(next));
    // With some to spare, a request that grows a little from frame to frame seldom needs a new chunk.
    const size = max(bytes + (bytes >> 2) + 16, CHUNK_BYTES);
    next = changetype<Chunk>(allocate(size));
    next.end = changetype<usize>(next) + size;
    next.next = rest;
    chunk.next = next;
  }
  chunk = next;
  free = changetype<usize>(next) + 16;
}
