// The three builds of the kernel. Each is a file of its own, which compresses best and loads only if it is needed.
import { fromBase64 } from '../level/from-base64';
import { TilecastError } from '../level/errors';
import type { KernelExports } from './exports';
import { unpack } from './packing';

export type Backend = 'simd' | 'wasm' | 'js';

/** What a plain SIMD kernel lacks: the code behind each file of assembly/parts. */
const PARTS = {
  actors: () => import('../../build/simd-actors.wasm?url&inline'),
  flatSprites: () => import('../../build/simd-flat-sprites.wasm?url&inline'),
  reflections: () => import('../../build/simd-reflections.wasm?url&inline'),
  slopes: () => import('../../build/simd-slopes.wasm?url&inline'),
  smoothFilter: () => import('../../build/simd-smooth-filter.wasm?url&inline'),
  smoothLight: () => import('../../build/simd-smooth-light.wasm?url&inline'),
};

export type KernelPart = keyof typeof PARTS;

export const KERNEL_PARTS = Object.keys(PARTS) as KernelPart[];

/** A compiled kernel, which makes independent instances. */
export interface Binary {
  backend: Backend;
  instantiate: () => KernelExports;
  /** The parts that it lacks. */
  missing?: KernelPart[];
}

type Instantiate = Binary['instantiate'];

export async function compile(bytes: BufferSource): Promise<Instantiate> {
  const module = await WebAssembly.compile(bytes);
  return () => new WebAssembly.Instance(module).exports as unknown as KernelExports;
}

/** The package's build packs and compresses the binaries; run from source, they are as the compiler left them. */
async function decode({ default: dataUrl }: { default: string }): Promise<Uint8Array<ArrayBuffer>> {
  const [type, base64] = dataUrl.split(',');
  const bytes = fromBase64(base64);
  if (!type.includes('gzip')) return bytes;
  const inflated = new Response(bytes).body!.pipeThrough(new DecompressionStream('gzip'));
  return unpack(new Uint8Array(await new Response(inflated).arrayBuffer()));
}

/** The magic number and the version. */
const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** Each part is a list of patches: a place and a length as two words, and then the bytes that go there. */
async function assemble(parts: KernelPart[]): Promise<Uint8Array<ArrayBuffer>> {
  const files = [import('../../build/simd-plain.wasm?url&inline'), ...parts.map((part) => PARTS[part]())];
  const [kernel, ...patches] = await Promise.all(files.map((file) => file.then(decode)));
  for (const patch of patches) {
    for (let at = 0; at < patch.length;) {
      const [place, length] = new Uint32Array(patch.slice(at, (at += 8)).buffer);
      kernel.set(patch.subarray(at, (at += length)), place);
    }
  }
  return kernel;
}

/** Fastest first. Only the first comes in parts. */
const LOADERS: Record<Backend, (parts: KernelPart[]) => Promise<Instantiate>> = {
  simd: (parts) => assemble(parts).then(compile),
  wasm: async () => {
    // A page that forbids WebAssembly is spared the download.
    (await compile(EMPTY_MODULE))();
    return compile(await import('../../build/scalar.wasm?url&inline').then(decode));
  },
  js: async () => {
    const { default: instantiate } = await import('../../build/scalar.js');
    return () => instantiate({}) as KernelExports;
  },
};

const compiled: Record<string, Promise<Instantiate>> = {};

export const BACKENDS = Object.keys(LOADERS) as Backend[];

/**
 * The default is the first back end that starts. Compiling is not proof enough: WebKit under a strict policy, and
 * Chrome before 115, refuse only the instance. So one is made here, as `engine.load` makes it, and kept for that call.
 */
export async function loadBinary(wanted?: Backend, names: readonly string[] = KERNEL_PARTS): Promise<Binary> {
  let cause: unknown;
  for (const backend of wanted ? [wanted] : BACKENDS) {
    const parts = KERNEL_PARTS.filter((part) => backend !== 'simd' || names.includes(part));
    const missing = KERNEL_PARTS.filter((part) => !parts.includes(part));
    try {
      const instantiate = await (compiled[backend + parts.join()] ??= LOADERS[backend](parts));
      const spare = [instantiate()];
      return { backend, instantiate: () => spare.pop() ?? instantiate(), missing };
    } catch (error) {
      cause = error;
    }
  }
  throw new TilecastError('backend', `The ${wanted ?? 'js'} back end cannot run here: ${String(cause)}`);
}
