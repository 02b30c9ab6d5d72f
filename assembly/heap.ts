// The host allocates the world, and the kernel takes its own working memory from the same heap. It is a first-fit
// free list, which is a quarter of the download that AssemblyScript's own allocator is.

/** Only `bytes`, which counts itself too, is kept while a block is in use. */
@unmanaged
class Block {
  bytes: usize;
  next: Block;
}

const HEADER_BYTES = offsetof<Block>('next');
const PAGE_SHIFT = 16;

/** The host reads an address as a signed number. */
const HEAP_END: usize = 1 << 31;

/** Records come and go by the thousand. Blocks so small have a list for each size, and never merge. */
const SMALL_BYTES: usize = 256;
const SMALL = memory.data(<i32>SMALL_BYTES + 16, 16);

/** It leads to the other free blocks, in order of address. The last of them is all the rest of the heap. */
const LARGE = blockAt(SMALL);
LARGE.next = blockAt(((__heap_base + 31) & ~15) - HEADER_BYTES);
LARGE.next.bytes = -16;

/** Zeroed memory, aligned to 16 bytes. When there is none left it traps, and changes nothing. */
export function allocate(bytes: usize): usize {
  if (bytes >= HEAP_END >> 1) unreachable();
  const size = (bytes + HEADER_BYTES + 15) & ~15;
  let before = size <= SMALL_BYTES && blockAt(SMALL + size).next ? blockAt(SMALL + size) : LARGE;
  while (before.next.bytes < size) before = before.next;
  const block = before.next;
  const rest = blockAt(changetype<usize>(block) + size);
  growTo(changetype<usize>(rest) + offsetof<Block>());
  before.next = block.next;
  if (block.bytes > size) {
    rest.bytes = block.bytes - size;
    link(before, rest);
  }
  block.bytes = size;
  memory.fill(changetype<usize>(block) + HEADER_BYTES, 0, bytes);
  return changetype<usize>(block) + HEADER_BYTES;
}

/** An address of 0 is passed over. */
export function release(address: usize): void {
  if (!address) return;
  const block = blockAt(address - HEADER_BYTES);
  if (block.bytes <= SMALL_BYTES) return link(blockAt(SMALL + block.bytes), block);
  let before = LARGE;
  while (changetype<usize>(before.next) < address) before = before.next;
  link(before, block);
  mergeWithNext(block);
  mergeWithNext(before);
}

function blockAt(address: usize): Block {
  return changetype<Block>(address);
}

function link(before: Block, block: Block): void {
  block.next = before.next;
  before.next = block;
}

function mergeWithNext(block: Block): void {
  const next = block.next;
  if (changetype<usize>(block) + block.bytes !== changetype<usize>(next)) return;
  block.bytes += next.bytes;
  block.next = next.next;
}

/** The memory doubles if it can, since each growth makes the host build its views again. */
function growTo(end: usize): void {
  const lacking = <i32>(end >> PAGE_SHIFT) + 1 - memory.size();
  if (lacking <= 0) return;
  if (end >= HEAP_END || (memory.grow(max(lacking, memory.size())) < 0 && memory.grow(lacking) < 0))
    unreachable();
}
