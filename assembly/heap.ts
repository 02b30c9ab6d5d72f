// The host allocates the world. The kernel takes its own working memory from the same heap.

export function allocate(bytes: usize): usize {
  const address = heap.alloc(bytes);
  memory.fill(address, 0, bytes);
  return address;
}

export function release(address: usize): void {
  heap.free(address);
}
