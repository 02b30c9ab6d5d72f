// Gathers every device into one input for the engine, which may be in this page or in a worker.
import type { Input } from '../../engine';
import type { Bindings, ViewInput } from '../api';
import { type Listen, listenUntil, unlockPointer } from '../dom';
import { type Actions, createActions } from './actions';
import { guarded, withDefaults } from './bindings';
import { clamp } from './turn';

export type Axes = Required<Pick<Input, 'forward' | 'strafe' | 'turn' | 'look'>>;

/** What the controls steer. */
export interface Game {
  report: (action: string, down: boolean) => void;
  /** In degrees. */
  turn: (right: number, up: number) => void;
  /** Whether the level has any use for an action. */
  allows: (action: string) => boolean;
}

/** What a device works through. */
export interface Port extends Pick<Game, 'allows'> {
  canvas: HTMLElement;
  settings: ViewInput;
  actions: Actions;
  /** Aborts when the device is to stop. */
  signal: AbortSignal;
  /** Listens to the canvas, or to another target, until then. */
  listen: Listen;
  /** The bindings that are in force: few or none while paused. */
  bound: () => Bindings;
  /** Whether the player is held still, by a pause or a menu. */
  isStill: () => boolean;
  /** False for the very press that ended a pause, which the page may have heard first. */
  isFresh: (event: Event) => boolean;
  /** Turns the camera at once, by a pointer's travel in CSS pixels. */
  aim: (right: number, down: number) => void;
}

/** Starts to listen. One with sticks returns a function that adds them to a frame's axes. */
export type Device = (port: Port) => ((axes: Axes) => void) | void;

export interface Controls {
  readonly settings: ViewInput;
  attached(): boolean;
  attach(on: boolean): void;
  paused(): boolean;
  pause(on: boolean): void;
  /** This frame's input, always in the same object. */
  read(): Required<Input>;
  consume: () => void;
  /** Lets go of an action until it is pressed again. */
  cancel(action: string): void;
}

export function createControls(
  canvas: HTMLElement,
  devices: Device[],
  given: Bindings | undefined,
  { report, turn, allows }: Game,
): Controls {
  const input = {} as Required<Input>;
  let bindings = guarded(withDefaults(given));
  let attachment: AbortController | undefined;
  let sticks: ReturnType<Device>[] = [];
  let focused = false;
  let paused = false;
  let suspended = false;
  let cancelledAt = -1;

  const bound = (): Bindings =>
    paused ? Object.fromEntries(settings.whilePaused.map((name) => [name, bindings[name] ?? []])) : bindings;
  const actions = createActions(bound, report);
  const { held } = actions;
  const isStill = (): boolean => paused || suspended;
  const axis = (stick: number, more: string, less: string): number =>
    isStill() ? 0 : clamp(stick + +held(more) - +held(less), 1);
  const button = (action: string): boolean => !isStill() && held(action);

  const settings: ViewInput = {
    get bindings() {
      return bindings;
    },
    set bindings(next) {
      bindings = guarded(next);
    },
    get suspended() {
      return suspended;
    },
    set suspended(on) {
      // The key that closes a menu must not use what is ahead.
      if (suspended && !on) cancel('use');
      suspended = on;
    },
    whilePaused: ['pause'],
    sensitivity: 0.15,
    pointerLock: true,
    held,
  };

  function cancel(only?: string): void {
    // Each frame of a page times its events by a clock of its own.
    cancelledAt = canvas.ownerDocument.defaultView?.performance.now() ?? -1;
    actions.cancel(only);
  }

  function leave(): void {
    focused = false;
    unlockPointer(canvas);
    actions.releaseAll();
  }

  function start(signal: AbortSignal): void {
    const listen = listenUntil(signal, canvas);
    const isFresh = (event: Event): boolean => event.timeStamp > cancelledAt;
    function aim(right: number, down: number): void {
      if (!isStill()) turn(right * settings.sensitivity, -down * settings.sensitivity);
    }
    // A view that is off the screen gives up the focus, and with it the keys that scroll.
    const observer = new IntersectionObserver((entries) => entries.at(-1)!.isIntersecting || canvas.blur());
    observer.observe(canvas);
    signal.addEventListener('abort', () => {
      observer.disconnect();
      leave();
    });
    cancelledAt = -1;
    focused = canvas.matches(':focus');
    listen('focus', () => (focused = true));
    listen('blur', leave);
    listen('keydown', () => {
      // A script may have given it the focus while it was away. Observing anew always brings an answer.
      observer.disconnect();
      observer.observe(canvas);
    });
    // A lock that was asked for just before the pause arrives after it.
    listen('pointerlockchange', () => paused && unlockPointer(canvas), canvas.ownerDocument);
    const port: Port = { canvas, settings, actions, signal, listen, bound, allows, isStill, isFresh, aim };
    sticks = devices.map((device) => device(port));
  }

  return {
    settings,
    cancel,
    attached: () => !!attachment,
    attach(on) {
      const before = attachment;
      attachment = on ? (before ?? new AbortController()) : undefined;
      if (!attachment) before?.abort();
      else if (!before) start(attachment.signal);
    },
    paused: () => paused,
    pause(on) {
      if (on === paused) return;
      paused = on;
      cancel();
      if (on) unlockPointer(canvas);
    },
    read() {
      input.forward = input.strafe = input.turn = input.look = 0;
      for (let index = 0; focused && index < sticks.length; index++) sticks[index]?.(input);
      actions.sample();
      input.forward = axis(input.forward, 'forward', 'back');
      input.strafe = axis(input.strafe, 'strafeRight', 'strafeLeft');
      input.turn = axis(input.turn, 'turnRight', 'turnLeft');
      input.look = axis(input.look, 'lookUp', 'lookDown');
      input.use = button('use');
      input.jump = button('jump');
      input.crouch = button('crouch');
      input.run = button('run');
      return input;
    },
    consume: actions.consume,
  };
}
