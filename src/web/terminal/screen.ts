// Paints a terminal's text into the texture of its thing.
import type { Engine, Thing } from '../../engine';
import { LIMITS } from '../../level/limits';
import type { ScreenOptions, Terminal } from './api';

/** The least room that a legible character needs, in texels, and its height for its width. */
const CHARACTER_WIDTH = 8;
const LINE_HEIGHT = 1.75;
/** Monospace fonts are about this wide for their size. */
const FONT_ADVANCE = 0.6;

export const PHOSPHOR = { color: '#6bff8f', background: '#04140a' };

/** A screen's name ends with the texture it was made from, so that a restored one can be painted again. */
const SCREEN_NAME = /^terminal [^|]*\|/;

/** The texture that the player sees on a thing, and a way to replace it. */
function surfaceOf(engine: Engine, thing: Thing): [string | undefined, (name: string) => void] | undefined {
  if (thing.kind === 'light' || thing.kind === 'trigger') return undefined;
  if (thing.kind !== 'cell') return [thing.spec.texture, (texture) => thing.set({ texture })];
  const { faces = {}, wall } = thing.spec;
  const face = engine.target?.face as keyof typeof faces;
  if (!faces[face]) return [wall, (name) => thing.set({ wall: name })];
  return [faces[face], (name) => thing.set({ faces: { ...faces, [face]: name } })];
}

/** The last `rows` rows that the lines fill. */
function wrap(lines: readonly string[], columns: number, rows: number): string[] {
  const row = new RegExp(`.{1,${columns}}(?: |$)|.{${columns}}`, 'gsu');
  return lines
    .slice(-rows)
    .flatMap((line) => line.match(row) ?? [''])
    .slice(-rows);
}

/** Returns a function that paints the screen. A thing with no texture has none. */
export function createScreen(terminal: Terminal, options: ScreenOptions): () => void {
  const { engine, thing } = terminal;
  const [shown, show] = surfaceOf(engine, thing) ?? [];
  if (!shown) return () => {};
  const original = shown.replace(SCREEN_NAME, '');
  const name = `terminal ${thing.kind} ${thing.x},${thing.y} ${'side' in thing.spec ? thing.spec.side : ''}|${original}`;
  const { rect, columns = 32, color, background, glow = !rect } = { ...PHOSPHOR, ...options };
  const { scale } = Object(engine.level?.textures?.[original]);

  const picture = engine.textures.get(original)!;
  const casing = new OffscreenCanvas(picture.width, picture.height);
  const pixels = new ImageData(new Uint8ClampedArray(picture.data), picture.width);
  casing.getContext('2d')!.putImageData(pixels, 0, 0);

  // The casing is enlarged by a whole number, so that it looks the same round finer text.
  const area = rect ?? [0, 0, picture.width, picture.height];
  const largest = Math.floor(LIMITS.textureSide / Math.max(picture.width, picture.height));
  const zoom = Math.min(Math.ceil(((columns + 2) * CHARACTER_WIDTH) / area[2]), largest);
  const [left, top, width, height] = area.map((value) => value * zoom);
  const canvas = new OffscreenCanvas(picture.width * zoom, picture.height * zoom);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  const advance = width / (columns + 2);
  const rows = Math.max(Math.floor((height - advance) / (advance * LINE_HEIGHT)), 1);
  context.imageSmoothingEnabled = false;
  context.drawImage(casing, 0, 0, canvas.width, canvas.height);
  context.rect(left, top, width, height);
  context.clip();
  context.font = `bold ${advance / FONT_ADVANCE}px monospace`;
  context.textBaseline = 'top';

  let isShown = shown === name;
  return () => {
    if ('removed' in thing && thing.removed) return;
    const entry = `${terminal.prompt}${terminal.draft}_`;
    context.fillStyle = background;
    context.fillRect(left, top, width, height);
    context.fillStyle = color;
    wrap([...terminal.lines, entry], columns, rows).forEach((text, row) => {
      context.fillText(text, left + advance, top + advance * (0.75 + row * LINE_HEIGHT));
    });
    engine.textures.set(name, context.getImageData(0, 0, canvas.width, canvas.height), { scale, glow });
    if (!isShown) show!(name);
    isShown = true;
  };
}
