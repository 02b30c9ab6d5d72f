// The handles by which a selected thing is turned, and a beam is widened.
import type { Level, Point } from 'tilecast';
import type { Editor } from '../editor';
import { filled } from '../model/geometry';
import { own } from '../model/records';
import { clamp, distance, radians } from '../model/shapes';
import { textureSpec } from '../model/textures';
import { type Ref, type Spec, specOf, update } from '../model/things';
import type { Gesture, Spot } from './tool';

export interface Handle extends Point {
  field: 'angle' | 'cone';
}

/** How far from its thing a handle is, in cells. */
const REACH = 1.25;

/** The way from a point to the pointer, once that has moved far enough to tell. */
export function heading(from: Point, to: Point, step: number): number | undefined {
  if (distance(from, to) < 0.4) return undefined;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (Math.round(degrees / step) * step + 360) % 360;
}

/** Whether it matters which way a thing faces. */
export function facesOneWay(level: Level, list: Ref['list'], spec: Spec): boolean {
  if (list === 'lights') return filled(list, spec).cone < 360;
  return (
    list === 'player' ||
    list === 'starts' ||
    (list === 'sprites' && !!textureSpec(own(level.textures, spec.texture!) ?? {}).facings)
  );
}

export function handlesOf(level: Level, ref: Ref | undefined): Handle[] {
  const spec = ref && specOf(level, ref);
  if (!spec || ref.list === 'map' || !facesOneWay(level, ref.list, spec)) return [];
  const { x, y, angle = 0, cone = 0 } = spec;
  const at = (field: Handle['field'], degrees: number, reach: number): Handle => ({
    field,
    x: x + Math.cos(radians(degrees)) * reach,
    y: y + Math.sin(radians(degrees)) * reach,
  });
  return [
    at('angle', angle, REACH),
    ...(ref.list === 'lights' ? [at('cone', angle + cone / 2, REACH * 1.5)] : []),
  ];
}

/** Drags the handle that is under a spot, if one is. */
export function dragHandle(editor: Editor, start: Spot): Gesture | undefined {
  const { level } = editor;
  const ref = editor.subject.value;
  const handle = handlesOf(level, ref).find(
    (one) => !start.hit && distance(one, start) < (start.reach ?? 0.3),
  );
  if (!handle || !ref) return undefined;
  const spec = specOf(level, ref)!;
  return (spot) => {
    const angle = heading(spec, spot, spot.shift ? 1 : 5);
    if (angle === undefined) return;
    const apart = Math.abs(((((angle - (spec.angle ?? 0)) % 360) + 540) % 360) - 180);
    editor.show(
      update(level, ref, handle.field === 'angle' ? { angle } : { cone: clamp(apart * 2, 5, 355) }),
    );
  };
}
