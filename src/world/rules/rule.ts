import type { Type } from '../../level/declare';
import type { WorldApi } from '../api';
import type { EventQueue } from '../events';
import type { AnyThing, State } from '../state/state';

/** What every rule works on. */
export interface Context {
  state: State;
  events: EventQueue;
  /** The game's say in the rules. */
  hooks: Pick<WorldApi, 'canPickUp'>;
}

/** A rule's own part of a save, about one subject. */
export interface SavePart<Subject, Saved> {
  schema: Type<Saved>;
  /** Nothing when the subject is as it would start. A thing is asked only once it has been `touch`ed. */
  save(subject: Subject): Saved | undefined;
  /** Called once all things have their fields back. It never throws, but may return why it could not restore. */
  restore(subject: Subject, saved: Saved | undefined): string | void;
}

/** One part of how a level behaves. `rules.ts` joins them all. */
export interface Rule {
  /** One fixed step passes. */
  step?(): void;
  /** A thing has been added, changed or removed. */
  follow?(thing: AnyThing): void;
  /** The player has used a thing. */
  use?(thing: AnyThing): void;
  /** An action turns a thing on or off, as `choose` says for how it is now. Returns whether this rule works it. */
  turn?(thing: AnyThing, choose: (isOn: boolean) => boolean): boolean;
  /** A teleport has moved the player. */
  teleported?(): void;
  thingPart?: SavePart<AnyThing, unknown>;
  worldPart?: SavePart<void, unknown>;
}
