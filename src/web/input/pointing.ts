import { hasPointerLock, listenUntil } from '../dom';

/** A pointer that travels farther than this while it is down, in CSS pixels, is dragging. */
export const CLICK_SLOP = 8;

/**
 * Reports each click or tap on the canvas, with no event if the pointer is locked and so has no place.
 * The click that a browser raises at the end of a drag goes no further.
 */
export function listenToPointing(
  canvas: HTMLElement,
  signal: AbortSignal,
  point: (event?: MouseEvent) => void,
): void {
  const listen = listenUntil(signal, canvas);
  let wasLocked = false;
  let travel = 0;

  listen('pointerdown', () => {
    wasLocked = hasPointerLock(canvas);
    travel = 0;
  });
  listen('mousemove', ({ buttons, movementX, movementY }) => {
    if (buttons && !wasLocked) travel += Math.hypot(movementX, movementY);
  });
  listen('click', (event) => {
    const wasDrag = travel > CLICK_SLOP;
    travel = 0;
    if (wasDrag) event.stopImmediatePropagation();
    else point(wasLocked ? undefined : event);
  });
}
