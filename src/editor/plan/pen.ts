import type { Point } from 'tilecast';
import type { Area } from '../model/shapes';

export const COLORS = {
  background: '#111318',
  outline: '#000000b0',
  accent: '#ffc857',
  block: '#e8e4da',
  door: '#ff9f43',
  lift: '#b9a5ff',
  wall: '#7fd4ff',
  decal: '#f2a4ff',
  trigger: '#3fd9c6',
  link: '#ffe066',
  player: '#6ee77a',
  camera: '#ffffff',
  error: '#ff6b6b',
};

/** Draws in the map's units, with line widths and dashes in CSS pixels. */
export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly zoom: number,
    /** The part of the map in sight. */
    readonly area: Area,
  ) {}

  sees({ x, y }: Point, margin: number): boolean {
    const { area } = this;
    return (
      x > area.x - margin &&
      y > area.y - margin &&
      x < area.x + area.width + margin &&
      y < area.y + area.height + margin
    );
  }

  path(points: Point[]): this {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
    return this;
  }

  rect({ x, y, width, height }: Area): this {
    this.context.beginPath();
    this.context.rect(x, y, width, height);
    return this;
  }

  circle({ x, y }: Point, radius: number): this {
    this.context.beginPath();
    this.context.arc(x, y, Math.max(radius, 0), 0, 2 * Math.PI);
    return this;
  }

  /** An arrowhead of `size` cells about a point, heading `radians`. */
  arrow({ x, y }: Point, radians: number, size: number): this {
    const corners = [
      [0, 1],
      [2.4, 1],
      [Math.PI, 0.35],
      [-2.4, 1],
    ];
    this.path(
      corners.map(([turn, reach]) => ({
        x: x + Math.cos(radians + turn) * reach * size,
        y: y + Math.sin(radians + turn) * reach * size,
      })),
    );
    this.context.closePath();
    return this;
  }

  fill(style: string | CanvasGradient): this {
    this.context.fillStyle = style;
    this.context.fill();
    return this;
  }

  stroke(color: string, width: number, dash = 0): this {
    const { context, zoom } = this;
    context.strokeStyle = color;
    context.lineWidth = width / zoom;
    context.setLineDash(dash ? [dash / zoom, dash / zoom] : []);
    context.stroke();
    return this;
  }

  /** Words of a fixed size on the screen, centred on a point. They are left out when the cells are small. */
  label(text: string, { x, y }: Point, color: string): void {
    const { context, zoom } = this;
    if (zoom < 14) return;
    context.save();
    context.translate(x, y);
    context.scale(1 / zoom, 1 / zoom);
    context.setLineDash([]);
    Object.assign(context, { font: '600 11px system-ui', textAlign: 'center', textBaseline: 'middle' });
    Object.assign(context, { strokeStyle: '#000', lineWidth: 3, fillStyle: color });
    context.strokeText(text, 0, 0, 140);
    context.fillText(text, 0, 0, 140);
    context.restore();
  }

  /** With a dark rim, so that it shows on any texture. */
  trace(color: string, width: number, dash = 0): this {
    return this.stroke(COLORS.outline, width + 2.5, dash).stroke(color, width, dash);
  }
}
