// A view's input for an engine that runs in a worker: the page sends it, and the worker receives it.
import type { Engine, Input } from '../../engine';
import type { MountOptions, ViewInput } from '../api';
import { listenUntil } from '../dom';
import { createControls } from './controls';
import { loadDevices } from './devices';
import { turnCamera } from './turn';

/** Sent as the `tilecast` field of a message. */
interface Report {
  input?: Input;
  turn?: [right: number, up: number];
  action?: [action: string, down: boolean];
}

/** In the page: sends what the player does on `canvas` to a worker that calls `receiveInput`. */
export async function sendInput(
  canvas: HTMLCanvasElement,
  worker: Worker | MessagePort,
  { bindings, signal = new AbortController().signal }: Pick<MountOptions, 'bindings' | 'signal'> = {},
): Promise<ViewInput> {
  const send = (tilecast: Report): void => worker.postMessage({ tilecast }, []);
  const controls = createControls(canvas, await loadDevices(), bindings, {
    report: (...action) => send({ action }),
    turn: (...turn) => send({ turn }),
    allows: () => true,
  });
  let request = 0;

  function sendFrame(): void {
    cancelAnimationFrame(request);
    const isPlaying = controls.attached() && canvas.matches(':focus');
    send({ input: isPlaying ? controls.read() : {} });
    controls.consume();
    if (isPlaying) request = requestAnimationFrame(sendFrame);
  }

  signal.throwIfAborted();
  if (!canvas.hasAttribute('tabindex')) canvas.tabIndex = 0;
  controls.attach(true);
  const listen = listenUntil(signal, canvas);
  listen('focus', sendFrame);
  // A hidden tab has no frames, so the player would walk on until it came back.
  listen('blur', () => send({ input: {} }));
  signal.addEventListener('abort', () => controls.attach(false));
  sendFrame();
  return controls.settings;
}

/** In the worker: returns the input to pass to each `engine.update`. It is one object, which keeps itself current. */
export function receiveInput(
  engine: Engine,
  onAction?: (action: string, down: boolean) => void,
  port: EventTarget = globalThis,
): Input {
  const input: Input = {};
  let latest: Input = {};

  function replaceInput(next: Input): void {
    for (const name in input) Reflect.deleteProperty(input, name);
    Object.assign(input, next);
  }

  port.addEventListener('message', (event) => {
    const report: Report = (event as MessageEvent).data?.tilecast ?? {};
    if (report.turn) turnCamera(engine.camera, ...report.turn);
    if (report.action) onAction?.(...report.action);
    if (!report.input) return;
    latest = report.input;
    // The two threads keep their own time, so a short press stays on until a step has seen it.
    replaceInput({ ...latest, use: input.use || latest.use, jump: input.jump || latest.jump });
  });
  engine.on('step', () => replaceInput(latest));
  return input;
}
