import type { Thing, View } from 'tilecast';
import { attachAudio } from 'tilecast/audio';
import { attachTerminals, type ScreenOptions } from 'tilecast/terminal';
import { showHud } from './hud';

/** The stock terminal has a case round its screen. */
const STOCK_TERMINAL = { size: 64, rect: [8, 7, 48, 32] } satisfies ScreenOptions & { size: number };

/** Adds what any level needs in order to be played without code of its own. Returns what takes it away. */
export function makePlayable(view: View): () => void {
  function screen({ spec }: Thing): ScreenOptions {
    const isNamed = 'texture' in spec && spec.texture === 'terminal';
    const { width, height } = (isNamed && view.engine.textures.get('terminal')) || {};
    return width === STOCK_TERMINAL.size && height === width ? { rect: STOCK_TERMINAL.rect } : {};
  }
  const terminals = attachTerminals(view, { screen });
  const audio = attachAudio(view);
  const hideHud = showHud(view);
  return () => {
    terminals.destroy();
    audio.destroy();
    hideHud();
  };
}
