// Keeps the engine's frame and the canvas's pixels in step with the canvas's size on the screen.
import type { Engine, Frame } from '../../engine';
import { DEFAULT_FOV, scaleFov } from '../../level/angles';
import type { DisplayOptions, View } from '../api';
import { type Layout, layOut } from './layout';
import { borrowCanvas, type Loan } from './loan';
import { createPresenter } from './presenter';

export interface Display {
  readonly loan: Loan;
  start(): void;
  configure(changes: DisplayOptions): void;
  /** Catches up with the changes that raise no event. */
  prepare(): void;
  present(frame: Frame): CanvasRenderingContext2D;
  scale(): number;
  toFrame: View['toFrame'];
}

export function createDisplay(
  canvas: HTMLCanvasElement,
  engine: Engine,
  options: DisplayOptions,
  signal: AbortSignal,
  redraw: () => void,
): Display {
  const present = createPresenter(canvas);
  const { style } = canvas;
  const loan = borrowCanvas(canvas, options, signal);
  const { natural, given } = loan;
  /** The content box, in CSS pixels and, where the browser tells, in the screen's. */
  let box: DOMRectReadOnly;
  let screenBox: ResizeObserverSize | undefined;
  let ratio: number;
  let layout: Layout;

  /** A canvas without a CSS size takes that of its pixels, so changing them would feed back. */
  function pinSize(): void {
    const { width, height } = natural;
    style.contain = 'size';
    style.containIntrinsicSize = `${width}px ${height}px`;
    if (!/^\d/.test(getComputedStyle(canvas).aspectRatio)) style.aspectRatio = `auto ${width}/${height}`;
    box = new DOMRect(0, 0, canvas.clientWidth || width || 1, canvas.clientHeight || height || 1);
  }

  /** The screen's own count is exact, unless it is stale or the pixel ratio is emulated. */
  function onScreen(css: number, counted = 0): number {
    return (Math.abs(counted - css * ratio) < 1 && counted) || Math.round(css * ratio) || 1;
  }

  function fit(wanted = options): void {
    ratio = devicePixelRatio;
    const across = onScreen(box.width, screenBox?.inlineSize);
    const next = layOut(across, onScreen(box.height, screenBox?.blockSize), wanted);
    engine.resize(next.width, next.height, Math.min(wanted.rays ?? Infinity, next.width));
    engine.lens = next.lens;
    [options, layout] = [wanted, next];
    given.width = next.canvasWidth;
    given.height = next.canvasHeight;
    // Even the same size would clear it.
    if (canvas.width !== given.width || canvas.height !== given.height) Object.assign(canvas, given);
    style.objectFit = next.exact ? 'fill' : 'contain';
    style.imageRendering = next.exact ? 'pixelated' : 'auto';
  }

  function resetFov(): void {
    engine.camera.fov = scaleFov(options.fov ?? engine.player.spec.fov ?? DEFAULT_FOV, engine.lens);
  }

  const shown = (): string =>
    [canvas.width, canvas.height, engine.width, engine.height, engine.rays, engine.camera.fov].join();

  /** Draws again only if the change calls for it, which keeps a start to one frame. */
  function apply(change: () => void): void {
    const before = shown();
    change();
    if (shown() !== before) redraw();
  }

  const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
    if (!contentRect.width || !contentRect.height) return;
    box = contentRect;
    screenBox = devicePixelContentBoxSize?.[0];
    apply(fit);
  });
  signal.addEventListener('abort', () => observer.disconnect());

  const scale = (): number =>
    Math.min(box.width / layout.canvasWidth, box.height / layout.canvasHeight) * layout.zoom;

  return {
    loan,
    start() {
      pinSize();
      fit();
      resetFov();
      engine.on('load', resetFov);
      observer.observe(canvas);
    },
    configure(changes) {
      apply(() => {
        fit({ ...options, ...changes });
        if ('fov' in changes) resetFov();
      });
    },
    prepare() {
      const { width, height, rays } = engine;
      const isResized = canvas.width !== layout.canvasWidth || canvas.height !== layout.canvasHeight;
      // The page may size the canvas by its attributes, and the frame through the engine.
      if (isResized) {
        if (canvas.width !== given.width) natural.width = canvas.width;
        if (canvas.height !== given.height) natural.height = canvas.height;
        pinSize();
      }
      if (width !== layout.width || height !== layout.height) {
        fit({ ...options, width, height, rays: rays < width ? rays : undefined });
      } else if (isResized || ratio !== devicePixelRatio) fit();
    },
    present: (frame) => present(frame, layout.zoom),
    scale,
    toFrame({ clientX, clientY }) {
      const outer = canvas.getBoundingClientRect();
      const transform = outer.width / canvas.offsetWidth;
      // The canvas's pixels are centred in its content box.
      const x = (clientX - outer.x) / transform - canvas.clientLeft - box.x - box.width / 2;
      const y = (clientY - outer.y) / transform - canvas.clientTop - box.y - box.height / 2;
      return {
        x: x / scale() + layout.canvasWidth / layout.zoom / 2,
        y: y / scale() + layout.canvasHeight / layout.zoom / 2,
      };
    },
  };
}
