// What a view does only for a level that asks for it. Each part is downloaded when it is first needed.
import type { Frame } from '../engine';
import type { renderWithHand } from '../game/hand';
import type { Journey } from '../game/journey';
import type { View } from './api';
import type { Message } from './messages';

export interface Extras {
  journey(): Promise<Journey>;
  /** Renders the view's frame, with the player's hand if there is one. */
  render(): Frame;
}

export function createExtras(view: View, followsActions: boolean): Extras {
  const { engine } = view;
  let journey: Journey | undefined;
  let withHand: typeof renderWithHand | undefined;
  let handLoading: Promise<void> | undefined;
  let usedAt = -1;

  function show(message: Message): void {
    const { time } = engine;
    const wasUsed = usedAt === time;
    void import('./messages').then((module) => module.showMessage(view, message, time, wasUsed));
  }

  function onError(error: Error): void {
    console.error(error);
    show({ text: error.message });
  }

  const loadJourney = (): Promise<Journey> =>
    Promise.all([import('../game/journey'), engine.loadFeatures('saves')]).then(
      ([module]) => (journey ??= module.createJourney(engine, { onError })),
    );

  if (followsActions) {
    engine.on('travel', ({ level, start }) => {
      // Once there is a journey, it listens for itself.
      if (!journey)
        loadJourney()
          .then((own) => own.travel(level, start))
          .catch(onError);
    });
    engine.on('use', () => (usedAt = engine.time));
    engine.on('say', show);
    engine.on('link', show);
  }
  return {
    journey: loadJourney,
    render() {
      if (engine.player.spec.hand) {
        if (withHand) return withHand(engine, view.renderOptions);
        handLoading ??= import('../game/hand').then((module) => {
          withHand = module.renderWithHand;
          view.draw();
        });
      }
      return engine.render(view.renderOptions);
    },
  };
}
