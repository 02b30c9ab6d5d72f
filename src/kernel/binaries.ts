// The three builds of the kernel. Each is a file of its own, which compresses best and loads only if it is needed.
import { fromBase64 } from '../level/base64';
import { TilecastError } from '../level/errors';
import type { KernelExports } from './exports';
import { unpack } from './packing';

export type Backend = 'simd' | 'wasm' | 'js';

/** A compiled kernel, which makes independent instances. */
export interface Binary {
  backend: Backend;
  instantiate: () => KernelExports;
  /** For a plain kernel, which lacks the code of assembly/effects.ts: fetches that, and compiles the whole. */
  complete?: () => Promise<Instantiate>;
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

function once<Result>(start: () => Promise<Result>): () => Promise<Result> {
  let result: Promise<Result> | undefined;
  return () => (result ??= start());
}

/** The magic number and the version. */
const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

const plainPart = once(() => import('../../build/simd-plain.wasm?url&inline').then(decode));
const loadPlain = once(() => plainPart().then(compile));

/** Fastest first. */
const LOADERS: Record<Backend, () => Promise<Instantiate>> = {
  simd: once(async () => {
    const effectsPart = import('../../build/simd-effects.wasm?url&inline').then(decode);
    const [plain, effects] = await Promise.all([plainPart(), effectsPart]);
    return compile(plain.map((byte, at) => byte ^ effects[at]));
  }),
  wasm: once(async () => {
    // A page that forbids WebAssembly is spared the download.
    (await compile(EMPTY_MODULE))();
    return compile(await import('../../build/scalar.wasm?url&inline').then(decode));
  }),
  js: async () => {
    const { default: instantiate } = await import('../../build/scalar.js');
    return () => instantiate({}) as KernelExports;
  },
};

export const BACKENDS = Object.keys(LOADERS) as Backend[];

/**
 * The default is the first back end that starts. Compiling is not proof enough: WebKit under a strict policy, and
 * Chrome before 115, refuse only the instance. So one is made here, as `engine.load` makes it, and kept for that call.
 */
export async function loadBinary(wanted?: Backend, mayBePlain = false): Promise<Binary> {
  let cause: unknown;
  for (const backend of wanted ? [wanted] : BACKENDS) {
    const complete = mayBePlain && backend === 'simd' ? LOADERS.simd : undefined;
    try {
      const instantiate = await (complete ? loadPlain : LOADERS[backend])();
      const spare = [instantiate()];
      return { backend, instantiate: () => spare.pop() ?? instantiate(), complete };
    } catch (error) {
      cause = error;
    }
  }
  throw new TilecastError('backend', `The ${wanted ?? 'js'} back end cannot run here: ${String(cause)}`);
}
