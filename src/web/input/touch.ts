// A stick under a finger on the left, looking with one on the right, and a button for each `Touch:` binding.
import type { Point } from '../../level/types';
import type { View } from '../api';
import type { Axes, Port } from './controls';

/** In CSS pixels. */
const STICK_REACH = 48;
const BUTTON_RADIUS = 28;
const BUTTON_GAP = 14;

/** A finger has far less room than a mouse. */
const LOOK_GAIN = 2.5;
const PREFIX = 'Touch:';

/** Places are in the frame's pixels. */
interface Finger {
  /** `stick`, `look`, or the source that it presses. */
  role: string;
  start: Point;
  now: Point;
}

interface Button extends Point {
  source: string;
}

/** In columns, upwards from the bottom right corner. */
function placeButtons({ input, engine, scale }: View): Button[] {
  const sources = new Set(Object.values(input.bindings).flat());
  const pitch = (2 * BUTTON_RADIUS + BUTTON_GAP) / scale;
  const rows = Math.max(Math.floor((0.7 * engine.height) / pitch), 1);
  return [...sources]
    .filter((source) => source.startsWith(PREFIX))
    .map((source, index) => ({
      source,
      x: engine.width - pitch * (Math.floor(index / rows) + 0.6),
      y: engine.height - pitch * ((index % rows) + 0.6),
    }));
}

function drawDisc(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  lit: boolean,
): void {
  context.fillStyle = lit ? '#fff6' : '#0005';
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
  context.stroke();
}

export function listenToTouch({ view, listen, actions, aim, signal }: Port): (axes: Axes) => void {
  const { canvas, engine } = view;
  const fingers = new Map<number, Finger>();
  let stick: Finger | undefined;
  /** The stick's tilt, within the unit circle. */
  const tilt = { x: 0, y: 0 };
  let buttons: Button[] = [];
  /** Only while a finger was the last thing to press. */
  let shown = false;
  let placedFor = { width: 0, height: 0, scale: 0 };

  function roleAt({ x, y }: Point): string {
    const reach = (BUTTON_RADIUS + BUTTON_GAP / 2) / view.scale;
    const button = buttons.find((place) => Math.hypot(place.x - x, place.y - y) < reach);
    return button?.source ?? (x < engine.width / 2 && !stick ? 'stick' : 'look');
  }

  function lift(id: number): void {
    const finger = fingers.get(id);
    if (!finger) return;
    fingers.delete(id);
    actions.press(finger.role, false);
    if (finger !== stick) return;
    stick = undefined;
    tilt.x = tilt.y = 0;
  }

  listen('pointerdown', (event) => {
    shown = event.pointerType === 'touch';
    if (!shown) return;
    buttons = placeButtons(view);
    // In a page that scrolls, a swipe belongs to the page until a tap has entered the view.
    if (document.documentElement.scrollHeight <= innerHeight + 1)
      canvas.focus({ preventScroll: true, focusVisible: false });
    if (!canvas.matches(':focus')) return;
    const start = view.toFrame(event);
    const finger = { role: roleAt(start), start, now: start };
    fingers.set(event.pointerId, finger);
    if (finger.role === 'stick') stick = finger;
    actions.press(finger.role, true);
  });
  listen('touchstart', (event) => {
    if (fingers.size > 0 && event.cancelable) event.preventDefault();
  });
  listen('pointermove', (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    const { start, now: before } = finger;
    const { x, y } = (finger.now = view.toFrame(event));
    const gain = LOOK_GAIN * view.scale;
    if (finger.role === 'look') aim((x - before.x) * gain, (y - before.y) * gain);
    if (finger !== stick) return;
    const reach = Math.max(Math.hypot(x - start.x, y - start.y), STICK_REACH / view.scale);
    tilt.x = (x - start.x) / reach;
    tilt.y = (y - start.y) / reach;
  });
  listen('pointerup', ({ pointerId }) => lift(pointerId));
  listen('pointercancel', ({ pointerId }) => lift(pointerId));
  listen('blur', () => [...fingers.keys()].forEach(lift));

  const stopDrawing = view.on('overlay', (context, { width, height }) => {
    if (!shown || !canvas.matches(':focus')) return;
    const { scale } = view;
    if (width !== placedFor.width || height !== placedFor.height || scale !== placedFor.scale) {
      buttons = placeButtons(view);
      placedFor = { width, height, scale };
    }
    const unit = 1 / scale;
    context.save();
    context.strokeStyle = '#fffa';
    context.lineWidth = 1.5 * unit;
    context.font = `${13 * unit}px system-ui, sans-serif`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    for (const { source, x, y } of buttons) {
      drawDisc(context, x, y, BUTTON_RADIUS * unit, actions.pressed.has(source));
      context.fillStyle = '#fff';
      context.fillText(source.slice(PREFIX.length), x, y, 1.7 * BUTTON_RADIUS * unit);
    }
    const reach = STICK_REACH * unit;
    const x = stick?.start.x ?? 1.4 * reach;
    const y = stick?.start.y ?? height - 1.4 * reach;
    drawDisc(context, x, y, reach, false);
    drawDisc(context, x + tilt.x * reach, y + tilt.y * reach, reach / 2.5, true);
    context.restore();
  });
  signal.addEventListener('abort', stopDrawing);

  return (axes) => {
    axes.strafe += tilt.x;
    axes.forward -= tilt.y;
  };
}
