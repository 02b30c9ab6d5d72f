// Keeps unsaved work in the browser, so that it outlives a reload or a crash.
import { effect, signal } from '@preact/signals';
import { createStore, get, keys, promisifyRequest } from 'idb-keyval';
import type { Level } from 'tilecast';
import type { Tables } from '../model/tidy';

export interface Draft {
  level: Level;
  kept: Tables;
  name: string;
  /** The version of the file that it was made from. */
  version: string;
  /** Whether it has no edits since it was last saved or loaded. */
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
class DraftSlot {
  private constructor(private readonly key: string) {}

  /** Unless `isNew`: this tab's own from before a reload, or else one that a closed tab left. */
  static async claim(place: string, isNew = false): Promise<DraftSlot> {
    const prefix = `${place}\n`;
    const mine = sessionStorage.getItem(prefix);
    const left = (isNew ? [] : await keys<string>(store)).filter((key) => key.startsWith(prefix)).reverse();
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

/** Keeps a tab's draft up to date. */
export class Drafts {
  /** Why the browser is not keeping it, while it is not. */
  readonly fault = signal<string | undefined>(undefined);
  private readonly slot = signal<DraftSlot | undefined>(undefined);
  private writes = 0;

  /** Whether closing the page now would lose work. */
  get isBehind(): boolean {
    return this.writes > 0 || this.fault.value !== undefined;
  }

  /** Returns the draft that was left of the level at `place`, if any was. */
  async open(place: string, isNew = false): Promise<Draft | undefined> {
    try {
      const slot = await DraftSlot.claim(place, isNew);
      const left = await slot.read();
      await this.slot.value?.write(undefined);
      this.slot.value = slot;
      return left;
    } catch (error) {
      return this.fail(error);
    }
  }

  /** Writes the draft whenever it changes. `current` gives nothing while there is no work to keep. */
  follow(current: () => Draft | undefined): void {
    effect(() => {
      const written = this.slot.value?.write(current());
      if (!written) return;
      this.writes++;
      void written
        .then(
          () => (this.fault.value = undefined),
          (error) => this.fail(error),
        )
        .finally(() => this.writes--);
    });
  }

  private fail(error: unknown): undefined {
    const { name, message } = Object(error) as Partial<Error>;
    this.fault.value = name === 'QuotaExceededError' ? 'its store is full' : message || 'it refused';
  }
}
