import type { Point, Size } from 'tilecast';
import { type Area, clamp } from '../model/shapes';

const LEAST_ZOOM = 0.2;
const MOST_ZOOM = 200;
/** Room for the storeys' buttons at the side, and the bar at the foot. */
const MARGIN = 40;

/** Which part of the map the plan shows. Pixels are CSS pixels from the plan's corner. */
export class Viewport {
  size: Size = { width: 1, height: 1 };
  /** The point of the map in the middle. */
  center: Point = { x: 0, y: 0 };
  /** Pixels a cell. */
  zoom = 32;

  toMap({ x, y }: Point): Point {
    const { size, center, zoom } = this;
    return { x: center.x + (x - size.width / 2) / zoom, y: center.y + (y - size.height / 2) / zoom };
  }

  get area(): Area {
    const { size, zoom } = this;
    return { ...this.toMap({ x: 0, y: 0 }), width: size.width / zoom, height: size.height / zoom };
  }

  /** Makes a context draw in the map's units. */
  transform(context: CanvasRenderingContext2D): void {
    const { area, zoom, size } = this;
    const scale = (zoom * context.canvas.width) / size.width;
    context.setTransform(scale, 0, 0, scale, Math.round(-area.x * scale), Math.round(-area.y * scale));
  }

  fit({ width, height }: Size): void {
    const room = Math.min((this.size.width - 2 * MARGIN) / width, (this.size.height - 2 * MARGIN) / height);
    this.center = { x: width / 2, y: height / 2 };
    this.zoom = clamp(room > 8 ? Math.floor(room) : room, LEAST_ZOOM, 64);
  }

  pan(right: number, down: number): void {
    this.center = { x: this.center.x - right / this.zoom, y: this.center.y - down / this.zoom };
  }

  /** Zooms about a pixel, which goes on showing the same point. */
  zoomBy(factor: number, about = { x: this.size.width / 2, y: this.size.height / 2 }): void {
    const before = this.toMap(about);
    this.zoom = clamp(this.zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    const after = this.toMap(about);
    this.pan((after.x - before.x) * this.zoom, (after.y - before.y) * this.zoom);
  }

  /** Pans just enough to show a point. */
  include({ x, y }: Point): void {
    const { center, area } = this;
    const [across, down] = [area.width * 0.45, area.height * 0.45];
    this.center = { x: clamp(center.x, x - across, x + across), y: clamp(center.y, y - down, y + down) };
  }
}
