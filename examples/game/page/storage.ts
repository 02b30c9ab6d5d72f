// The save, in the browser's storage. A browser may refuse that, and the game then goes on without.
import type { GameSave } from '../rules/game';

const KEY = 'tilecast-second-ledger';

export function readSave(): GameSave | undefined {
  try {
    return JSON.parse(localStorage.getItem(KEY)!) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it was stored. */
export function writeSave(save: GameSave | undefined): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify(save ?? null));
    return true;
  } catch {
    return false;
  }
}
