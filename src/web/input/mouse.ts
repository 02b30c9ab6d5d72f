import type { Port } from './controls';

/** Browsers now and then report a leap that the hand never made. A real flick builds up. */
const LONGEST_LEAP = 400;

/** Looks around under pointer lock or, where the browser refuses it, by dragging. */
export function listenToMouse({ view, listen, actions, aim, signal }: Port): void {
  const { canvas, input } = view;
  let dragging = false;
  let lastTravel = 0;
  /** A finger's tap ends in mouse events too. */
  let tapped = false;

  const locked = (): boolean => (canvas.getRootNode() as Document).pointerLockElement === canvas;

  function letGo(): void {
    dragging = false;
    if (locked()) document.exitPointerLock();
  }

  listen('pointerdown', ({ pointerType }) => (tapped = pointerType === 'touch'));
  listen('mousedown', (event) => {
    // The click that gives the view focus fires no weapon.
    if (canvas.matches(':focus')) actions.press(`Mouse${event.button}`, true);
    if (event.button !== 0) return;
    dragging = true;
    if (!input.pointerLock || input.suspended || tapped || locked()) return;
    // Refused for a second or so after Esc, and in sandboxed frames. Some browsers return no promise.
    canvas.requestPointerLock?.()?.catch(() => {});
  });
  listen('contextmenu', (event) => {
    if (actions.press('Mouse2', actions.pressed.has('Mouse2'))) event.preventDefault();
  });
  listen(
    'mouseup',
    ({ button }) => {
      if (button === 0) dragging = false;
      actions.press(`Mouse${button}`, false);
    },
    document,
  );
  listen(
    'mousemove',
    ({ movementX, movementY }) => {
      if (!dragging && !locked()) return;
      const travel = Math.hypot(movementX, movementY);
      const plausible = travel < LONGEST_LEAP + 2 * lastTravel;
      lastTravel = Math.min(travel, lastTravel + LONGEST_LEAP / 2);
      if (plausible) aim(movementX, movementY);
    },
    document,
  );
  listen('blur', letGo);
  signal.addEventListener('abort', letGo);
}
