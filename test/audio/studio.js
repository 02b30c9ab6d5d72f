// Runs in the page: plays a level into an OfflineAudioContext, and measures what comes out.
import { createEngine, loadLevel } from 'tilecast';
import { createAudio } from 'tilecast/audio';

const RATE = 48_000;
const STEP = 1 / 10;

/** The amplitude of one pitch, in blocks short enough for a change of gain not to matter. */
function amplitude(samples, hertz) {
  const block = RATE / 50;
  const blocks = Math.floor(samples.length / block);
  let total = 0;
  for (let start = 0; start < blocks * block; start += block) {
    let [real, imaginary] = [0, 0];
    for (let at = start; at < start + block; at++) {
      real += samples[at] * Math.cos((2 * Math.PI * hertz * at) / RATE);
      imaginary += samples[at] * Math.sin((2 * Math.PI * hertz * at) / RATE);
    }
    total += (2 * Math.hypot(real, imaginary)) / block;
  }
  return total / blocks;
}

/**
 * Each scene is a function of `{ engine, audio, input }`, after which the world runs for `seconds`.
 * The result has what was heard in the last 0.3 s of each: [left, right] for each pitch.
 */
globalThis.perform = async (level, scenes, seconds) => {
  const engine = await createEngine({ width: 1, height: 1 });
  engine.load(await loadLevel(level));
  const context = new OfflineAudioContext(2, Math.ceil(scenes.length * seconds * RATE), RATE);
  const errors = [];
  const audio = createAudio(engine, { context, onError: ({ message }) => errors.push(message) });
  await audio.ready;
  const stage = { engine, audio, input: {}, loadLevel };
  const stepsPerScene = Math.round(seconds / STEP);
  for (let step = 0; step < scenes.length * stepsPerScene; step++) {
    void context.suspend(step * STEP).then(async () => {
      try {
        if (step % stepsPerScene === 0) await scenes[step / stepsPerScene](stage);
        engine.update(STEP, stage.input);
      } catch (error) {
        errors.push(`thrown: ${error.message}`);
      }
      await context.resume();
    });
  }
  const output = await context.startRendering();
  const heard = scenes.map((_, scene) => {
    const end = Math.round((scene + 1) * seconds * RATE);
    const ears = [0, 1].map((ear) => output.getChannelData(ear).subarray(end - 0.3 * RATE, end));
    const pitch = (hertz) => ears.map((samples) => amplitude(samples, hertz));
    const peak = Math.max(
      ...ears.map((samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)),
    );
    return { low: pitch(200), middle: pitch(1000), high: pitch(4000), peak };
  });
  return { heard, errors };
};
