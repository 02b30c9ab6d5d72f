import { createNanoEvents } from 'nanoevents';
import type { Engine } from '../engine';
import { validate } from '../level/validate';
import type { MountOptions, View, ViewEvents } from './api';
import { createDisplay } from './display/display';
import { describeCanvas } from './display/loan';
import { createExtras } from './extras';
import { createControls, type Device } from './input/controls';
import { listenToPointing } from './input/pointing';
import { turnCamera } from './input/turn';
import { createLoop } from './loop';
import { displaySchema } from './options';

/** Joins an engine that has a level to a canvas. */
export function createView(
  canvas: HTMLCanvasElement,
  engine: Engine,
  options: MountOptions,
  devices: Device[],
): View {
  const life = new AbortController();
  const { signal } = life;
  const events = createNanoEvents<ViewEvents>();
  const display = createDisplay(canvas, engine, options, signal, () => view.draw());
  const loop = createLoop(canvas, signal, (seconds) => view.step(seconds));
  const controls = createControls(canvas, devices, options.bindings, {
    report: (action, down) => events.emit('action', action, down),
    turn: (right, up) => turnCamera(engine.camera, right, up),
    allows: (action) => action !== 'jump' || !engine.level || engine.player.spec.jumpHeight !== 0,
  });
  let { label } = options;
  const describe = (): void => describeCanvas(view, display.loan);

  /** The view goes with its engine, which has no level once it is destroyed. */
  function hasEnded(): boolean {
    if (!engine.level) view.destroy();
    return signal.aborted;
  }

  const view: View = {
    engine,
    canvas,
    input: controls.settings,
    renderOptions: { pickable: true },
    get paused() {
      return controls.paused();
    },
    set paused(on) {
      controls.pause(!!on);
    },
    get scale() {
      return display.scale();
    },
    get controls() {
      return controls.attached();
    },
    set controls(on) {
      if (signal.aborted) return;
      controls.attach(on);
      describe();
    },
    get label() {
      return label;
    },
    set label(text) {
      label = text;
      if (!signal.aborted) describe();
    },
    get loop() {
      return loop.running();
    },
    set loop(on) {
      loop.run(on);
    },

    // Any listener may destroy the view, so each stage checks first.
    step(seconds) {
      if (hasEnded()) return;
      const input = controls.read();
      events.emit('beforeFrame', seconds, input);
      if (hasEnded()) return;
      if (view.paused) controls.consume();
      else engine.update(seconds, input);
      view.draw();
      events.emit('afterFrame', seconds);
    },
    draw() {
      if (hasEnded()) return;
      display.prepare();
      const frame = extras.render();
      events.emit('pixels', frame);
      if (hasEnded()) return;
      const context = display.present(frame);
      context.save();
      try {
        events.emit('overlay', context, frame);
      } finally {
        context.restore();
      }
    },
    configure(changes) {
      if (!hasEnded()) display.configure(validate(displaySchema, changes, 'configure'));
    },
    toFrame: display.toFrame,
    journey: () => extras.journey(),
    on: (type, listener) => events.on(type, listener),
    destroy() {
      if (signal.aborted) return;
      life.abort();
      controls.attach(false);
      events.emit('destroy');
      events.events = {};
      engine.destroy();
    },
  };

  const extras = createExtras(view, options.actions ?? true);
  // A frame may be too short for a fixed step, and a tap must wait for one.
  engine.on('step', controls.consume);
  engine.on('load', describe);
  // The key that led here must not also use whatever the player now faces, such as the way back.
  engine.on('load', () => controls.cancel('use'));
  engine.on('features', () => view.loop || view.draw());
  listenToPointing(canvas, signal, (pointer) => {
    if (view.paused || hasEnded()) return;
    const { x, y } = pointer ? view.toFrame(pointer) : { x: engine.width / 2, y: engine.height / 2 };
    if (events.events.point?.length) events.emit('point', { x, y, hit: engine.pick(x, y) });
  });
  options.signal?.addEventListener('abort', () => view.destroy(), { signal });
  try {
    display.start();
    view.paused = !!options.paused;
    view.controls = options.controls ?? true;
    view.loop = options.loop ?? true;
    view.draw();
  } catch (error) {
    view.destroy();
    throw error;
  }
  return view;
}
