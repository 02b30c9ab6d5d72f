// All the voices, and which of them are heard.
import type { Engine } from '../engine';
import { Acoustics } from './acoustics';
import type { Clip } from './bank';
import { isRemoved, sourceOf } from './places';
import { GLIDE, Voice, type VoiceOptions } from './voice';

/** Past this many at once, the quietest give way. */
const MOST_VOICES = 32;

export class Mixer {
  /** False while nobody listens. A sound that plays once is then skipped, rather than kept for later. */
  isLive = true;
  private master: GainNode | undefined;
  private level = 1;
  private voices: Voice[] = [];
  private readonly acoustics: Acoustics;

  constructor(private readonly engine: Engine) {
    this.acoustics = new Acoustics(engine);
  }

  get context(): BaseAudioContext | undefined {
    return this.master?.context;
  }

  connect(context: BaseAudioContext): void {
    // A limiter, so that many sounds at once do not clip.
    const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20, attack: 0.002 });
    this.master = new GainNode(context, { gain: this.level });
    this.master.connect(limiter).connect(context.destination);
  }

  disconnect(): void {
    this.stopAll();
    this.master?.disconnect();
    this.master = undefined;
  }

  setLevel(level: number): void {
    this.level = level;
    this.master?.gain.setTargetAtTime(level, this.master.context.currentTime, GLIDE / 3);
  }

  /** A loop starts at the next `mix`, and any other sound at once. */
  play(clip: Clip, options: VoiceOptions): Voice {
    const voice = new Voice(clip, options);
    if (options.at) voice.source = sourceOf(this.engine, options.at);
    if (!options.loop) {
      voice.measure(this.engine.camera);
      const rivals = this.voices.filter((other) => other.playing && other.loudness >= voice.loudness);
      if (this.isLive && rivals.length < MOST_VOICES) this.sound(voice);
      else voice.stop();
    }
    if (voice.playing) this.voices.push(voice);
    return voice;
  }

  stopAll(shouldStop: (voice: Voice) => boolean = () => true): void {
    for (const voice of this.voices) if (shouldStop(voice)) voice.stop();
  }

  /** Has the next `mix` look again at what stands in each sound's way. */
  forgetWalls(): void {
    this.acoustics.forget();
    for (const voice of this.voices) voice.muffling = undefined;
  }

  /** Follows the listener and the sources. */
  mix(): void {
    const { engine } = this;
    this.stopAll(({ options, clip }) => !!clip.isBroken || (!!options.loop && isRemoved(options.at)));
    this.voices = this.voices.filter((voice) => voice.playing);
    if (!this.isLive) return;
    for (const voice of this.voices) {
      const { at } = voice.options;
      if (at && !isRemoved(at)) voice.source = sourceOf(engine, at);
      voice.measure(engine.camera);
    }
    this.voices.sort((one, other) => other.loudness - one.loudness);
    this.voices.forEach((voice, rank) => (rank < MOST_VOICES ? this.sound(voice) : voice.silence()));
  }

  private sound(voice: Voice): void {
    if (!this.master || !voice.clip.buffer || voice.loudness === 0) return voice.silence();
    voice.muffling ??= voice.source && this.acoustics.muffling(voice.source);
    voice.sound(this.master, this.engine.camera);
  }
}
