// Judges a frame by a tracer, pixel by pixel. No share of wrong pixels is allowed.
import type { Sample } from './tracer';

export interface Judged {
  width: number;
  height: number;
  pixels: ArrayLike<number>;
  depth?: ArrayLike<number>;
}

export interface Judge {
  sample(x: number, y: number, nudge?: number[]): Sample;
}

export interface Mismatch {
  x: number;
  y: number;
  found: { color: number[]; depth?: number };
  expected: Sample;
}

/** Light, shade, fog and alpha each round to eight bits. */
export const LEVELS = 4;
/** A sample point this near an edge, in pixels or in texels, may fall on either side of it. */
export const SLIP = 1 / 50;
const DEPTH_SHARE = 1e-4;

const AROUND = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y) => [x * SLIP, y * SLIP * 0.9]));

/** The exact sample first. Those a hair away give the depth that a surface has at its very edge. */
function* samplesNear(judge: Judge, x: number, y: number): Generator<Sample> {
  for (const [dx, dy] of AROUND) for (const nudge of AROUND) yield judge.sample(x + dx, y + dy, nudge);
  for (const [dx, dy] of AROUND) yield judge.sample(x + dx / 1000, y + dy / 1000);
}

/** The first pixels, up to `most`, that no sample at or right beside their centre explains. */
export function mismatches(frame: Judged, judge: Judge, { levels = LEVELS, most = 5 } = {}): Mismatch[] {
  const wrong: Mismatch[] = [];
  for (let at = 0; at < frame.width * frame.height && wrong.length < most; at++) {
    const [x, y] = [at % frame.width, Math.floor(at / frame.width)];
    const color = [0, 1, 2, 3].map((channel) => frame.pixels[4 * at + channel]);
    const depth = frame.depth?.[at];
    let hasColor = false;
    let hasDepth = depth === undefined;
    for (const near of samplesNear(judge, x + 0.5, y + 0.5)) {
      const { color: darkest, brightest = darkest } = near;
      hasColor ||=
        color[3] === 255 &&
        darkest.every((value, i) => color[i] >= value - levels && color[i] <= brightest[i] + levels);
      hasDepth ||= depth === near.depth || Math.abs(depth! / near.depth - 1) < DEPTH_SHARE;
      if (hasColor && hasDepth) break;
    }
    if (hasColor && hasDepth) continue;
    wrong.push({ x, y, found: { color, depth }, expected: judge.sample(x + 0.5, y + 0.5) });
  }
  return wrong;
}
