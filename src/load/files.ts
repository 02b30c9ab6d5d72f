import { fromBase64 } from '../level/base64';
import { TilecastError } from '../level/errors';
import { LIMITS } from '../level/limits';
import { nodeProcess, objectionTo } from './locate';
import type { LoadOptions } from './options';

export type Bytes = Uint8Array<ArrayBuffer>;

/** Reads the files of one level. Each call takes the `name` that its errors start with. */
export class Files {
  constructor(
    /** The level's own URL, where its paths start. It follows a redirect. */
    public url: URL,
    private readonly options: LoadOptions,
  ) {}

  async text(url: URL, name: string): Promise<string> {
    const bytes = await this.bytes(url, name);
    try {
      return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    } catch {
      throw new TilecastError(
        'file',
        `${name}: this is not UTF-8 text. If it is UTF-16 or ANSI, save it as UTF-8.`,
      );
    }
  }

  async bytes(url: URL, name: string): Promise<Bytes> {
    try {
      this.options.signal?.throwIfAborted();
      const bytes = await this.read(url, name);
      checkFileSize(name, bytes.length);
      return bytes;
    } catch (error) {
      this.options.signal?.throwIfAborted();
      if (error instanceof TilecastError) throw error;
      const { code, message, cause } = Object(error) as NodeJS.ErrnoException;
      const reason =
        code === 'ENOENT' ? 'there is no such file' : ((cause as Error)?.message ?? message ?? error);
      throw new TilecastError('file', `${name}: cannot be read: ${reason}.`);
    }
  }

  private async read(url: URL, name: string): Promise<Bytes> {
    const { read, signal } = this.options;
    // Not through fetch, which a Content Security Policy may forbid.
    if (url.protocol === 'data:') return dataBytes(url.href);
    const supplied = await read?.(url);
    if (supplied) return new Uint8Array(supplied as ArrayBuffer);
    const fs = url.protocol === 'file:' && nodeProcess()?.getBuiltinModule('node:fs/promises');
    if (fs) {
      const objection = objectionTo(url, this.url);
      if (objection) throw new Error(objection);
      const stats = await fs.stat(url);
      if (!stats.isFile()) throw new Error('it is not a file');
      checkFileSize(name, stats.size);
      return fs.readFile(url, { signal });
    }
    const response = await fetch(url, { signal });
    if (!response.ok) throw new Error(`HTTP ${response.status} from ${url.href}`);
    if (url === this.url && response.redirected) this.url = new URL(response.url);
    checkFileSize(name, Number(response.headers.get('content-length')));
    return collect(response.body, (size) => checkFileSize(name, size));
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
