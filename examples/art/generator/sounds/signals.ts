// The parts of a small synthesiser.
import { TURN, mix } from '../paint/maths.ts';
import type { Random } from '../paint/random.ts';

/** Samples a second. */
export const RATE = 16000;

/** A value at a time in seconds. Most signals keep state, so each is asked once for each sample, in order. */
export type Signal = (time: number) => number;
export type Control = number | Signal;

export const valueOf = (control: Control, time: number): number =>
  typeof control === 'number' ? control : control(time);

export const sum =
  (...signals: Signal[]): Signal =>
  (time) =>
    signals.reduce((total, signal) => total + signal(time), 0);

export const times =
  (...controls: Control[]): Signal =>
  (time) =>
    controls.reduce<number>((product, control) => product * valueOf(control, time), 1);

export const noise =
  (random: Random): Signal =>
  () =>
    random.spread(1);

/** Rises over `attack`, then falls by a factor of e every `life` seconds. */
export const decay =
  (life: number, attack = 0.001): Signal =>
  (time) =>
    Math.min(time / attack, 1) * Math.exp(-time / life);

/** Straight lines through pairs of a time and a value. */
export function curve(...points: [time: number, value: number][]): Signal {
  return (time) => {
    const next = points.findIndex(([at]) => at > time);
    if (next <= 0) return points.at(next)![1];
    const [[start, from], [end, to]] = [points[next - 1], points[next]];
    return mix(from, to, (time - start) / (end - start));
  };
}

/** A note whose harmonics have these strengths. Those too high for the sample rate are left out. */
export function tone(pitch: Control, harmonics = [1]): Signal {
  let phase = 0;
  return (time) => {
    const hertz = valueOf(pitch, time);
    phase += (hertz / RATE) * TURN;
    return harmonics.reduce(
      (total, strength, index) =>
        hertz * (index + 1) < RATE / 2 ? total + strength * Math.sin(phase * (index + 1)) : total,
      0,
    );
  };
}

export const SAWTOOTH = Array.from({ length: 40 }, (_, index) => 1 / (index + 1));

/** A struck object, which rings at these pitches. The higher ones die sooner. */
export function ring(pitches: number[], life: number): Signal {
  return sum(
    ...pitches.map((pitch, index) =>
      times(tone(pitch), decay(life / (1 + index * 0.4)), 1 / (1 + index * 0.5)),
    ),
  );
}

/** A state-variable filter, which stays stable while its cutoff moves. */
export function filter(
  pass: 'low' | 'band' | 'high',
  cutoff: Control,
  input: Signal,
  resonance = 0.7,
): Signal {
  let [first, second] = [0, 0];
  return (time) => {
    const gain = Math.tan((Math.PI * valueOf(cutoff, time)) / RATE);
    const high =
      (input(time) - (1 / resonance + gain) * first - second) / (1 + gain / resonance + gain * gain);
    const band = gain * high + first;
    const low = gain * band + second;
    [first, second] = [gain * high + band, gain * band + low];
    return pass === 'low' ? low : pass === 'band' ? band / resonance : high;
  };
}

/** Passes one signal through several resonances, as a throat or a horn does. */
export function formants(input: Signal, ...peaks: [pitch: Control, strength: number][]): Signal {
  let sample = 0;
  const bands = sum(
    ...peaks.map(([pitch, strength]) =>
      times(
        filter('band', pitch, () => sample, 3),
        strength,
      ),
    ),
  );
  return (time) => {
    sample = input(time);
    return bands(time);
  };
}

export const overdriven =
  (input: Signal, drive: number): Signal =>
  (time) =>
    Math.tanh(input(time) * drive);
