// Keeps the engine's frame and the canvas's pixels in step with the canvas's size on the screen.
import type { Engine, Frame } from '../../engine';
import type { DisplayOptions, View } from '../api';
import { type Layout, layOut, widen } from './layout';
import { createPresenter } from './presenter';

export interface Display {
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
  let natural = { width: canvas.width, height: canvas.height };
  /** The content box, in CSS pixels and, where the browser tells, in the screen's. */
  let box: DOMRectReadOnly;
  let screenBox: ResizeObserverSize | undefined;
  let ratio: number;
  let layout: Layout;

  /** A canvas without a CSS size takes that of its pixels, so changing them would feed back. */
  function pinSize(width: number, height: number): void {
    natural = { width, height };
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
    engine.camera.fov = widen(engine.camera.fov, next.lens / (layout?.lens ?? 1));
    [options, layout] = [wanted, next];
    canvas.width = next.canvasWidth;
    canvas.height = next.canvasHeight;
    style.objectFit = next.exact ? 'fill' : 'contain';
    style.imageRendering = next.exact ? 'pixelated' : 'auto';
  }

  function resetFov(): void {
    engine.camera.fov = widen(options.fov ?? engine.player.spec.fov ?? 80, layout.lens);
  }

  const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
    if (!contentRect.width || !contentRect.height) return;
    box = contentRect;
    screenBox = devicePixelContentBoxSize?.[0];
    fit();
    redraw();
  });
  signal.addEventListener('abort', () => observer.disconnect());

  const scale = (): number =>
    Math.min(box.width / layout.canvasWidth, box.height / layout.canvasHeight) * layout.zoom;

  return {
    start() {
      const takesFrameSize = options.width && options.height && !canvas.hasAttribute('width');
      const { width, height } = takesFrameSize ? options : natural;
      pinSize(width!, height!);
      fit();
      resetFov();
      engine.on('load', resetFov);
      observer.observe(canvas);
    },
    configure(changes) {
      fit({ ...options, ...changes });
      if ('fov' in changes) resetFov();
      redraw();
    },
    prepare() {
      const { width, height, rays } = engine;
      const newWidth = canvas.width !== layout.canvasWidth;
      const newHeight = canvas.height !== layout.canvasHeight;
      // The page may size the canvas by its attributes, and the frame through the engine.
      if (newWidth || newHeight) {
        pinSize(newWidth ? canvas.width : natural.width, newHeight ? canvas.height : natural.height);
      }
      if (width !== layout.width || height !== layout.height) {
        fit({ ...options, width, height, rays: rays < width ? rays : undefined });
      } else if (newWidth || newHeight || ratio !== devicePixelRatio) fit();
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
