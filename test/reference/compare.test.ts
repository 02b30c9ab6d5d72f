import { expect, test } from 'vitest';
import { type Judge, LEVELS, mismatches, SLIP } from './compare';

/** Grey at depth 2 left of `edge`, and black sky right of it. */
const judgeWith = (edge: number): Judge => ({
  sample: (x) => (x < edge ? { color: [100, 100, 100], depth: 2 } : { color: [0, 0, 0], depth: Infinity }),
});

const [GREY, BLACK] = [
  [100, 100, 100, 255],
  [0, 0, 0, 255],
];

function wrongColumns(pixels: number[][], depth?: number[], edge = 1) {
  const frame = { width: pixels.length, height: 1, pixels: pixels.flat(), depth };
  return mismatches(frame, judgeWith(edge)).map(({ x }) => x);
}

test('a right frame passes, with or without depths', () => {
  expect(wrongColumns([GREY, BLACK], [2, Infinity])).toEqual([]);
  expect(wrongColumns([GREY, BLACK])).toEqual([]);
});

test('one channel of one pixel fails once it is further off than rounding explains', () => {
  expect(wrongColumns([[100, 100 + LEVELS, 100, 255], BLACK])).toEqual([]);
  expect(wrongColumns([[100, 101 + LEVELS, 100, 255], BLACK])).toEqual([0]);
});

test('a pixel may have any colour of a range, and none outside it', () => {
  const judge = { sample: () => ({ color: [50, 50, 50], brightest: [90, 90, 90], depth: 1 }) };
  const pixels = [40, 50, 70, 90, 100].flatMap((grey) => [grey, grey, grey, 255]);
  expect(mismatches({ width: 5, height: 1, pixels }, judge).map(({ x }) => x)).toEqual([0, 4]);
});

test('a pixel that is not opaque fails', () => {
  expect(wrongColumns([GREY, [0, 0, 0, 0]])).toEqual([1]);
});

test.for([
  [2.001, Infinity],
  [Infinity, Infinity],
  [NaN, Infinity],
  [2, 1e30],
])('the depths %d and %d fail', (depths) => {
  expect(wrongColumns([GREY, BLACK], depths)).toHaveLength(1);
});

test('a pixel may show either side of an edge only when the edge runs through its centre', () => {
  expect(wrongColumns([GREY], [2], 0.5 - SLIP / 2)).toEqual([]);
  expect(wrongColumns([BLACK], [Infinity], 0.5 + SLIP / 2)).toEqual([]);
  expect(wrongColumns([GREY], [2], 0.5 - 2 * SLIP)).toEqual([0]);
  expect(wrongColumns([[50, 50, 50, 255]], [2], 0.5)).toEqual([0]);
});
