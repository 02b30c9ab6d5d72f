// Outlines the selection in the first-person view.
import type { Level, Point, Point3, View } from 'tilecast';
import type { Editor } from '../editor';
import { segmentOf } from '../model/geometry';
import { tileAt } from '../model/grid';
import { own } from '../model/records';
import { OPPOSITE, radians, STEPS } from '../model/shapes';
import { scaleOf } from '../model/textures';
import { type Ref, specOf } from '../model/things';
import type { Surface } from '../tools/tool';

function upright([a, b]: Point[], bottom: number, top: number): Point3[] {
  return [
    { ...a, z: bottom },
    { ...b, z: bottom },
    { ...b, z: top },
    { ...a, z: top },
  ];
}

function cornersOf(level: Level, ref: Ref, on: Surface | undefined, angle: number): Point3[] {
  const spec = specOf(level, ref);
  if (!spec) return [];
  const { x, y, z = 0 } = spec;
  const floor = tileAt(level, spec)?.floorHeight ?? 0;
  if (ref.list === 'walls' || ref.list === 'decals')
    return upright(segmentOf(level, ref.list, spec, 0), floor + z, floor + z + (spec.height ?? 1));
  if (ref.list === 'map' || ref.list === 'triggers') {
    const { width = 1, height = 1 } = ref.list === 'triggers' ? spec : {};
    const top = floor + (ref.list === 'map' && spec.wall !== undefined ? (spec.height ?? 1) : 0);
    if (on?.surface === 'block' && on.face !== 'top' && on.face !== 'bottom') {
      const beside = { x: x + STEPS[on.face].x, y: y + STEPS[on.face].y, side: OPPOSITE[on.face] };
      return upright(segmentOf(level, 'walls', beside), floor, top);
    }
    const at = on?.surface === 'ceiling' ? (spec.ceilingHeight ?? 1) : top;
    return [
      [0, 0],
      [width, 0],
      [width, height],
      [0, height],
    ].map(([dx, dy]) => ({ x: x + dx, y: y + dy, z: at }));
  }
  const [across, up] = ref.list === 'sprites' ? scaleOf(own(level.textures, spec.texture!)) : [0.2, 0.2];
  const { height = spec.width ? (spec.width * up) / across : up, width = (height * across) / up } = spec;
  const foot = floor + (ref.list === 'sprites' ? z : (spec.z ?? 0.5) - height / 2);

  const ends = [-width / 2, width / 2].map((side) => ({
    x: x - Math.sin(radians(angle)) * side,
    y: y + Math.cos(radians(angle)) * side,
  }));
  return upright(ends, foot, foot + height);
}

export function markSelection(
  context: CanvasRenderingContext2D,
  { engine, scale }: View,
  editor: Editor,
): void {
  const subject = editor.subject.peek();
  if (!subject) return;
  const corners = cornersOf(
    editor.history.shown.peek(),
    subject,
    editor.selection.peek().surface,
    engine.camera.angle,
  );
  const places = corners.flatMap((corner) => engine.project(corner) ?? []);
  if (places.length < 4 || places.some(({ depth }) => depth < 0.05)) return;
  // A little short of each corner, so that its own surface does not hide it.
  const { camera } = engine;
  const nearer = (corner: Point3, axis: keyof Point3): number =>
    corner[axis] + (camera[axis] - corner[axis]) * 0.03;
  const isInSight = (corner: Point3): boolean =>
    engine.canSee(camera, { x: nearer(corner, 'x'), y: nearer(corner, 'y'), z: nearer(corner, 'z') });
  if (!corners.some(isInSight)) return;
  context.beginPath();
  for (const { x, y } of places) context.lineTo(x, y);
  context.closePath();
  context.lineJoin = 'round';
  for (const [color, width] of [
    ['#000a', 4],
    ['#ffc857', 2],
  ] as const) {
    context.strokeStyle = color;
    context.lineWidth = width / scale;
    context.stroke();
  }
}
