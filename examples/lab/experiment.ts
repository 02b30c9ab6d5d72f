// One run of the lab: every rival on the same scene and camera path, and then the passes of the SIMD kernel.
import type { Timing } from '../../bench/measure';
import { makeScene } from '../../bench/scenes';
import type { Row } from '../../bench/table';
import { raceRivals, rivalPainters, SIZES } from '../../bench/workloads/frames';
import { timePasses } from '../../bench/workloads/passes';
import type { Choice } from './choice';

export interface Results extends Choice {
  browser: string;
  /** Milliseconds a frame, by rival. */
  timings: Record<string, Timing>;
  passes: Row;
}

export interface Observer {
  signal: AbortSignal;
  onPicture: (rival: string, picture: ImageData) => void;
  onProgress: (done: number) => void;
}

const ROUNDS = 9;
/** The share of the progress bar that the rivals take. */
const RACE_SHARE = 0.8;
/** Larger frames take fewer poses, so that the slowest rival's turn does not freeze the page. */
const PIXELS_A_LAP = 2e7;

export async function experiment(
  choice: Choice,
  { signal, onPicture, onProgress }: Observer,
): Promise<Results> {
  const size = SIZES[choice.size];
  const scene = await makeScene(choice.scene, { seed: choice.seed, site: '../' });
  scene.poses = scene.poses.slice(0, Math.max(PIXELS_A_LAP / (size.width * size.height), 4));
  signal.throwIfAborted();
  const painters = await rivalPainters(scene, size);

  const breathe = async (done: number): Promise<void> => {
    onProgress(done);
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
  };
  signal.throwIfAborted();
  for (const [rival, { draw }] of Object.entries(painters))
    onPicture(rival, new ImageData(draw(0), size.width));
  const timings = await raceRivals(painters, scene, size, {
    rounds: ROUNDS,
    onTurn: (done) => breathe(RACE_SHARE * done),
  });
  const passes = await timePasses(scene, size, {
    rounds: ROUNDS,
    onTurn: (done) => breathe(RACE_SHARE + (1 - RACE_SHARE) * done),
  });
  return { ...choice, browser: navigator.userAgent, timings, passes };
}
