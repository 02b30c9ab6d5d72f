// What has been worked out about a cell's light. Its `Light` field is 0, or an odd word that holds one colour
// for the whole cell, or the first of a list of patches. Patches come from a pool that is emptied when it is full.
import { CellField } from '../abi';
import { allocate, release } from '../heap';

const CHUNK_BYTES: usize = 1 << 16;
const MOST_CHUNKS = 60;

/** The light on a square of one open space. */
@unmanaged
export class Patch {
  next: Patch | null;
  /** The one before it in the pool. */
  older: Patch | null;
  cell: usize;
  space: usize;
  /** The `Face` or the panel that it stands on, or `Face.Top` for one that lies flat. */
  line: usize;
  /** How many steps it is above the floor of its space. */
  level: i32;
  /** By the tile, it has one light. */
  color: u32;
}

/** The last of the pool's chunks. Each starts with the address of the one before. */
let chunk: usize = 0;
let chunkCount = 0;
let free: usize = 0;
let newest = changetype<Patch | null>(0);

export function findPatch(cell: usize, space: usize, line: usize, level: i32): Patch | null {
  let patch = load<Patch | null>(cell, CellField.Light);
  while (patch && (patch.level ^ level) | (patch.line ^ line) | (patch.space ^ space)) patch = patch.next;
  return patch;
}

export function addPatch(cell: usize, space: usize, line: usize, level: i32, bytes: usize): Patch {
  const patch = changetype<Patch>(takeKept(bytes));
  patch.next = load<Patch | null>(cell, CellField.Light);
  patch.older = newest;
  patch.cell = cell;
  patch.space = space;
  patch.line = line;
  patch.level = level;
  store<Patch>(cell, patch, CellField.Light);
  newest = patch;
  return patch;
}

/** Zeroed memory that lasts as long as the patches do. */
export function takeKept(bytes: usize): usize {
  bytes = (bytes + 7) & -8;
  if (!chunk || free + bytes > chunk + CHUNK_BYTES) {
    store<usize>((free = allocate(CHUNK_BYTES)), chunk);
    chunk = free;
    chunkCount++;
    free += 16;
  }
  return (free += bytes) - bytes;
}

/** Empties the pool if it is full. Any patch that was found before this call may be gone after it. */
export function trimPool(): void {
  if (chunkCount > MOST_CHUNKS) emptyPool();
}

function emptyPool(): void {
  for (; newest; newest = newest!.older) store<u32>(newest!.cell, 0, CellField.Light);
  for (; chunk; chunkCount--) {
    const last = chunk;
    chunk = load<usize>(last);
    release(last);
  }
}
