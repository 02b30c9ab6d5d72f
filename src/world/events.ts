import { createNanoEvents } from 'nanoevents';
import type { Thing, ThingEvent, WorldEvents } from './api';

/** Holds events back while the world is changing, so that a listener always finds it whole, and may save it. */
export class EventQueue {
  private readonly emitter = createNanoEvents();
  private readonly waiting: [string, unknown][] = [];
  private holds = 0;

  on<Type extends keyof WorldEvents>(type: Type, listener: (event: WorldEvents[Type]) => void): () => void {
    return this.emitter.on(type, listener);
  }

  isHeard(type: keyof WorldEvents): boolean {
    return Boolean(this.emitter.events[type]?.length);
  }

  raise<Type extends keyof WorldEvents>(type: Type, event: WorldEvents[Type]): void {
    if (this.isHeard(type)) this.waiting.push([type, event]);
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

  /** Drops events that tell of a world which has just been replaced. */
  dropWaiting(): void {
    this.waiting.length = 0;
  }

  dropListeners(): void {
    this.emitter.events = {};
  }

  private flush(): void {
    while (this.holds === 0 && this.waiting.length > 0) this.emitter.emit(...this.waiting.shift()!);
  }
}

export function about<Subject extends Thing>(thing: Subject): ThingEvent<Subject> {
  return { thing, id: thing.id, data: thing.data };
}
