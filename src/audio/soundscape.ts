import type { Engine } from '../engine';
import { between, coordinate, flag, object, optional, partOf, share } from '../level/declare';
import { TilecastError } from '../level/errors';
import { validate } from '../level/validate';
import type { AudioOptions, ContextOptions, Playback, PlayOptions, Soundscape } from './api';
import { SoundBank } from './bank';
import { Loops, playEvents } from './cues';
import { Mixer } from './mixer';
import type { VoiceOptions } from './voice';

/** Seconds of play between following the listener, and between the dearer looks at things and walls. */
const [MIX_PERIOD, SURVEY_PERIOD] = [1 / 40, 1 / 5];

const SILENCE: Playback = { playing: false, stop() {} };

const playSchema = object({
  at: optional(partOf({ x: coordinate, y: coordinate, z: optional(coordinate) })),
  volume: optional(between(0, 16)),
  rate: optional(between(1 / 16, 16)),
  loop: optional(flag),
});

/** Plays the sounds of an engine's level. For a view, `attachAudio` also decides when it should be heard. */
export function createAudio(engine: Engine, options: ContextOptions = {}): Soundscape {
  const audio = new LevelSoundscape(engine, options);
  audio.start(options.context);
  return audio;
}

export class LevelSoundscape implements Soundscape {
  /** Hears when `muted` is set, and when it is destroyed. */
  onChange = (): void => {};
  isDestroyed = false;
  readonly mixer: Mixer;
  /** The context, if it was made here. */
  ownContext: AudioContext | undefined;
  private bank: SoundBank;
  private readonly loops: Loops;
  private readonly stops: (() => void)[];
  private readonly settings = { volume: 1, muted: false };
  private sinceMix = 0;
  private sinceSurvey = 0;

  constructor(
    private readonly engine: Engine,
    private readonly options: AudioOptions,
  ) {
    if (typeof engine?.castRay !== 'function') {
      throw new TilecastError('argument', 'Give createAudio an engine, and attachAudio a view.');
    }
    const play = this.cue.bind(this);
    this.mixer = new Mixer(engine);
    this.loops = new Loops(engine, play);
    this.bank = this.openBank();
    const surveySoon = (): void => void (this.sinceSurvey = Infinity);
    this.stops = [
      ...playEvents(engine, play),
      engine.on('step', ({ seconds }) => this.step(seconds)),
      engine.on('switch', surveySoon),
      engine.on('teleport', surveySoon),
      engine.on('load', () => {
        this.mixer.stopAll();
        this.bank.close();
        this.bank = this.openBank();
      }),
      engine.on('restore', () => {
        // Ambience and music play on. All else belonged to the moment that was left.
        this.mixer.stopAll(({ options }) => !!options.at || !options.fade);
        this.update();
      }),
    ];
  }

  get context(): BaseAudioContext | undefined {
    return this.mixer.context;
  }

  get ready(): Promise<void> {
    return this.bank.ready;
  }

  get volume(): number {
    return this.settings.volume;
  }

  set volume(volume: number) {
    this.configure({ volume: validate(share, volume, 'volume') });
  }

  get muted(): boolean {
    return this.settings.muted;
  }

  set muted(muted: boolean) {
    this.configure({ muted: !!muted });
    this.onChange();
  }

  start(context: BaseAudioContext = (this.ownContext = new AudioContext())): void {
    this.mixer.connect(context);
    this.update();
  }

  play(name: string, options: PlayOptions = {}): Playback {
    if (typeof name !== 'string') throw new TilecastError('argument', 'play: expected the name of a sound.');
    validate(playSchema, options, 'play');
    const playback = this.cue(name, { ...options });
    if (options.loop && playback.playing) this.mixer.mix();
    return playback;
  }

  update(): void {
    if (this.isDestroyed || !this.engine.level) return;
    this.sinceSurvey = this.sinceMix = 0;
    if (this.engine.level.sounds) this.loops.update();
    this.mixer.forgetWalls();
    this.mixer.mix();
  }

  destroy(): void {
    if (this.isDestroyed) return;
    this.isDestroyed = true;
    for (const stop of this.stops) stop();
    this.bank.close();
    this.mixer.disconnect();
    this.onChange();
    void this.ownContext?.close();
  }

  private cue(name: string | undefined, options: VoiceOptions = {}): Playback {
    const clip = !this.isDestroyed && this.engine.level && this.bank.get(name);
    return clip && !clip.isBroken ? this.mixer.play(clip, options) : SILENCE;
  }

  private step(seconds: number): void {
    if (!this.mixer.isLive) return;
    if ((this.sinceSurvey += seconds) >= SURVEY_PERIOD) return this.update();
    if ((this.sinceMix += seconds) < MIX_PERIOD) return;
    this.sinceMix = 0;
    this.mixer.mix();
  }

  private openBank(): SoundBank {
    const { onError = ({ message }) => console.warn(message) } = this.options;
    return new SoundBank(this.engine.level, onError, () => this.update());
  }

  private configure(changes: Partial<typeof this.settings>): void {
    const { volume, muted } = Object.assign(this.settings, changes);
    this.mixer.setLevel(muted ? 0 : volume);
  }
}
