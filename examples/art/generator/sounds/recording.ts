// oxlint-disable-next-line import/default -- Node loads the package's CommonJS build
import wavefile from 'wavefile';
import { Random } from '../paint/random.ts';
import { RATE, type Signal } from './signals.ts';

export interface Sound {
  seconds: number;
  compose: (track: Track) => void;
  /** What runs past the end comes back at the start, so that it repeats without a seam. */
  loop?: boolean;
  /** The share of echo from a room. */
  reverb?: number;
  /** Every file is as loud as it can be, and these go in its entry of the table. */
  volume?: number;
  range?: number;
  vary?: number;
}

export type Sounds = Record<string, Sound>;

export interface Recording {
  samples: Int16Array;
  spec: { src: string } & Pick<Sound, 'volume' | 'range' | 'vary'>;
}

const FADE = 0.02 * RATE;
const ECHO_DELAYS = [479, 593, 691, 827, 1009];

export class Track {
  readonly samples: Float64Array;

  constructor(
    readonly seconds: number,
    readonly loop: boolean,
    readonly random: Random,
  ) {
    this.samples = new Float64Array(Math.round(seconds * RATE));
  }

  /** Mixes a signal in from `start`, and fades its last moment so that it never ends in a click. */
  add(signal: Signal, start = 0, seconds = this.seconds - start): void {
    const { samples } = this;
    const first = Math.round(start * RATE);
    const count = Math.min(Math.round(seconds * RATE), this.loop ? Infinity : samples.length - first);
    for (let index = 0; index < count; index++) {
      samples[(first + index) % samples.length] +=
        signal(index / RATE) * Math.min(1, (count - 1 - index) / FADE);
    }
  }

  /** Fills a loop with a signal that has a whole number of cycles in it. */
  cycle(signal: Signal): void {
    for (let index = 0; index < this.samples.length; index++) this.samples[index] += signal(index / RATE);
  }

  /** Fills a loop with a signal that does not repeat, such as noise, by fading its end across its start. */
  bed(signal: Signal): void {
    const overlap = 0.3;
    const level = (time: number): number =>
      Math.sqrt(Math.min(1, time / overlap, (this.seconds + overlap - time) / overlap));
    this.add((time) => signal(time) * level(time), 0, this.seconds + overlap);
  }

  /** Damped comb filters. A loop goes through them twice, so that its start has the echo of its end. */
  reverberate(share: number): void {
    const dry = this.samples.slice();
    const { length } = dry;
    const lead = this.loop ? length : 0;
    for (const delay of ECHO_DELAYS) {
      const line = new Float64Array(delay);
      let damped = 0;
      for (let index = 0; index < lead + length; index++) {
        damped += (line[index % delay] - damped) * 0.5;
        line[index % delay] = dry[index % length] + damped * 0.72;
        const tail = this.loop ? 1 : Math.min(1, (length - 1 - index) / (length / 4));
        if (index >= lead) this.samples[index - lead] += (damped * share * tail) / ECHO_DELAYS.length;
      }
    }
  }
}

export function record(
  name: string,
  { seconds, compose, loop = false, reverb, ...levels }: Sound,
): Recording {
  const track = new Track(seconds, loop, new Random(name));
  compose(track);
  if (reverb) track.reverberate(reverb);
  const peak = track.samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const samples = Int16Array.from(track.samples, (sample) => Math.round((sample / peak) * 29000));
  return { samples, spec: { src: `sounds/${name}.wav`, ...levels } };
}

/** μ-law takes a byte for each sample, and has far less hiss in quiet passages than 8-bit PCM. */
export function encodeWav({ samples }: Recording): Uint8Array {
  const file = new wavefile.WaveFile();
  file.fromScratch(1, RATE, '16', samples);
  file.toMuLaw();
  return file.toBuffer();
}
