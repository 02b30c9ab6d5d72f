// A scanline flood fill. Spans are short and many, so plain loops beat the methods of typed arrays.
import type { Place, Size } from 'tilecast';
import { type Area, cellOf } from './shapes';

const OPEN = 1;
const FLOODED = 2;

/**
 * The cells that `start` joins, from west to east in each row. `mark` writes a row into a list with a byte for
 * each cell of the map: 1 to pass, or 0.
 */
export function flood(
  { width, height }: Size,
  start: Place,
  mark: (y: number, cells: Uint8Array) => void,
): Area[] {
  const cells = new Uint8Array(width * height);
  const isMarked = new Uint8Array(height);
  const pending: { y: number; from: number; to: number }[] = [];
  function spread(y: number, left: number, right: number): void {
    if (y < 0 || y >= height) return;
    if (!isMarked[y]) mark(y, cells);
    isMarked[y] = 1;
    const row = y * width;
    for (let x = left; x < right; x++) {
      if (cells[row + x] !== OPEN) continue;
      let from = x;
      while (from > 0 && cells[row + from - 1] === OPEN) cells[row + --from] = FLOODED;
      while (x < width && cells[row + x] === OPEN) cells[row + x++] = FLOODED;
      pending.push({ y, from, to: x });
    }
  }
  const first = cellOf(start);
  if (first.x >= 0 && first.x < width) spread(first.y, first.x, first.x + 1);
  for (let span; (span = pending.pop());) {
    spread(span.y - 1, span.from, span.to);
    spread(span.y + 1, span.from, span.to);
  }

  // Reading the spans back in order is quicker than sorting them.
  const spans: Area[] = [];
  isMarked.forEach((wasReached, y) => {
    for (let x = 0; wasReached && x < width; x++) {
      const from = x;
      while (x < width && cells[y * width + x] === FLOODED) x++;
      if (x > from) spans.push({ x: from, y, storey: start.storey, width: x - from, height: 1 });
    }
  });
  return spans;
}
