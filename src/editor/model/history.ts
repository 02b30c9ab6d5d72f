import { batch, computed, signal } from '@preact/signals';
import type { Level } from 'tilecast';
import { AFTER, apply, BEFORE, diff, type Patch } from './patch';

export interface Step {
  label: string;
  patch: Patch;
}

/** The level being edited, and every step that led to it. A level is a value: an edit makes a new one. */
export class History {
  /** As it looks now, with any edit that is still under way. */
  readonly shown;
  /** As of the last finished step. */
  readonly committed;
  private readonly steps: Step[] = [];
  private readonly position = signal(0);
  /** The step that Undo would take back. It also identifies the present state. */
  readonly last = computed(() => this.stepAt(-1));
  readonly next = computed(() => this.stepAt(0));

  constructor(level: Level) {
    this.shown = signal(level);
    this.committed = signal(level);
  }

  /** Makes all that has been shown since the last step into one more. */
  commit(label: string, level = this.shown.value): void {
    const patch = diff(this.committed.value, level);
    if (!patch) return this.cancel();
    this.steps.splice(this.position.value, Infinity, { label, patch });
    this.arrive(level, 1);
  }

  cancel(): void {
    this.shown.value = this.committed.value;
  }

  undo(): void {
    const step = this.last.value;
    if (step) this.arrive(apply(this.committed.value, step.patch, BEFORE), -1);
  }

  redo(): void {
    const step = this.next.value;
    if (step) this.arrive(apply(this.committed.value, step.patch, AFTER), 1);
  }

  private stepAt(offset: number): Step | undefined {
    return this.steps[this.position.value + offset];
  }

  private arrive(level: Level, move: number): void {
    batch(() => {
      this.position.value += move;
      this.shown.value = this.committed.value = level;
    });
  }
}
