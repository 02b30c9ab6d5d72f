// Where a level lives: in a file behind `tilecast edit`, or in the browser alone.
import { formatLevel, type Level } from 'tilecast';
import { withFields } from '../model/records';
import { download, type ReadFile } from './media';
import {
  type Changed,
  CHANGED_ON_DISK,
  type LevelFile,
  type LevelQuery,
  type Neighbour,
  NO_FILE,
  type Written,
} from './protocol';

export interface Home {
  /** False when saving only downloads a copy. */
  hasFile: boolean;
  /** Without a name, the level that the editor was started on. */
  read(name?: string): Promise<LevelFile>;
  readImage: ReadFile;
  readSound: ReadFile;
  /** A level that this one leads to. Its paths start where this one's do. */
  readLevel?: (src: string) => Promise<Level>;
  neighbours?(): Promise<Neighbour[]>;
  /** Returns nothing if the file is no longer at `version`. */
  write(level: Level, version: string, name: string): Promise<Written | undefined>;
  /** Calls back whenever the file or its images may have changed, and when the server stops. */
  watch?(listener: (what: Changed | 'stopped') => void): void;
}

export function offerDownload(name: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const isOnWeb = (src: string): boolean => /^https?:/i.test(src);

export const NOT_RUNNING = '“tilecast edit” is no longer running. Start it again to save.';

export function serverHome(): Home {
  let from: string | undefined;

  async function ask(path: string, query: LevelQuery, init?: RequestInit): Promise<Response> {
    const search = new URLSearchParams(withFields(query, { from }) as Record<string, string>);
    const response = await fetch(`${path}?${search}`, init).catch(() => {
      throw new Error(NOT_RUNNING);
    });
    if (!response.ok && response.status !== CHANGED_ON_DISK) throw new Error(await response.text());
    return response;
  }

  return {
    hasFile: true,
    async read(file) {
      from ??= ((await (await ask('file', {})).json()) as LevelFile).place;
      return (await ask('file', { file })).json();
    },
    readImage: async (src) => (isOnWeb(src) ? download(src) : (await ask('image', { src })).blob()),
    readSound: async (src) => (isOnWeb(src) ? download(src) : (await ask('sound', { src })).blob()),
    readLevel: async (src) => (await ask('level', { src })).json(),
    neighbours: async () => (await ask('levels', {})).json(),
    async write(level, version, file) {
      const headers = { 'content-type': 'application/json', 'if-match': version };
      const response = await ask('file', { file }, { method: 'PUT', headers, body: JSON.stringify(level) });
      return response.ok ? response.json() : undefined;
    },
    watch(listener) {
      const changes = new EventSource('changes');
      changes.addEventListener('message', ({ data }) => listener(data));
      changes.addEventListener('error', () => listener('stopped'));
    },
  };
}

export const BROWSER: Home = {
  hasFile: false,
  read: async (name = 'untitled.json') => ({ name, place: location.pathname, version: NO_FILE, notes: [] }),
  readImage: (src) =>
    isOnWeb(src) ? download(src) : Promise.reject(new Error('drop an image of that name on the page')),
  readSound: (src) =>
    isOnWeb(src) ? download(src) : Promise.reject(new Error('it is not inside the level')),
  async write(level, _, name) {
    offerDownload(name, formatLevel(level));
    return { version: NO_FILE, textures: {}, sounds: {} };
  },
};
