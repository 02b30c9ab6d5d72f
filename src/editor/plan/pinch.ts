import type { Point } from 'tilecast';
import type { Viewport } from './viewport';

/** The fingers on the plan. Two of them pan and zoom it, so that the map stays under both. */
export class Pinch {
  private readonly fingers = new Map<number, Point>();

  constructor(private readonly viewport: Viewport) {}

  get isOn(): boolean {
    return this.fingers.size > 1;
  }

  press({ pointerType, pointerId, offsetX: x, offsetY: y }: PointerEvent): void {
    if (pointerType === 'touch') this.fingers.set(pointerId, { x, y });
  }

  move({ pointerId, offsetX: x, offsetY: y }: PointerEvent): void {
    if (!this.fingers.has(pointerId)) return;
    const before = this.span();
    this.fingers.set(pointerId, { x, y });
    if (!this.isOn) return;
    const after = this.span();
    this.viewport.pan(after.x - before.x, after.y - before.y);
    this.viewport.zoomBy(after.length / before.length, after);
  }

  release({ pointerId }: PointerEvent): void {
    this.fingers.delete(pointerId);
  }

  /** The middle of the first two fingers, and how far apart they are. */
  private span(): Point & { length: number } {
    const [a, b = a] = this.fingers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, length: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
  }
}
