import { TilecastError } from '../level/errors';
import type { KernelPart } from './binaries';
import type { KernelExports } from './exports';

const PAGE_BYTES = 1 << 16;

/** One instance of the kernel, and the views onto its memory. */
export class Kernel {
  ints!: Int32Array<ArrayBuffer>;
  /** `ints.buffer`, which is slower to ask for. */
  buffer!: ArrayBuffer;
  private floats!: Float64Array<ArrayBuffer>;

  /** What has been written without an effect that it asked for. */
  readonly waiting = new Set<{ writeEffects(): void }>();

  /** `hasPart` says whether the kernel has a part, and starts to fetch one that it lacks. */
  constructor(
    public call: KernelExports,
    private readonly hasPart: (part: KernelPart) => boolean,
  ) {
    this.refreshViews();
  }

  /** Whether an effect can be drawn now. If not, `asker` is told to write it again when more parts have come. */
  askFor(part: KernelPart, asker?: { writeEffects(): void }): boolean {
    if (this.hasPart(part)) return true;
    if (asker) this.waiting.add(asker);
    return false;
  }

  /** Moves what is running into an instance that has more parts, which lays out its memory in the same way. */
  moveTo(larger: KernelExports): void {
    const { memory } = larger as unknown as { memory: WebAssembly.Memory };
    memory.grow((this.buffer.byteLength - memory.buffer.byteLength) / PAGE_BYTES);
    new Int32Array(memory.buffer).set(this.ints);
    for (const [name, part] of Object.entries(larger))
      if (part instanceof WebAssembly.Global) part.value = Object(this.call)[name].value;
    this.call = larger;
    this.refreshViews();
    const askers = [...this.waiting];
    this.waiting.clear();
    for (const asker of askers) asker.writeEffects();
  }

  /** Zeroed memory, aligned to 16 bytes. */
  allocate(bytes: number): number {
    try {
      return this.call.allocate(bytes);
    } catch {
      throw new TilecastError('limit', `There is no memory left for ${bytes} more bytes.`);
    } finally {
      this.refreshViews();
    }
  }

  release(address: number): void {
    if (address) this.call.release(address);
  }

  int(address: number): number {
    return this.ints[address >>> 2];
  }

  setInt(address: number, value: number): void {
    this.ints[address >>> 2] = value;
  }

  float(address: number): number {
    return this.floats[address >>> 3];
  }

  setFloat(address: number, value: number): void {
    this.floats[address >>> 3] = value;
  }

  /** Must follow each call that may take memory: `allocate`, `render`, `shine` and `lightAt`. */
  refreshViews(): void {
    if (this.buffer === this.call.memory.buffer) return;
    this.buffer = this.call.memory.buffer;
    this.ints = new Int32Array(this.buffer);
    this.floats = new Float64Array(this.buffer);
  }
}

const CACHE_LINE = 64;

/** A piece of memory that starts on a cache line and is replaced, empty, when it is too small. */
export class Block {
  address = 0;
  private allocation = 0;
  private bytes = 0;

  constructor(private readonly kernel: Kernel) {}

  reserve(bytes: number): number {
    if (bytes > this.bytes) {
      this.kernel.release(this.allocation);
      this.allocation = this.bytes = 0;
      this.allocation = this.kernel.allocate(bytes + CACHE_LINE);
      this.address = Math.ceil(this.allocation / CACHE_LINE) * CACHE_LINE;
      this.bytes = bytes;
    }
    return this.address;
  }
}
