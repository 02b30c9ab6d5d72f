// A view changes its canvas's attributes and style, and puts them back when it goes.

const ATTRIBUTES = ['width', 'height', 'tabindex', 'role', 'aria-label'];
const STYLES = ['contain', 'contain-intrinsic-size', 'aspect-ratio', 'object-fit', 'image-rendering'];

/** React's StrictMode starts a second view before it ends the first, so the record is kept on the canvas. */
const RECORD = Symbol.for('tilecast');

interface Record {
  views: number;
  attributes: (string | null)[];
  styles: string[];
}

export interface Loan {
  /** Tells assistive technology what the canvas is. What the page itself has said stands. */
  describe(interactive: boolean, label: string | undefined, levelName: string | undefined): void;
}

export function borrowCanvas(canvas: HTMLCanvasElement & { [RECORD]?: Record }, signal: AbortSignal): Loan {
  const record = (canvas[RECORD] ??= {
    views: 0,
    attributes: ATTRIBUTES.map((name) => canvas.getAttribute(name)),
    styles: STYLES.map((name) => canvas.style.getPropertyValue(name)),
  });
  const set = (name: string, value: string | null): void =>
    value === null ? canvas.removeAttribute(name) : canvas.setAttribute(name, value);

  record.views++;
  signal.addEventListener('abort', () => {
    if (--record.views > 0) return;
    ATTRIBUTES.forEach((name, index) => set(name, record.attributes[index]));
    STYLES.forEach((name, index) => canvas.style.setProperty(name, record.styles[index]));
    delete canvas[RECORD];
  });

  return {
    describe(interactive, label, levelName) {
      const [, , tabIndex, role, ownLabel] = record.attributes;
      set('tabindex', tabIndex ?? (interactive ? '0' : null));
      set('role', role ?? (interactive ? 'application' : 'img'));
      set('aria-label', label ?? ownLabel ?? levelName ?? '3-D view');
    },
  };
}
