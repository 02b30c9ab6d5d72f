import { styleShadow } from './dom';

/**
 * Lays `host`, which has a shadow tree, over the part of the canvas that is on the screen, until the returned
 * function is called. A view can be taller than a phone's screen, and its controls must stay within reach.
 */
export function cover(canvas: HTMLElement, host: HTMLElement, css: string, onFrame?: () => void): () => void {
  const { style } = host;
  const shift = { x: 0, y: 0 };
  let hasEnded = false;

  /** `whole` and `seen` were measured together, perhaps before a scroll. */
  function place(whole: DOMRectReadOnly, seen = whole): void {
    const [now, own] = [canvas.getBoundingClientRect(), host.getBoundingClientRect()];
    const transform = now.width / canvas.offsetWidth;
    if (!transform || !seen.height) return;
    shift.x += (now.x + seen.x - whole.x - own.x) / transform;
    shift.y += (now.y + seen.y - whole.y - own.y) / transform;
    style.translate = `${shift.x}px ${shift.y}px`;
    style.width = `${seen.width / transform}px`;
    style.height = `${seen.height / transform}px`;
  }

  // Only an observer knows what scrolling ancestors and outer frames cut off. Observing anew always brings an answer.
  const observer = new IntersectionObserver(([entry]) => {
    if (hasEnded) return;
    // A move to another document takes the styles away.
    if (!host.shadowRoot!.adoptedStyleSheets.length) styleShadow(host, css);
    observer.disconnect();
    requestAnimationFrame(() => hasEnded || observer.observe(canvas));
    place(entry.boundingClientRect, entry.intersectionRect);
    onFrame?.();
  });

  style.cssText = `all: initial; position: absolute; left: 0; top: 0; z-index: ${getComputedStyle(canvas).zIndex}`;
  style.pointerEvents = 'none';
  canvas.after(host);
  styleShadow(host, css);
  // Only the top layer shows above a canvas that is itself full screen.
  host.popover = canvas.matches(':fullscreen') ? 'manual' : null;
  if (host.popover) host.showPopover?.();
  place(canvas.getBoundingClientRect());
  observer.observe(canvas);

  return () => {
    hasEnded = true;
    observer.disconnect();
    host.remove();
  };
}
