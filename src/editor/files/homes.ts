// Where a level lives: in a file behind `tilecast edit`, or in the browser alone.
import { formatLevel, type Level } from 'tilecast';
import { download, type ReadImage } from './images';
import { type Changed, CHANGED_ON_DISK, imagePath, type LevelFile, NO_FILE } from './protocol';

export interface Home {
  /** False when saving only downloads a copy. */
  hasFile: boolean;
  read(): Promise<LevelFile>;
  readImage: ReadImage;
  /** Returns the new version, or nothing if the file is no longer at `version`. */
  write(level: Level, version: string, name: string): Promise<string | undefined>;
  /** Calls back whenever the file or its images may have changed. */
  watch?(listener: (what: Changed) => void): void;
}

export function offerDownload(name: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const isOnWeb = (src: string): boolean => /^https?:/i.test(src);

async function ask(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(path, init).catch(() => {
    throw new Error(
      '“tilecast edit” is no longer running. Start it again; your work is kept in this browser.',
    );
  });
  if (!response.ok && response.status !== CHANGED_ON_DISK) throw new Error(await response.text());
  return response;
}

export const SERVER: Home = {
  hasFile: true,
  read: async () => (await ask('file')).json(),
  readImage: async (src) => (isOnWeb(src) ? download(src) : (await ask(imagePath(src))).blob()),
  async write(level, version) {
    const headers = { 'content-type': 'application/json', 'if-match': version };
    const response = await ask('file', { method: 'PUT', headers, body: JSON.stringify(level) });
    return response.ok ? response.headers.get('etag')! : undefined;
  },
  watch: (listener) => new EventSource('changes').addEventListener('message', ({ data }) => listener(data)),
};

export const BROWSER: Home = {
  hasFile: false,
  read: async () => ({ name: 'untitled.json', place: location.pathname, version: NO_FILE, notes: [] }),
  readImage: (src) =>
    isOnWeb(src) ? download(src) : Promise.reject(new Error('drop an image of that name on the page')),
  async write(level, _, name) {
    offerDownload(name, formatLevel(level));
    return NO_FILE;
  },
};
