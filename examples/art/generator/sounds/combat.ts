// Weapons, and the fiend's voice.
import { TURN } from '../paint/maths.ts';
import { tap } from './foley.ts';
import type { Sound, Sounds, Track } from './recording.ts';
import {
  SAWTOOTH,
  curve,
  decay,
  filter,
  formants,
  noise,
  overdriven,
  sum,
  times,
  tone,
  type Signal,
} from './signals.ts';

/** Noise that darkens as it dies, over a falling thump. `life` sets the size. */
function blast(track: Track, life: number): void {
  const roar = filter('low', (time) => 180 + 6000 * Math.exp(-time / (life * 0.55)), noise(track.random));
  const thump = tone((time) => 42 + 130 * Math.exp(-time / 0.035));
  const both = sum(times(roar, decay(life * 1.4), 2.2), times(thump, decay(life), 0.7));
  track.add(filter('high', 25, overdriven(both, 1.8)));
}

function explosion(track: Track): void {
  const { random } = track;
  blast(track, 0.3);
  for (let piece = 0; piece < 26; piece++) {
    const start = random.between(0.25, 1.3);
    track.add(tap(track, random.between(700, 3500), 0.012, (1.4 - start) * 0.3), start, 0.1);
  }
}

function rocket(track: Track): void {
  blast(track, 0.035);
  const jet = filter('band', curve([0, 500], [0.12, 2600], [0.9, 600]), noise(track.random), 1.4);
  track.add(times(jet, decay(0.3, 0.06), 3));
}

/** A rough throat: a buzz at `pitch` with a rattle and breath, through a mouth that opens by `mouth`. */
function growl(seconds: number, pitch: Signal, mouth: Signal, rattle: number): Sound {
  const compose = (track: Track): void => {
    const jitter = filter('low', 40, noise(track.random));
    const cords = tone((time) => pitch(time) * (1 + jitter(time) * 1.2), SAWTOOTH);
    const breath = times(noise(track.random), 0.7);
    const rough = times(sum(cords, breath), (time) => 0.65 + 0.35 * Math.sin(time * rattle * TURN));
    const voice = formants(
      rough,
      [(time) => 300 + mouth(time) * 450, 1],
      [(time) => 700 + mouth(time) * 550, 0.8],
      [2400, 0.4],
    );
    track.add(
      times(
        filter('high', 50, overdriven(voice, 3)),
        curve([0, 0], [0.04, 1], [seconds * 0.5, 0.8], [seconds * 0.88, 0]),
      ),
    );
  };
  return { seconds, compose, reverb: 0.5, volume: 0.7, vary: 0.08 };
}

export const COMBAT: Sounds = {
  shot: {
    seconds: 0.6,
    compose: (track) => blast(track, 0.06),
    reverb: 0.7,
    volume: 0.8,
    range: 40,
    vary: 0.04,
  },
  rocket: { seconds: 0.9, compose: rocket, reverb: 0.3, volume: 0.8, range: 30 },
  explosion: { seconds: 1.7, compose: explosion, reverb: 0.6, range: 50, vary: 0.1 },
  'fiend-alert': growl(0.9, curve([0, 62], [0.3, 118], [0.8, 78]), curve([0, 0], [0.3, 1], [0.8, 0.4]), 31),
  'fiend-attack': growl(0.45, curve([0, 150], [0.4, 88]), curve([0, 1.4], [0.4, 0.6]), 47),
  'fiend-pain': growl(0.35, curve([0, 170], [0.07, 260], [0.3, 140]), curve([0, 1.1], [0.3, 0.3]), 58),
  'fiend-death': growl(
    1.3,
    curve([0, 190], [0.15, 215], [0.7, 85], [1.2, 36]),
    curve([0, 1.2], [1.1, 0]),
    23,
  ),
};
