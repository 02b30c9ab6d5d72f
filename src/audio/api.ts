// What a game sees of sound.
import type { Thing } from '../engine';
import type { TilecastError } from '../level/errors';
import type { Point } from '../level/types';

/** A thing, which the sound follows, or a point. `z` is absolute; default 0.5 above the ground's floor. */
export type Emitter = Thing | (Point & { z?: number });

export interface PlayOptions {
  /** Where it comes from. By default it has no place, and nothing muffles it. */
  at?: Emitter;
  /** Multiplies the sound's own volume. Default 1. */
  volume?: number;
  /** Its speed, and so its pitch. Default 1. */
  rate?: number;
  /** Repeats until it is stopped, its thing is removed, or the engine loads or restores. Default false. */
  loop?: boolean;
}

export interface Playback {
  /** False once it has ended or been stopped, and when it could not start. */
  readonly playing: boolean;
  stop(): void;
}

export interface AudioOptions {
  /** Hears of each sound that is missing or broken, once. By default it goes to `console.warn`. */
  onError?: (error: TilecastError) => void;
}

export interface ContextOptions extends AudioOptions {
  /** Where to play, which may be an `OfflineAudioContext`. Default: a new `AudioContext`. */
  context?: BaseAudioContext;
}

/** The sounds of whatever level an engine has loaded, as its camera hears them. */
export interface Soundscape {
  /** From 0 to 1. Default 1. */
  volume: number;
  muted: boolean;
  /** A view has none until the visitor enters it. */
  readonly context: BaseAudioContext | undefined;
  /** Resolves when each sound of the current level has been loaded or reported. It never rejects. */
  readonly ready: Promise<void>;
  /** Plays one of the level's `sounds`. */
  play(name: string, options?: PlayOptions): Playback;
  /** Catches up with the world at once. The engine's steps do this by themselves. */
  update(): void;
  /** Stops every sound, and closes the context unless it was given. */
  destroy(): void;
}
