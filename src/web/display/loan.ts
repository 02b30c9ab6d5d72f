// A view changes its canvas's attributes and style, and puts them back when it goes.
import type { Size } from '../../level/types';
import type { View } from '../api';

const ATTRIBUTES = ['width', 'height', 'tabindex', 'role', 'aria-label'];
const STYLES = ['contain', 'containIntrinsicSize', 'aspectRatio', 'objectFit', 'imageRendering'] as const;

/** React's StrictMode starts a second view before it ends the first, so views share a loan on the canvas. */
const LOAN = Symbol.for('tilecast');

export interface Loan {
  views: number;
  /** What the page had set. */
  attributes: (string | null)[];
  styles: string[];
  /** The size that the page gave the canvas, and the one that a view last did. */
  natural: Size;
  given: Size;
}

function setAttribute(canvas: Element, name: string, value: string | null): void {
  if (value === null) canvas.removeAttribute(name);
  else canvas.setAttribute(name, value);
}

/** A canvas that has no size of its own takes `fallback`. */
export function borrowCanvas(
  canvas: HTMLCanvasElement & { [LOAN]?: Loan },
  fallback: Partial<Size>,
  signal: AbortSignal,
): Loan {
  const given = { width: canvas.width, height: canvas.height };
  const { width, height } = fallback;
  const loan = (canvas[LOAN] ??= {
    views: 0,
    attributes: ATTRIBUTES.map((name) => canvas.getAttribute(name)),
    styles: STYLES.map((name) => canvas.style[name]),
    natural: width && height && !canvas.hasAttribute('width') ? { width, height } : { ...given },
    given,
  });

  loan.views++;
  signal.addEventListener('abort', () => {
    if (--loan.views > 0) return;
    ATTRIBUTES.forEach((name, index) => setAttribute(canvas, name, loan.attributes[index]));
    STYLES.forEach((name, index) => (canvas.style[name] = loan.styles[index]));
    if (!canvas.getAttribute('style')) canvas.removeAttribute('style');
    delete canvas[LOAN];
  });
  return loan;
}

/** Tells assistive technology what the canvas is. What the page itself has said stands, but for `label`. */
export function describeCanvas({ canvas, controls, label, engine }: View, loan: Loan): void {
  const [, , tabIndex, role, ownLabel] = loan.attributes;
  setAttribute(canvas, 'tabindex', tabIndex ?? (controls ? '0' : null));
  setAttribute(canvas, 'role', role ?? (controls ? 'application' : 'img'));
  setAttribute(canvas, 'aria-label', label ?? ownLabel ?? engine.level?.name ?? '3-D view');
}
