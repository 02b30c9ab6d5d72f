// Outlines the selection in the first-person view.
import type { Level, Point, Point3, View } from 'tilecast';
import type { Editor } from '../editor';
import { extentOf, filled, segmentOf } from '../model/geometry';
import { elevationOf, heightOf, resolvedAt } from '../model/meaning';
import { own } from '../model/records';
import { fromBeyond, radians } from '../model/shapes';
import { scaleOf } from '../model/textures';
import { type Ref, specOf } from '../model/things';
import type { Surface } from '../tools/tool';

/** The size of the mark on a light. */
const LIGHT_SIZE = 0.2;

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
  const { list } = ref;
  if (!spec || list === 'player' || list === 'starts') return [];
  const { x, y } = spec;
  if (list === 'map' && on?.surface === 'block' && on.face !== 'top' && on.face !== 'bottom') {
    const face = segmentOf(level, 'walls', fromBeyond({ ...ref, side: on.face }));
    return upright(face, heightOf(level, ref, 'floor'), heightOf(level, ref, 'surface'));
  }
  if (list === 'map' || list === 'triggers') {
    const { width, height } = extentOf(level, ref);
    const ceiling = on?.surface === 'ceiling' ? resolvedAt(level, spec)?.ceiling : undefined;
    return [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ].map(([east, south]) => {
      const corner = { x: x + east * width * 0.9999, y: y + south * height * 0.9999 };
      return { ...corner, z: ceiling ?? heightOf(level, { ...corner, storey: spec.storey }, 'surface') };
    });
  }
  const elevation = elevationOf(level, list, spec);
  if (list === 'walls' || list === 'decals')
    return upright(segmentOf(level, list, spec, 0), elevation, elevation + filled(list, spec).height);
  const [across, up] =
    list === 'sprites' ? scaleOf(own(level.textures, spec.texture!)) : [LIGHT_SIZE, LIGHT_SIZE];
  const { height = spec.width ? (spec.width * up) / across : up, width = (height * across) / up } = spec;
  const foot = list === 'sprites' ? elevation : elevation - height / 2;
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
