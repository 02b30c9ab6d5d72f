import type { Frame } from '../../engine';

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface InsetOptions {
  corner?: 'top-left' | 'top-right' | 'bottom-left' | 'bottom-right';
  /** Its share of the frame's shorter side. Default 0.3. */
  size?: number;
}

/** Moves `area` into a corner of the frame, and makes it `shape` times as wide as it is high. */
export function placeInset(area: Area, frame: Frame, shape: number, options: InsetOptions): void {
  const { corner = 'top-right', size = 0.3 } = options;
  const side = Math.min(frame.width, frame.height);
  const margin = Math.round(side * 0.02);
  area.width = Math.ceil(side * size * Math.max(shape, 1));
  area.height = Math.ceil(area.width / shape);
  area.x = corner.endsWith('left') ? margin : frame.width - area.width - margin;
  area.y = corner.startsWith('top') ? margin : frame.height - area.height - margin;
}

/** Sets an inset off from the view with a line, one CSS pixel wide. */
export function outlineInset(context: CanvasRenderingContext2D, area: Area, scale: number): void {
  const line = 1 / scale;
  context.save();
  context.lineWidth = line;
  context.strokeStyle = '#fff9';
  context.strokeRect(area.x - line / 2, area.y - line / 2, area.width + line, area.height + line);
  context.restore();
}
