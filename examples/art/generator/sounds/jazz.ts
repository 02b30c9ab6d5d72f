// Eight bars in C minor for a quartet: tenor saxophone, piano, walking bass and drums.
import { TURN } from '../paint/maths.ts';
import { tap } from './foley.ts';
import type { Sounds, Track } from './recording.ts';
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

const BEAT = 0.48;
/** How much of a beat its first quaver takes. */
const SWING = 0.65;

/** Each bar: the bass's four notes, the piano's rootless voicing, and the beats on which it is played. */
const BARS: [bass: string, chord: string, hits: number[]][] = [
  ['C2 D2 Eb2 E2', 'Eb3 G3 Bb3 D4', [0, 1.5]], // Cm9
  ['F2 Ab2 C3 B2', 'Eb3 G3 Ab3 C4', [0.5, 3]], // Fm9
  ['Bb2 Ab2 F2 D2', 'D3 G3 Ab3 C4', [0, 2.5]], // Bb13
  ['Eb2 G2 Bb2 A2', 'D3 F3 G3 Bb3', [1, 2.5]], // Ebmaj9
  ['Ab2 G2 Eb2 C2', 'C3 Eb3 G3 Bb3', [0, 1.5]], // Abmaj9
  ['D2 F2 Ab2 F#2', 'C3 F3 Ab3 D4', [0.5, 2]], // Dm7b5
  ['G2 F2 D2 B1', 'F3 Ab3 B3 Eb4', [0, 1.5]], // G7b9b13
  ['C2 Eb2 G2 Db2', 'Eb3 A3 D4 G4', [0, 2.5]], // Cm6/9
];

/** A bar to a line and a quaver to a word. A dash holds the note and a dot is a rest. */
const MELODY = `
  .   G3  C4  Eb4 G4  -   F4  G4
  Ab4 -   -   G4  F4  Eb4 C4  .
  .   D4  F4  Ab4 C5  -   Bb4 G4
  -   -   -   -   -   .   .   .
  .   Eb4 G4  Bb4 G4  -   Eb4 F4
  -   -   Ab4 G4  F4  D4  C4  .
  B3  D4  F4  Ab4 G4  F4  Eb4 D4
  C4  -   -   -   -   .   .   .`;

function pitchOf(note: string): number {
  const accidental = note[1] === 'b' ? -1 : Number(note[1] === '#');
  const semitones = 'C D EF G A B'.indexOf(note[0]) + accidental + 12 * Number(note.at(-1));
  return 440 * 2 ** ((semitones - 57) / 12);
}

const timeOf = (beat: number): number => (Math.floor(beat) + (beat % 1 ? SWING : 0)) * BEAT;

/** A string, whose higher partials are a little sharp and die sooner. */
function string(pitch: number, partials: number[], life: number, attack: number): Signal {
  const partial = (strength: number, index: number): Signal =>
    times(
      tone(pitch * (index + 1) * (1 + 0.0002 * index ** 2)),
      decay(life / (1 + index * 0.45), attack),
      strength,
    );
  return sum(...partials.map(partial));
}

/** The reed scoops up to the note, brightens as it is blown harder, and ends in vibrato. */
function saxophone(track: Track, pitch: number, seconds: number): Signal {
  const vibrato = curve([0.2, 0], [0.7, 0.011]);
  const bent: Signal = (time) =>
    pitch * (1 - 0.035 * Math.exp(-time / 0.03) + vibrato(time) * Math.sin(time * 5.2 * TURN));
  const wind = curve([0, 0], [0.03, 1], [seconds * 0.75, 0.75], [seconds + 0.04, 0]);
  const reed = sum(tone(bent, SAWTOOTH), times(noise(track.random), 0.13));
  const horn = formants(reed, [pitch, 0.6], [640, 1], [1500, 1.1], [2700, 0.9]);
  return times(
    filter('low', (time) => 700 + wind(time) * 2600, horn),
    wind,
  );
}

function melody(track: Track): void {
  const quavers = MELODY.trim().split(/\s+/);
  for (const [index, note] of quavers.entries()) {
    if (note === '-' || note === '.') continue;
    const end = quavers.findIndex((next, at) => at > index && next !== '-');
    const seconds = timeOf(end / 2) - timeOf(index / 2);
    // A soloist leans on the off-beats, and plays a little behind the band.
    const accent = (index % 2 ? 0.5 : 0.42) + track.random.spread(0.04);
    track.add(
      times(saxophone(track, pitchOf(note), seconds), accent),
      timeOf(index / 2) + 0.018,
      seconds + 0.05,
    );
  }
}

function drums(track: Track, beat: number): void {
  const ride = (at: number, strength: number): void => {
    const wash = times(filter('high', 5000, noise(track.random)), decay(0.22));
    track.add(times(sum(wash, times(ring([3150, 4370, 5230, 6710], 0.16), 0.22)), strength), timeOf(at), 0.9);
  };
  ride(beat, 0.12 + track.random.spread(0.015));
  if (beat % 2 === 0) return;
  ride(beat + 0.5, 0.075);
  track.add(sum(tap(track, 5500, 0.014, 0.25), tap(track, 2200, 0.06, 0.13)), timeOf(beat), 0.3);
}

function quartet(track: Track): void {
  const { random } = track;
  for (const [bar, [bass, chord, hits]] of BARS.entries()) {
    for (const [step, note] of bass.split(' ').entries()) {
      const pluck = sum(
        string(pitchOf(note), [1, 0.85, 0.5, 0.3, 0.16, 0.08], 0.5, 0.006),
        tap(track, 700, 0.012, 0.6),
      );
      track.add(times(pluck, 0.3 + random.spread(0.03)), timeOf(bar * 4 + step), BEAT);
      drums(track, bar * 4 + step);
    }
    for (const [hit, beat] of hits.entries()) {
      for (const note of chord.split(' ')) {
        const key = string(pitchOf(note), [1, 0.7, 0.45, 0.35, 0.2, 0.14, 0.06], 0.8, 0.003);
        track.add(
          times(key, random.between(0.06, 0.085)),
          timeOf(bar * 4 + beat) + random.between(0, 0.012),
          hit ? 0.3 : 0.62,
        );
      }
    }
  }
  melody(track);
}

export const JAZZ: Sounds = {
  jazz: { seconds: BARS.length * 4 * BEAT, compose: quartet, loop: true, reverb: 0.55, volume: 0.8 },
};
