// Shows the way to the goal: a diamond over the place, or an arrow at the side to turn to.
import type { Engine, Point3 } from 'tilecast';

export function drawMarker(context: CanvasRenderingContext2D, engine: Engine, place: Point3): void {
  const { camera, width, height } = engine;
  const size = Math.max(width, height) / 130;
  const margin = 3 * size;
  const spot = engine.project(place);
  context.beginPath();
  if (spot && spot.x > margin && spot.x < width - margin) {
    const y = Math.min(Math.max(spot.y, margin), height - margin) + (Math.sin(engine.time * 3) * size) / 3;
    context.moveTo(spot.x, y - size);
    context.lineTo(spot.x + 0.7 * size, y);
    context.lineTo(spot.x, y + size);
    context.lineTo(spot.x - 0.7 * size, y);
  } else {
    const turn = Math.atan2(place.y - camera.y, place.x - camera.x) - (camera.angle * Math.PI) / 180;
    const side = Math.sin(turn) < 0 ? -1 : 1;
    const x = width / 2 + side * (width / 2 - margin);
    context.moveTo(x, height / 2 - size);
    context.lineTo(x + 1.4 * side * size, height / 2);
    context.lineTo(x, height / 2 + size);
  }
  context.closePath();
  context.lineWidth = size / 2.5;
  context.strokeStyle = '#0b0918';
  context.fillStyle = '#ffc857';
  context.stroke();
  context.fill();
}
