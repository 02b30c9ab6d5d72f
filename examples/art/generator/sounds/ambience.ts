// Loops that fill a place.
import { TURN, steps } from '../paint/maths.ts';
import { tap } from './foley.ts';
import type { Sounds, Track } from './recording.ts';
import { SAWTOOTH, curve, decay, filter, noise, ring, sum, times, tone } from './signals.ts';

/** A hiss of far drops, with many near ones that can be told apart. */
function rain(track: Track): void {
  const { random, seconds } = track;
  track.bed(times(filter('band', 2600, noise(random), 0.35), 0.35));
  track.bed(times(filter('low', 400, noise(random)), 0.5));
  for (let drop = 0; drop < seconds * 160; drop++) {
    const strength = random.between(0, 1) ** 4 * 1.4;
    track.add(tap(track, random.between(1200, 6000), 0.003, strength), random.between(0, seconds), 0.04);
  }
  for (let drip = 0; drip < seconds * 5; drip++) {
    const pitch = random.between(900, 2200);
    const plink = times(
      tone(curve([0, pitch], [0.04, pitch * 1.5])),
      decay(0.012),
      random.between(0.03, 0.14),
    );
    track.add(plink, random.between(0, seconds), 0.08);
  }
}

/** The rumble of traffic, two cars that pass on a wet road, and a far horn. */
function city(track: Track): void {
  const { random } = track;
  track.bed(times(filter('band', 110, noise(random)), 2));
  track.bed(times(filter('band', 600, noise(random), 0.5), 0.2));
  for (const [start, strength] of [
    [0.3, 0.7],
    [3.9, 0.4],
  ]) {
    const tyres = filter('band', curve([0, 700], [1.8, 1500], [3.6, 500]), noise(random));
    const engine = times(tone(curve([1.3, 82], [2.3, 66]), [1, 0.7, 0.4, 0.2]), 0.15);
    track.add(
      times(sum(tyres, engine), (time) => Math.sin((time / 3.6) * Math.PI) ** 4, strength),
      start,
      3.6,
    );
  }
  const horn = filter('low', 900, sum(tone(349, SAWTOOTH), tone(440, SAWTOOTH)));
  track.add(times(horn, decay(1, 0.04), 0.035), 3.6, 0.45);
}

/** An electric bell, whose hammer strikes twenty times a second. */
function alarm(track: Track): void {
  for (const start of steps(0, 1, 0.05)) {
    const strike = sum(ring([820, 1337, 2210, 3190, 4420], 0.22), tap(track, 3500, 0.004, 2));
    track.add(times(strike, track.random.between(0.75, 1)), start, 0.8);
  }
}

function neon(track: Track): void {
  track.cycle(
    tone(
      100,
      SAWTOOTH.map((strength, index) => strength * (index % 2 ? 0.35 : 1)),
    ),
  );
  const arcing = (time: number): number => Math.sin(time * 50 * TURN) ** 16;
  track.cycle(times(filter('high', 3000, noise(track.random)), arcing, 0.3));
}

export const AMBIENCE: Sounds = {
  rain: { seconds: 4, compose: rain, loop: true, volume: 0.4 },
  city: { seconds: 7, compose: city, loop: true, reverb: 0.8, volume: 0.35 },
  alarm: { seconds: 1, compose: alarm, loop: true, reverb: 0.4, volume: 0.6, range: 40 },
  neon: { seconds: 0.5, compose: neon, loop: true, volume: 0.12, range: 5 },
};
