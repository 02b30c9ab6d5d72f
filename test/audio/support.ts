// oxlint-disable-next-line import/default -- Node loads the package's CommonJS build
import wavefile from 'wavefile';

/** Two seconds of these pitches, as a WAV file. */
function chord(...pitches: number[]) {
  const samples = Array.from({ length: 96_000 }, (_, at) =>
    pitches.reduce((sum, hertz) => sum + Math.round(5000 * Math.sin((2 * Math.PI * hertz * at) / 48_000)), 0),
  );
  const file = new wavefile.WaveFile();
  file.fromScratch(1, 48_000, '16', samples);
  return Buffer.from(file.toBuffer());
}

export const SOUND_FILES = {
  '/chord.wav': chord(200, 4000),
  '/beep.wav': chord(1000),
  '/broken.wav': 'RIFF and no more',
};

export const HALL = ['###########', ...Array(5).fill('#.........#'), '###########'];

/** A level whose player stands at 5.5, 3.5 and faces north. */
export function level(fields = {}) {
  return {
    version: 1,
    sounds: { chord: '/chord.wav', beep: '/beep.wav' },
    map: HALL,
    player: { x: 5.5, y: 3.5, angle: 270 },
    ...fields,
    legend: { '#': { wall: '#888' }, '.': { floor: '#444' }, ...fields.legend },
  };
}
