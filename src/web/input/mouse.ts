import { hasPointerLock } from '../dom';
import type { Port } from './controls';

/** Browsers now and then report a leap that the hand never made. A real flick builds up. */
const LONGEST_LEAP = 400;

/** A trackpad sends a stream of small turns. This many pixels of them, or a fresh start, count as one notch. */
const WHEEL_NOTCH = 50;
const WHEEL_REST_MS = 150;

/** Looks around under pointer lock or, where the browser refuses it, by dragging. */
export function listenToMouse(port: Port): void {
  const { canvas, settings, listen, actions, aim, isStill, isFresh, signal } = port;
  const page = canvas.ownerDocument;
  let dragging = false;
  let lastTravel = 0;
  /** A finger's tap ends in mouse events too. */
  let tapped = false;
  let rolled = 0;
  let rolledAt = 0;
  const holdPage = (event: Event): void => event.preventDefault();

  listen('pointerdown', ({ pointerType }) => (tapped = pointerType === 'touch'));
  listen('mousedown', (event) => {
    if (tapped) return;
    // The click that gives the view focus fires no weapon.
    if (canvas.matches(':focus')) actions.press(`Mouse${event.button}`, isFresh(event));
    if (event.button !== 0) return;
    dragging = true;
    if (!settings.pointerLock || isStill() || hasPointerLock(canvas)) return;
    // Refused for a second or so after Esc, and in sandboxed frames. Some browsers return no promise.
    canvas.requestPointerLock?.()?.catch(() => {});
  });
  listen('contextmenu', (event) => {
    if (actions.press('Mouse2', actions.pressed.has('Mouse2'))) event.preventDefault();
  });
  listen('wheel', (event) => {
    const { deltaY, timeStamp } = event;
    if (!deltaY || event.ctrlKey || !canvas.matches(':focus')) return;
    rolled += Math.abs(deltaY);
    const isNotch = rolled >= WHEEL_NOTCH || timeStamp - rolledAt > WHEEL_REST_MS;
    if (isNotch) rolled = 0;
    rolledAt = timeStamp;
    const source = deltaY < 0 ? 'WheelUp' : 'WheelDown';
    if (actions.press(source, isNotch)) event.preventDefault();
    actions.press(source, false);
  });
  // Firefox parks a locked pointer in the middle of the window, and scrolls whatever is there.
  listen(
    'pointerlockchange',
    () => {
      if (hasPointerLock(canvas)) page.addEventListener('wheel', holdPage, { passive: false, signal });
      else page.removeEventListener('wheel', holdPage);
    },
    page,
  );
  listen(
    'mouseup',
    ({ button }) => {
      if (button === 0) dragging = false;
      actions.press(`Mouse${button}`, false);
    },
    page,
  );
  listen(
    'mousemove',
    ({ movementX, movementY }) => {
      if (!dragging && !hasPointerLock(canvas)) return;
      const travel = Math.hypot(movementX, movementY);
      const plausible = travel < LONGEST_LEAP + 2 * lastTravel;
      lastTravel = Math.min(travel, lastTravel + LONGEST_LEAP / 2);
      if (plausible) aim(movementX, movementY);
    },
    page,
  );
  listen('blur', () => (dragging = false));
}
