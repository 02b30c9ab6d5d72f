// The save, in the browser's storage. A browser may refuse that, and the save then lasts as long as the page.
import type { GameSave } from '../rules/game';

const KEY = 'tilecast-second-ledger';

let unstored: GameSave | undefined;

export function readSave(): GameSave | undefined {
  try {
    return unstored ?? JSON.parse(localStorage.getItem(KEY)!) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it was stored. */
export function writeSave(save: GameSave | undefined): boolean {
  unstored = save;
  try {
    localStorage.setItem(KEY, JSON.stringify(save ?? null));
    unstored = undefined;
    return true;
  } catch {
    return false;
  }
}
