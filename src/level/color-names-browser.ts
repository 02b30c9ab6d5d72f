// Stands in for color-names.ts. A browser knows the names already, which spares each page 1.4 kB.

/** How the other words that a canvas takes start or end: `transparent`, `currentcolor` and the system's colours. */
const NO_FIXED_COLOR = /^(?:ac|ap|ba|but|can|cu|fie|hi|in[af]|mark|men|scr|sel|thr|tr|win)|text$/;

const known = new Map<string, number[]>();
let context: OffscreenCanvasRenderingContext2D | undefined;

export function colorNamed(name: string): readonly number[] | undefined {
  if (known.has(name) || NO_FIXED_COLOR.test(name)) return known.get(name);
  context ??= new OffscreenCanvas(1, 1).getContext('2d')!;
  // A word that is no colour leaves the style as it was, and only an opaque colour reads back with a #.
  context.fillStyle = '#0000';
  context.fillStyle = name;
  const bytes = context.fillStyle.match(/(?<=^#(?:..)*)../g)?.map((digits) => parseInt(digits, 16));
  if (bytes) known.set(name, bytes);
  return bytes;
}
