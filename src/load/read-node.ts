// Reading in Node, which has a disk, and where no user is watching to stop a download.
import { TilecastError } from '../level/errors';
import type { LoadOptions } from './options';
import { objectionTo } from './reach';

const fs = process.getBuiltinModule('node:fs/promises');
const path = process.getBuiltinModule('node:path');
const { fileURLToPath, pathToFileURL } = process.getBuiltinModule('node:url');

const DEFAULT_TIMEOUT = 30;
/** The longest that a timer can wait, in milliseconds. */
const LONGEST_WAIT = 2 ** 31 - 1;

type Bytes = Uint8Array<ArrayBuffer>;

interface Reading {
  name: string;
  /** The level's own URL. */
  from: URL;
  options: LoadOptions;
  checkSize: (size: number) => void;
  download: (signal: AbortSignal) => Promise<Bytes>;
}

export async function readInNode(url: URL, reading: Reading): Promise<Bytes> {
  const { from, options, checkSize } = reading;
  const objection = objectionTo(url, from, options);
  if (objection) throw new Error(objection);
  if (url.protocol !== 'file:') return downloadInTime(reading);
  const stats = await fs.stat(url).catch(async (error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? new Error(await whyMissing(url, reading)) : error;
  });
  if (!stats.isFile()) throw new Error('it is not a file');
  checkSize(stats.size);
  return fs.readFile(url, { signal: options.signal });
}

/** The names in a folder, or none if the level at `from` may not read there. */
export async function listInNode(folder: URL, from: URL, options: LoadOptions): Promise<string[]> {
  return objectionTo(folder, from, options)
    ? []
    : (await fs.readdir(folder).catch((): string[] => [])).toSorted();
}

async function downloadInTime({ name, options, download }: Reading): Promise<Bytes> {
  const { signal, timeout = DEFAULT_TIMEOUT } = options;
  if (!(timeout > 0)) throw new TilecastError('argument', 'options: timeout: expected seconds, more than 0.');
  const deadline = AbortSignal.timeout(Math.min(Math.ceil(timeout * 1000), LONGEST_WAIT));
  try {
    return await download(signal ? AbortSignal.any([signal, deadline]) : deadline);
  } catch (error) {
    if (!deadline.aborted) throw error;
    const remedy = 'To wait longer, give the option timeout (--timeout)';
    throw new TilecastError(
      'limit',
      `${name}: the download passed the time limit of ${timeout} s. ${remedy}.`,
    );
  }
}

/** A level made on Windows or macOS may spell a name in another letter case than its file has. */
export async function whyMissing(
  url: URL,
  { from, options }: Pick<Reading, 'from' | 'options'>,
): Promise<string> {
  const wanted = fileURLToPath(url);
  let found = path.parse(wanted).root;
  const differing: string[] = [];
  for (const step of wanted.slice(found.length).split(path.sep)) {
    const isThere = await fs.stat(path.join(found, step)).catch(() => false);
    const names = isThere ? [step] : await fs.readdir(found).catch((): string[] => []);
    const name = names.find((other) => other.toLowerCase() === step.toLowerCase());
    if (name === undefined) return 'there is no such file';
    if (name !== step || differing.length > 0) differing.push(name);
    found = path.join(found, name);
  }
  const isWithinReach = url.href === from.href || !objectionTo(pathToFileURL(found), from, options);
  if (!isWithinReach || differing.length === 0) return 'there is no such file';
  return `there is no such file, but "${differing.join('/')}" differs only in letter case. Make the names match`;
}
