// One sound that is playing: source → low-pass filter → gain → stereo panner.
import type { Camera } from '../engine';
import type { Source } from './acoustics';
import type { Playback, PlayOptions } from './api';
import type { Clip } from './bank';

/** In hertz: what is left of a sound that is shut away, and of one that is in plain sight. */
const [MUFFLED_CUTOFF, OPEN_CUTOFF] = [450, 20_000];
const MUFFLED_GAIN = 0.4;
/** The head dulls what is behind it, which tells back from front. */
const HEAD_SHADOW = 0.25;
/** Both ears hear something of every sound. */
const WIDEST_PAN = 0.8;
/** Seconds. Changes are smoothed over this, so that they make no clicks. */
export const GLIDE = 0.03;

interface Nodes {
  player: AudioBufferSourceNode;
  filter: BiquadFilterNode;
  amplifier: GainNode;
  panner: StereoPannerNode;
}

export interface VoiceOptions extends PlayOptions {
  /** The time constant of its fade in and out, in seconds. */
  fade?: number;
  /** Joins a loop as if it had been playing all along. */
  isOngoing?: boolean;
}

/** A loop that cannot be heard has no nodes, and gets them again when it can. */
export class Voice implements Playback {
  playing = true;
  /** Where it last was. */
  source: Source | undefined;
  /** From 0, in plain sight, to 1. */
  muffling: number | undefined;
  /** What distance leaves of its volume. */
  loudness = 0;
  private nodes: Nodes | undefined;

  constructor(
    readonly clip: Clip,
    readonly options: VoiceOptions,
  ) {}

  /** Falls off as the inverse of the distance, and is brought to 0 at the clip's range. */
  measure(listener: Camera): void {
    const { source, clip } = this;
    const far = source ? distance(listener, source) / clip.range : 0;
    this.loudness = (clip.volume * (this.options.volume ?? 1) * Math.max(0, 1 - far)) / (1 + 4 * far);
  }

  /** Starts it if need be, and sets it as the listener would hear it. */
  sound(output: AudioNode, listener: Camera): void {
    const { context } = output;
    const isNew = !this.nodes;
    const { filter, amplifier, panner } = (this.nodes ??= this.connect(output));
    const { muffling = 0, source, options } = this;
    const [right, ahead] = source ? bearing(listener, source) : [0, 0];
    const dullness = Math.max(muffling, -ahead * HEAD_SHADOW);
    const cutoff = OPEN_CUTOFF * (MUFFLED_CUTOFF / OPEN_CUTOFF) ** dullness;
    const set = (parameter: AudioParam, value: number, glide: number): void => {
      if (glide) parameter.setTargetAtTime(value, context.currentTime, glide);
      else parameter.value = value;
    };
    const glide = isNew ? 0 : GLIDE;
    set(filter.frequency, Math.min(cutoff, context.sampleRate / 2), glide * 3);
    set(panner.pan, right * WIDEST_PAN, glide);
    set(amplifier.gain, this.loudness * MUFFLED_GAIN ** muffling, options.fade ?? glide * 2);
  }

  /** Fades it out. A loop may sound again. */
  silence(): void {
    const { nodes, options } = this;
    this.nodes = undefined;
    this.playing &&= !!options.loop;
    if (!nodes) return;
    const { currentTime } = nodes.player.context;
    const fade = options.fade ?? GLIDE / 3;
    nodes.amplifier.gain.setTargetAtTime(0, currentTime, fade);
    nodes.player.stop(currentTime + fade * 6);
  }

  stop(): void {
    this.playing = false;
    this.silence();
  }

  private connect(output: AudioNode): Nodes {
    const { context } = output;
    const { buffer, vary } = this.clip;
    const { loop = false, rate = 1, isOngoing } = this.options;
    const playbackRate = rate * (loop ? 1 : (1 + vary) ** (2 * Math.random() - 1));
    const player = new AudioBufferSourceNode(context, { buffer, loop, playbackRate });
    // For a low-pass filter Q is in decibels, and this much has no resonant peak.
    const filter = new BiquadFilterNode(context, { Q: -3 });
    const amplifier = new GainNode(context, { gain: 0 });
    const panner = new StereoPannerNode(context);
    player.connect(filter).connect(amplifier).connect(panner).connect(output);
    player.onended = () => {
      this.playing &&= loop;
      panner.disconnect();
    };
    player.start(0, isOngoing ? context.currentTime % buffer!.duration : 0);
    return { player, filter, amplifier, panner };
  }
}

function distance(listener: Camera, { x, y, z }: Source): number {
  return Math.hypot(x - listener.x, y - listener.y, z - listener.z);
}

/** The direction of a source, from -1 to 1 on each axis. One overhead or very near is in the middle. */
function bearing(listener: Camera, source: Source): [right: number, ahead: number] {
  const length = Math.max(distance(listener, source), 1);
  const [east, south] = [(source.x - listener.x) / length, (source.y - listener.y) / length];
  const angle = (listener.angle * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [south * cos - east * sin, east * cos + south * sin];
}
