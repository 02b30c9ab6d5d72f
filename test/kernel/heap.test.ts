import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { below, seeded } from '../../bench/scenes/scene';
import { compile } from '../../src/kernel/binaries';

const newKernel = await compile(readFileSync('build/debug.wasm'));

test('blocks are zeroed, aligned and apart, whatever the order in which they come and go', () => {
  const kernel = newKernel();
  const random = seeded(1);
  const bytesOf = ([address, length]: number[]): Buffer => Buffer.from(kernel.memory.buffer, address, length);
  const blocks: number[][] = [];
  for (let turn = 0; turn < 5000; turn++) {
    const length = below(random, 2 ** below(random, 16));
    const block = [kernel.allocate(length), length, 1 + (turn % 255)];
    expect(block[0] % 16).toBe(0);
    expect(bytesOf(block).equals(Buffer.alloc(length))).toBe(true);
    bytesOf(block).fill(block[2]);
    blocks.push(block);
    if (blocks.length < 200) continue;
    const [old] = blocks.splice(below(random, blocks.length), 1);
    expect(bytesOf(old).equals(Buffer.alloc(old[1], old[2]))).toBe(true);
    kernel.release(old[0]);
  }
  expect(kernel.memory.buffer.byteLength).toBeLessThanOrEqual(2 ** 21);
});

test('neighbouring free blocks merge, so a frame that keeps growing leaves no waste', () => {
  const kernel = newKernel();
  const blocks = [1, 2, 3, 4].map(() => kernel.allocate(1000));
  for (const index of [0, 2, 1]) kernel.release(blocks[index]);
  expect(kernel.allocate(3000)).toBe(blocks[0]);
});

test('blocks that are freed between others are used again', () => {
  const kernel = newKernel();
  const blocks = Array.from({ length: 2000 }, () => kernel.allocate(1000));
  const freed = blocks.filter((_, index) => index % 2);
  for (const block of freed) kernel.release(block);
  expect(new Set(freed.map(() => kernel.allocate(1000)))).toEqual(new Set(freed));
});

test('a large heap reserves little more than it holds', () => {
  const kernel = newKernel();
  for (const megabytes of [64, 1, 1]) kernel.allocate(megabytes * 2 ** 20);
  expect(kernel.memory.buffer.byteLength).toBeLessThan(1.1 * 66 * 2 ** 20);
});

test('a request that is too large leaves the heap whole', () => {
  const kernel = newKernel();
  const first = kernel.allocate(1000);
  expect(() => kernel.allocate(2 ** 31 - 1)).toThrow(WebAssembly.RuntimeError);
  expect(kernel.allocate(1000)).toBe(first + 1008);
});
