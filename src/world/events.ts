import { TilecastError } from '../level/errors';
import type { Thing, ThingEvent, WorldEvents } from './api';
import { checkChoice, wrong } from './arguments';

type EventType = keyof WorldEvents;
type Listener = (event: never) => void;

/** Events that listeners cause may cause more, this many times over. */
const LONGEST_CHAIN = 1000;

function noListeners(): Record<EventType, Listener[]> {
  return {
    load: [],
    features: [],
    restore: [],
    step: [],
    use: [],
    target: [],
    refused: [],
    terminal: [],
    pickup: [],
    door: [],
    switch: [],
    push: [],
    lift: [],
    enter: [],
    leave: [],
    teleport: [],
    arrive: [],
    stuck: [],
    collide: [],
    footstep: [],
    land: [],
    travel: [],
    say: [],
    link: [],
    animationend: [],
  };
}

/**
 * Holds events back while the world is changing, so that a listener always finds it whole, and may save it.
 * They come one at a time, in the order of raising.
 */
export class EventQueue {
  private listeners = noListeners();
  /** The first `count` of each are waiting. They keep their room, so that a step makes no garbage. */
  private readonly types: (EventType | undefined)[] = [];
  private readonly events: unknown[] = [];
  private count = 0;
  private holds = 0;

  on<Type extends EventType>(type: Type, listener: (event: WorldEvents[Type]) => void): () => void {
    const { listeners } = this;
    checkChoice(type, 'on: type', Object.keys(listeners));
    if (typeof listener !== 'function') throw wrong('on: listener', 'a function', listener);
    let isListening = true;
    const hear = (event: WorldEvents[Type]): unknown =>
      isListening && listeners === this.listeners && listener(event);
    // A delivery under way keeps the list that it started with.
    listeners[type] = [...listeners[type], hear];
    return () => {
      isListening = false;
      listeners[type] = listeners[type].filter((other) => other !== hear);
    };
  }

  isHeard(type: EventType): boolean {
    return this.listeners[type].length > 0;
  }

  raise<Type extends EventType>(type: Type, event: WorldEvents[Type]): void {
    if (!this.isHeard(type)) return;
    this.types[this.count] = type;
    this.events[this.count++] = event;
    this.flush();
  }

  /** Runs `change`, and then delivers what it raised. */
  hold<Result>(change: () => Result): Result {
    this.holds++;
    try {
      return change();
    } finally {
      this.holds--;
      this.flush();
    }
  }

  /** Drops the events that tell of a world which has just been replaced. */
  dropWaiting(): void {
    for (let index = 0; index < this.count; index++) {
      if (this.types[index] !== 'load') this.types[index] = undefined;
    }
  }

  dropListeners(): void {
    this.listeners = noListeners();
  }

  /** A listener that throws costs no other its event. The first error comes out when all have heard. */
  private flush(): void {
    if (this.holds > 0 || this.count === 0) return;
    this.holds++;
    let errors: unknown[] | undefined;
    let next = 0;
    for (let chain = 0; next < this.count && chain < LONGEST_CHAIN; chain++) {
      for (const end = this.count; next < end; next++) {
        const type = this.types[next];
        const listeners = type && this.listeners[type];
        for (let index = 0; listeners && index < listeners.length; index++) {
          try {
            listeners[index](this.events[next] as never);
          } catch (error) {
            (errors ??= []).push(error);
          }
        }
        this.events[next] = undefined;
      }
    }
    const isEndless = next < this.count;
    this.count = 0;
    this.holds--;
    if (errors) throw errors[0];
    if (isEndless) {
      throw new TilecastError(
        'state',
        `Listeners keep causing "${this.types[next]}" events; break the loop.`,
      );
    }
  }
}

export function about<Subject extends Thing>(thing: Subject): ThingEvent<Subject> {
  return { thing, id: thing.id, data: thing.data };
}
