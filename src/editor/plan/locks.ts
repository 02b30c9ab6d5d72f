// Locks and their keys on the plan. Each item has a colour of its own, so that the two can be matched by eye.
import type { DoorSpec, Point } from 'tilecast';
import { COLORS, type Pen } from './pen';

export function colorOfItem(item: string): string {
  const hash = Array.from(`${item}`).reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)!) % 9973, 0);
  return `hsl(${(hash * 137) % 360} 90% 68%)`;
}

export function drawLock(
  pen: Pen,
  { x, y }: Point,
  door: Pick<DoorSpec, 'key' | 'locked'> | undefined,
): void {
  const { key, locked = key !== undefined } = door ?? {};
  if (!locked) return;
  const color = key === undefined ? COLORS.block : colorOfItem(key);
  pen.circle({ x, y: y - 0.09 }, 0.13).trace(color, pen.zoom * 0.06);
  pen
    .rect({ x: x - 0.21, y: y - 0.07, width: 0.42, height: 0.33 })
    .stroke(COLORS.outline, 3)
    .fill(color);
  pen.circle({ x, y: y + 0.09 }, 0.05).fill('#000');
}
