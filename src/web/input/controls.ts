// Gathers every device into one input for the engine.
import type { Input } from '../../engine';
import { STEEPEST_LOOK } from '../../level/angles';
import type { Bindings, View, ViewInput } from '../api';
import { type Actions, createActions, withDefaults } from './actions';

export type Axes = Required<Pick<Input, 'forward' | 'strafe' | 'turn' | 'look'>>;

/** What a device works through. */
export interface Port {
  view: View;
  actions: Actions;
  /** Aborts when the device is to stop. */
  signal: AbortSignal;
  /** Listens to the canvas, or to `target`, until then. */
  listen: <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
    target?: EventTarget,
  ) => void;
  /** Turns the camera at once, by a pointer's travel in CSS pixels. */
  aim: (right: number, down: number) => void;
}

/** Starts to listen. One with sticks returns a function that adds them to a frame's axes. */
export type Device = (port: Port) => ((axes: Axes) => void) | void;

export interface Controls {
  readonly settings: ViewInput;
  attached(): boolean;
  attach(view: View, devices: (Device | undefined)[]): void;
  detach(): void;
  /** This frame's input, always in the same object. */
  read(): Required<Input>;
  consume: () => void;
}

const clamp = (value: number, most: number): number => Math.min(Math.max(value, -most), most);

export function createControls(
  bindings: Bindings | undefined,
  report: (action: string, down: boolean) => void,
): Controls {
  const actions = createActions(() => settings.bindings, report);
  const { held } = actions;
  const settings: ViewInput = {
    bindings: withDefaults(bindings),
    suspended: false,
    sensitivity: 0.15,
    pointerLock: true,
    held,
  };
  const input = {} as Required<Input>;
  let attachment: AbortController | undefined;
  let sticks: ReturnType<Device>[] = [];
  let focused = false;

  const axis = (stick: number, more: string, less: string): number =>
    settings.suspended ? 0 : clamp(stick + +held(more) - +held(less), 1);
  const button = (action: string): boolean => !settings.suspended && held(action);

  function leave(): void {
    focused = false;
    actions.releaseAll();
  }

  return {
    settings,
    attached: () => !!attachment,
    attach(view, devices) {
      const { signal } = (attachment = new AbortController());
      const port: Port = {
        view,
        actions,
        signal,
        listen: (type, listener, target = view.canvas) =>
          target.addEventListener(type, listener as EventListener, { signal }),
        aim(right, down) {
          if (settings.suspended || view.paused) return;
          const { camera } = view.engine;
          camera.angle += right * settings.sensitivity;
          camera.pitch = clamp(camera.pitch - down * settings.sensitivity, STEEPEST_LOOK);
        },
      };
      focused = view.canvas.matches(':focus');
      port.listen('focus', () => (focused = true));
      port.listen('blur', leave);
      sticks = devices.map((device) => device?.(port));
    },
    detach() {
      attachment?.abort();
      attachment = undefined;
      leave();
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
