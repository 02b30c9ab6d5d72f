// Doors, switches, machines and feet.
import { steps } from '../paint/maths.ts';
import type { Sound, Sounds, Track } from './recording.ts';
import {
  SAWTOOTH,
  curve,
  decay,
  filter,
  formants,
  noise,
  ring,
  sum,
  times,
  tone,
  type Signal,
} from './signals.ts';

/** A short burst of noise around a pitch. */
export function tap({ random }: Track, pitch: number, life: number, strength = 1): Signal {
  return times(filter('band', pitch, noise(random), 1), decay(life), strength);
}

function latch(track: Track, start: number, strength = 1): void {
  track.add(
    times(sum(tap(track, 3200, 0.005, 2), times(ring([1250, 2130, 3420], 0.018), 0.4)), strength),
    start,
  );
}

function thud(track: Track, start: number, pitches: number[], life: number): void {
  track.add(sum(ring(pitches, life), tap(track, 500, 0.03, 3)), start);
}

/** A hinge sticks and slips many times a second, and the door's panel rings with each slip. */
function doorOpen(track: Track): void {
  latch(track, 0);
  latch(track, 0.07, 0.6);
  const slips = tone(curve([0, 35], [0.2, 95], [0.35, 80], [0.55, 170], [0.7, 120]), SAWTOOTH);
  const creak = formants(slips, [620, 1], [1150, 1.2], [2100, 0.9]);
  track.add(times(creak, curve([0, 0], [0.15, 1], [0.5, 0.8], [0.7, 0])), 0.12);
}

function doorClose(track: Track): void {
  thud(track, 0, [88, 143, 221, 347], 0.08);
  latch(track, 0.035, 0.8);
}

function doorSlide(track: Track): void {
  const swell = curve([0, 0], [0.1, 1], [0.6, 0.8], [0.75, 0]);
  track.add(times(filter('band', curve([0, 2600], [0.7, 900]), noise(track.random)), swell, 0.8));
  track.add(times(filter('low', 700, tone(curve([0, 55], [0.25, 105], [0.7, 90]), SAWTOOTH)), swell, 0.4));
  thud(track, 0.7, [120, 317, 562, 911], 0.06);
}

function lever(track: Track): void {
  latch(track, 0, 0.7);
  latch(track, 0.06);
  track.add(times(ring([190, 410], 0.025), 0.7), 0.06);
}

function pickup(track: Track): void {
  for (const [index, pitch] of [784, 1047, 1568].entries())
    track.add(ring([pitch, pitch * 2], 0.1), index * 0.06);
}

function refusal(track: Track): void {
  for (const [index, pitch] of [156, 117].entries()) {
    track.add(
      times(filter('low', 1200, tone(pitch, SAWTOOTH)), decay(0.4, 0.008)),
      index * 0.15,
      0.12 + index * 0.08,
    );
  }
}

function lift(track: Track): void {
  track.bed(times(filter('low', 300, noise(track.random)), 1.5));
  track.cycle(
    sum(
      times(tone(50, [1, 0.8, 0.5, 0.4, 0.2, 0.2]), 0.3),
      times(tone(420), (time) => 0.06 + 0.02 * Math.sin(time * 6 * Math.PI)),
    ),
  );
  for (const start of steps(0, 1, 0.25)) track.add(tap(track, 900, 0.015, 0.5), start, 0.2);
}

/** The heel lands, and then the sole. */
function footstep(contact: (track: Track) => Signal, volume = 0.4): Sound {
  const compose = (track: Track): void => {
    track.add(contact(track));
    track.add(times(contact(track), 0.4), 0.065);
  };
  return { seconds: 0.28, compose, volume, vary: 0.1 };
}

function splashing(track: Track): Signal {
  const spray = times(filter('high', 2200, noise(track.random)), decay(0.045, 0.012), 0.7);
  const bubble = times(tone(curve([0, 700], [0.06, 1500])), decay(0.02, 0.02), 0.3);
  return sum(times(ring([105], 0.018), 0.6), tap(track, 1100, 0.02), spray, bubble);
}

export const FOLEY: Sounds = {
  'door-open': { seconds: 0.85, compose: doorOpen, reverb: 0.3, volume: 0.6, vary: 0.05 },
  'door-close': { seconds: 0.5, compose: doorClose, reverb: 0.5, volume: 0.8, vary: 0.05 },
  'door-slide': { seconds: 1, compose: doorSlide, reverb: 0.4, volume: 0.7 },
  switch: { seconds: 0.2, compose: lever, volume: 0.7 },
  pickup: { seconds: 0.55, compose: pickup, volume: 0.45 },
  refusal: { seconds: 0.36, compose: refusal, volume: 0.35 },
  lift: { seconds: 1, compose: lift, loop: true, volume: 0.5 },
  'step-wood': footstep((track) => sum(ring([118, 196, 310, 470], 0.032), tap(track, 1100, 0.01, 2))),
  'step-stone': footstep((track) =>
    sum(times(ring([130], 0.012), 0.7), tap(track, 1900, 0.008, 2), tap(track, 3600, 0.028, 0.4)),
  ),
  'step-metal': footstep(
    (track) => sum(times(ring([173, 419, 687, 1130, 1790, 2570], 0.075), 0.6), tap(track, 2800, 0.008, 2)),
    0.3,
  ),
  'step-wet': footstep(splashing),
};
