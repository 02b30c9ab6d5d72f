// A level's sounds, loaded and decoded.
import { filler } from '../level/declare';
import { didYouMean, TilecastError } from '../level/errors';
import { soundFields } from '../level/fields/sound';
import type { LoadedLevel, SoundSpec } from '../level/types';
import { Files, levelFiles } from '../load/files';
import { locate, resolve } from '../load/locate';

export interface Clip extends Required<SoundSpec> {
  /** Absent until it has loaded. */
  buffer?: AudioBuffer;
  isBroken?: boolean;
}

/** Most devices play at this rate, and so need not resample. */
const SAMPLE_RATE = 48_000;

const withDefaults = filler(soundFields);

export class SoundBank {
  readonly ready: Promise<void>;
  private readonly clips = new Map<string, Clip>();
  private readonly unknown = new Set<string>();
  private readonly loading = new AbortController();
  private readonly subject: string;

  constructor(
    level: LoadedLevel | undefined,
    private readonly report: (error: TilecastError) => void,
    onLoad: () => void,
  ) {
    const { url, options } = levelFiles.get(level?.source as object) ?? { url: locate('./'), options: {} };
    const files = new Files(url, { ...options, signal: this.loading.signal });
    const file = level?.source?.file;
    this.subject = !file || file.startsWith('data:') ? 'level' : file;
    const buffers = new Map<string, Promise<AudioBuffer>>();
    const loads = Object.entries(level?.sounds ?? {}).map(async ([name, sound]) => {
      const clip: Clip = withDefaults(typeof sound === 'string' ? { src: sound } : sound);
      this.clips.set(name, clip);
      if (!buffers.has(clip.src)) buffers.set(clip.src, decode(files, clip.src));
      try {
        clip.buffer = await buffers.get(clip.src);
      } catch (error) {
        clip.isBroken = true;
        return this.complain(`sounds[${JSON.stringify(name)}]: ${(error as Error).message}`);
      }
      if (!this.loading.signal.aborted) onLoad();
    });
    this.ready = Promise.allSettled(loads).then(() => {});
  }

  /** The empty name stands for silence. */
  get(name: string | undefined): Clip | undefined {
    const clip = this.clips.get(name!);
    if (clip || !name || this.unknown.has(name)) return clip;
    this.unknown.add(name);
    const advice = didYouMean(name, [...this.clips.keys()]) || ' Add it to "sounds".';
    this.complain(`no sound is named ${JSON.stringify(name)}.${advice}`);
    return undefined;
  }

  /** Gives up the downloads that are under way. */
  close(): void {
    this.loading.abort();
  }

  private complain(message: string): void {
    if (!this.loading.signal.aborted) this.report(new TilecastError('sound', `${this.subject}: ${message}`));
  }
}

async function decode(files: Files, src: string): Promise<AudioBuffer> {
  const name = src.startsWith('data:') ? 'the embedded sound' : src;
  const bytes = await files.bytes(resolve(src, files.url), name);
  try {
    // An offline context needs no gesture from the visitor. Decoding empties the buffer, so it gets a copy.
    return await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes.slice().buffer);
  } catch {
    throw new Error(
      `${name}: cannot be decoded: it is damaged, or not a sound that plays here. Use WAV or MP3.`,
    );
  }
}
