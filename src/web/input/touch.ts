// A stick under a finger on the left, and looking with one on the right. A swipe belongs to the page until a tap
// has entered the view, and again once the player has left it.
import type { Axes, Port } from './controls';
import { CLICK_SLOP } from './pointing';
import { createTouchPad, LEAVE, STICK_REACH } from './touch-pad';

/** A finger has far less room than a mouse. */
const LOOK_GAIN = 2.5;

interface Finger {
  /** `stick`, `look`, or the button that it is on. */
  role: string;
  start: PointerEvent;
  last: PointerEvent;
  hasMoved: boolean;
}

export function listenToTouch(port: Port): (axes: Axes) => void {
  const { canvas, listen, actions, aim, isStill, signal } = port;
  const page = canvas.ownerDocument;
  const fingers = new Map<number, Finger>();
  /** The stick's tilt, within the unit circle. */
  const tilt = { x: 0, y: 0 };
  let stick: Finger | undefined;
  /** Whether a finger was the last thing to press. */
  let byTouch = matchMedia('(pointer: coarse)').matches;
  /** Whether the latest touch is ours. A button's action may take the focus away before `touchstart` comes. */
  let claimed = false;

  const isEntered = (): boolean => byTouch && !signal.aborted && canvas.matches(':focus');
  const pad = createTouchPad(port, isEntered, leave);

  function enter(): void {
    canvas.focus({ preventScroll: true, focusVisible: false });
  }

  function leave(): void {
    canvas.blur();
    if (page.fullscreenElement) void page.exitFullscreen();
  }

  function press(event: PointerEvent): void {
    claimed = false;
    if (event.pointerType !== 'touch') return;
    // With this style the page has said that a swipe here never scrolls.
    if (getComputedStyle(canvas).touchAction === 'none') enter();
    const button = pad.buttonAt(event);
    claimed = isEntered() && (!!button || !isStill());
    if (!claimed) return;
    const role = button ?? (pad.isOnLeft(event) && !stick ? 'stick' : 'look');
    const finger = { role, start: event, last: event, hasMoved: false };
    fingers.set(event.pointerId, finger);
    if (role === 'stick') stick = finger;
    actions.press(role, port.isFresh(event));
  }

  function move(event: PointerEvent): void {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    const { start, last } = finger;
    const [right, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
    const distance = Math.hypot(right, down);
    finger.last = event;
    finger.hasMoved ||= distance > CLICK_SLOP;
    if (finger === stick) {
      tilt.x = right / Math.max(distance, STICK_REACH);
      tilt.y = down / Math.max(distance, STICK_REACH);
      pad.moveStick(tilt, start);
    } else if (finger.role === 'look' || finger.hasMoved) {
      // The thumb that holds Run or Fire can still look around.
      aim((event.clientX - last.clientX) * LOOK_GAIN, (event.clientY - last.clientY) * LOOK_GAIN);
    }
  }

  function lift({ pointerId }: PointerEvent): void {
    const finger = fingers.get(pointerId);
    if (!finger) return;
    fingers.delete(pointerId);
    actions.press(finger.role, false);
    if (finger !== stick) return;
    stick = undefined;
    tilt.x = tilt.y = 0;
    pad.moveStick(tilt);
  }

  function release(event: PointerEvent): void {
    const { role, hasMoved } = fingers.get(event.pointerId) ?? {};
    lift(event);
    if (role === LEAVE) leave();
    // The browser raises no click for a touch that we have claimed.
    else if (!hasMoved && (role === 'stick' || role === 'look')) {
      canvas.dispatchEvent(new PointerEvent('click', event));
    }
  }

  function noteDevice(isTouch: boolean): void {
    byTouch = isTouch;
    pad.show();
  }

  listen('pointerdown', ({ pointerType }) => noteDevice(pointerType === 'touch'), page);
  listen('keydown', () => noteDevice(false));
  for (const target of [canvas, pad.host]) {
    listen('pointerdown', press, target);
    listen('touchstart', (event) => claimed && event.cancelable && event.preventDefault(), target);
  }
  listen('pointermove', move, page);
  listen('pointerup', release, page);
  listen('pointercancel', lift, page);
  // Safari does not give the focus to a canvas that is tapped.
  listen('click', ({ isTrusted }) => isTrusted && byTouch && enter());
  listen('focus', pad.show);
  listen('blur', () => fingers.forEach(({ start }) => lift(start)));
  pad.show();

  return (axes) => {
    axes.strafe += tilt.x;
    axes.forward -= tilt.y;
  };
}
