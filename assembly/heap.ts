// The host allocates the world, and the kernel takes its own working memory from the same heap. Free blocks are kept
// in a list for each class of size, and merged now and then. That is a quarter of the download of AssemblyScript's own.

/** Only `bytes`, which counts itself too, is kept while a block is in use. */
@unmanaged
class Block {
  bytes: usize;
  next: Block | null;
}

const HEADER_BYTES = offsetof<Block>('next');
const PAGE_SHIFT = 16;

/** Sizes are multiples of 16. This is added to that of a free block. */
const FREE: usize = 1;

/** The host reads an address as a signed number. */
const HEAP_END: usize = 1 << 31;

/** Records come and go by the thousand, so up to here each size is a class. Beyond, each power of two is. */
const SMALL_BYTES: usize = 256;
const CLASSES = 40;
const LISTS = memory.data(CLASSES << 2, 4);

/** From here on the memory is unused, and all zeros. */
let top = firstBlock();
let bytesFreedSinceMerge: usize = 0;
let growthPages = 0;

/** Zeroed memory, aligned to 16 bytes. When there is none left it traps, and changes nothing. */
export function allocate(bytes: usize): usize {
  if (bytes >= HEAP_END >> 1) unreachable();
  const size = (bytes + HEADER_BYTES + 15) & ~15;
  for (let list = listFor(size); list < LISTS + (CLASSES << 2); list += 4) {
    const block = load<Block | null>(list);
    if (!block || block.bytes < size) continue;
    const start = changetype<usize>(block);
    store<Block | null>(list, block.next);
    addFree(start + size, block.bytes - FREE - size);
    memory.fill(start, 0, size);
    return use(start, size);
  }
  // Merging visits every block, so it waits until enough has been freed to pay for that.
  if (bytesFreedSinceMerge > top >> 4) {
    mergeFreeBlocks();
    return allocate(bytes);
  }
  growTo(top + size);
  top += size;
  return use(top - size, size);
}

/** An address of 0 is passed over. */
export function release(address: usize): void {
  if (!address) return;
  const bytes = blockAt(address - HEADER_BYTES).bytes;
  bytesFreedSinceMerge += bytes;
  addFree(address - HEADER_BYTES, bytes);
}

function blockAt(address: usize): Block {
  return changetype<Block>(address);
}

function firstBlock(): usize {
  return ((__heap_base + 31) & ~15) - HEADER_BYTES;
}

function listFor(size: usize): usize {
  return LISTS + ((size <= SMALL_BYTES ? size >> 4 : CLASSES - clz(size)) << 2);
}

function use(start: usize, size: usize): usize {
  blockAt(start).bytes = size;
  return start + HEADER_BYTES;
}

function addFree(start: usize, size: usize): void {
  if (!size) return;
  const list = listFor(size);
  blockAt(start).bytes = size + FREE;
  blockAt(start).next = load<Block | null>(list);
  store<usize>(list, start);
}

/** Makes one block of each run of free ones. The last run goes back to the unused memory. */
function mergeFreeBlocks(): void {
  memory.fill(LISTS, 0, CLASSES << 2);
  let run = firstBlock();
  for (let at = run; at < top;) {
    const bytes = blockAt(at).bytes;
    if (!(bytes & FREE)) {
      addFree(run, at - run);
      run = at + bytes;
    }
    at += bytes & ~FREE;
  }
  memory.fill(run, 0, top - run);
  top = run;
  bytesFreedSinceMerge = 0;
}

/**
 * Each growth makes the host build its views again, and the `js` back end copy everything. So the memory doubles up to
 * 2 MB, and then each growth is a quarter larger than the last. One large block does not make the next growth larger.
 */
function growTo(end: usize): void {
  const lacking = <i32>(end >> PAGE_SHIFT) + 1 - memory.size();
  if (lacking <= 0) return;
  if (end >= HEAP_END) unreachable();
  growthPages = max(min(memory.size(), 16), growthPages + (growthPages >> 2));
  if (memory.grow(max(lacking, growthPages)) < 0 && memory.grow(lacking) < 0) unreachable();
}
