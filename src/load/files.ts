import { fromBase64 } from '../level/from-base64';
import { TilecastError } from '../level/errors';
import { LIMITS } from '../level/limits';
import { nodeProcess } from './node-process';
import type { LoadOptions } from './options';

export type Bytes = Uint8Array<ArrayBuffer>;

/** What read each loaded level, by its `source`, for the files that it needs later. */
export const levelFiles = new WeakMap<object, Files>();

/** Reads the files of one level. Each call takes the `name` that its errors start with. */
export class Files {
  constructor(
    /** The level's own URL, where its paths start. It follows a redirect. */
    public url: URL,
    readonly options: LoadOptions,
  ) {}

  async bytes(url: URL, name: string): Promise<Bytes> {
    try {
      this.options.signal?.throwIfAborted();
      const bytes = await this.read(url, name);
      checkFileSize(name, bytes.length);
      return bytes;
    } catch (error) {
      this.options.signal?.throwIfAborted();
      if (error instanceof TilecastError) throw error;
      const { message, cause } = Object(error) as Error;
      const reason = (cause as Error)?.message ?? message ?? error;
      throw new TilecastError('file', `${name}: cannot be read: ${reason}.`);
    }
  }

  private async read(url: URL, name: string): Promise<Bytes> {
    const { options } = this;
    // Not through fetch, which a Content Security Policy may forbid.
    if (url.protocol === 'data:') return dataBytes(url.href);
    const supplied = await options.read?.(url);
    if (supplied) return new Uint8Array(supplied as ArrayBuffer);
    const checkSize = (size: number): void => checkFileSize(name, size);
    const download = async (signal?: AbortSignal): Promise<Bytes> => {
      const response = await fetch(url, { signal });
      if (!response.ok) throw new Error(`HTTP ${response.status} from ${url.href}`);
      if (url === this.url && response.redirected) this.url = new URL(response.url);
      checkSize(Number(response.headers.get('content-length')));
      return collect(response.body, checkSize);
    };
    if (!nodeProcess) return download(options.signal);
    const { readInNode } = await import('./read-node');
    return readInNode(url, { name, from: this.url, options, checkSize, download });
  }
}

/** Undefined for bytes that are not text in this encoding. */
export function decoded(bytes: Bytes, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function checkFileSize(name: string, size: number): void {
  if (size <= LIMITS.fileBytes) return;
  throw new TilecastError('limit', `${name}: this is larger than the limit of ${LIMITS.fileBytes >> 20} MB.`);
}

/** All of a stream. `check` hears the size so far, and throws to stop it. */
export async function collect(
  stream: ReadableStream<Bytes> | null,
  check: (size: number) => void,
): Promise<Bytes> {
  const chunks: Bytes[] = [];
  let size = 0;
  const write = (chunk: Bytes): void => {
    check((size += chunk.length));
    chunks.push(chunk);
  };
  await stream?.pipeTo(new WritableStream({ write }));
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

function dataBytes(href: string): Bytes {
  const comma = href.indexOf(',');
  const body = href
    .slice(comma + 1)
    .replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  return fromBase64(/;base64$/i.test(href.slice(0, comma)) ? body : btoa(body));
}
