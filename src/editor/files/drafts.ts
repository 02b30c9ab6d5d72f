// Keeps unsaved work in the browser, so that it outlives a reload or a crash.
import { createStore, get, keys, promisifyRequest } from 'idb-keyval';
import type { Level } from 'tilecast';
import type { Tables } from '../model/tidy';

export interface Draft {
  level: Level;
  kept: Tables;
  name: string;
  /** The version of the file that it was made from. */
  version: string;
  isSaved: boolean;
}

/** A page that is being reloaded or closed lets go of its draft within this time. */
const HANDOVER_MILLISECONDS = 1000;

const store = createStore('tilecast-editor', 'drafts');

function lock(key: string, options: LockOptions): Promise<boolean> {
  return new Promise((resolve) => {
    const hold = (granted: Lock | null): Promise<never> | undefined => {
      resolve(!!granted);
      return granted ? new Promise(() => {}) : undefined;
    };
    navigator.locks.request(key, options, hold).catch(() => resolve(false));
  });
}

/** Takes a draft for this tab alone, for as long as the tab lives. Only secure pages have locks. */
async function claim(key: string): Promise<boolean> {
  if (!isSecureContext || (await lock(key, { ifAvailable: true }))) return true;
  return lock(key, { signal: AbortSignal.timeout(HANDOVER_MILLISECONDS) });
}

/** One tab's draft of one level. Two tabs on the same level each have their own. */
export class DraftSlot {
  private constructor(private readonly key: string) {}

  /** This tab's own from before a reload, or else one that a closed tab left, or else a new one. */
  static async claim(place: string): Promise<DraftSlot> {
    const prefix = `${place}\n`;
    const mine = sessionStorage.getItem(prefix);
    const left = (await keys<string>(store)).filter((key) => key.startsWith(prefix)).reverse();
    const fresh = `${prefix}${Date.now()} ${Math.random()}`;
    for (const key of new Set([...left.filter((other) => other === mine), ...left, fresh])) {
      if (!(await claim(key))) continue;
      sessionStorage.setItem(prefix, key);
      return new DraftSlot(key);
    }
    throw new Error('no draft could be reserved');
  }

  read(): Promise<Draft | undefined> {
    return get(this.key, store);
  }

  write(draft: Draft | undefined): Promise<void> {
    return store('readwrite', (drafts) => {
      if (draft) drafts.put(draft, this.key);
      else drafts.delete(this.key);
      // Left to itself it would commit in a later task, which a reload or a crash may never let run.
      drafts.transaction.commit();
      return promisifyRequest(drafts.transaction);
    });
  }
}
