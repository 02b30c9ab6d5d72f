// What has been worked out about a cell's light. Its `Light` field is 0, or an odd word that holds one colour
// for the whole cell, or the first of a list of patches. Patches come from a pool that is emptied when it is full.
import { CellField } from '../abi';
import { allocate, release } from '../heap';

const FIRST_POOL_BYTES: usize = 1 << 16;
const MOST_POOL_BYTES: usize = 1 << 22;

/** The light on a square of one open space. Its samples follow it. */
@unmanaged
export class Patch {
  next: Patch | null;
  cell: usize;
  space: usize;
  /** The `Face` or the panel that it stands on, or `Face.Top` for one that lies flat. */
  line: usize;
  /** How many steps it is above the floor of its space. */
  level: i32;
  /** The gaps between samples along each side. */
  size: i32;
  end: usize;
  /** By the tile, it has no samples, but this. */
  color: u32;

  get samples(): usize {
    return changetype<usize>(this) + offsetof<Patch>();
  }
}

let pool: usize = 0;
let poolBytes: usize = 0;
let free: usize = 0;

export function findPatch(cell: usize, space: usize, line: usize, level: i32): Patch | null {
  let patch = load<Patch | null>(cell, CellField.Light);
  while (patch && (patch.level ^ level) | (patch.line ^ line) | (patch.space ^ space)) patch = patch.next;
  return patch;
}

/** Any patch found before this call may be gone after it. */
export function addPatch(cell: usize, space: usize, line: usize, level: i32, sampleBytes: usize): Patch {
  const bytes = offsetof<Patch>() + sampleBytes;
  if (free + bytes + 32 > pool + poolBytes) emptyPool();
  const patch = changetype<Patch>(free);
  patch.end = free += bytes;
  patch.next = load<Patch | null>(cell, CellField.Light);
  patch.cell = cell;
  patch.space = space;
  patch.line = line;
  patch.level = level;
  store<Patch>(cell, patch, CellField.Light);
  return patch;
}

function emptyPool(): void {
  for (let at = pool; at < free; at = changetype<Patch>(at).end) {
    store<u32>(changetype<Patch>(at).cell, 0, CellField.Light);
  }
  if (poolBytes < MOST_POOL_BYTES) {
    release(pool);
    poolBytes = max(poolBytes << 1, FIRST_POOL_BYTES);
    pool = allocate(poolBytes);
  }
  free = pool;
}
