// What the plan draws over the level: the selection, problems, the camera and the cursor.
import { type Level, mapSize, type Place } from 'tilecast';
import type { Editor } from '../editor';
import { centerOf, segmentOf } from '../model/geometry';
import { canBeSource } from '../model/links';
import { boundsNow } from '../model/placement';
import { cellOf, contains, grown, nearestEdge, radians } from '../model/shapes';
import type { Problem } from '../problems/problems';
import { handlesOf } from '../tools/aim';
import { SELECT } from '../tools/select';
import { LINK } from '../tools/link';
import { hangingEdge, THIN_WALL } from '../tools/place';
import { COLORS, type Pen } from './pen';
import { drawLink, drawSelected } from './things';

const MOST_MARKS = 500;

export function drawSelection(pen: Pen, editor: Editor, level: Level): void {
  const { area, things } = editor.selection.value;
  const ghost = editor.mover.floating;
  if (ghost) {
    const bounds = boundsNow(ghost);
    pen
      .rect(ghost.clip.area ? bounds : grown(bounds, 0.5))
      .fill('#ffffff30')
      .trace('#fff', 2, 6);
  }
  if (area) pen.rect(area).fill(`${COLORS.accent}22`).trace(COLORS.accent, 2);
  else for (const ref of things.slice(0, MOST_MARKS)) drawSelected(pen, level, ref, editor.storey.value);
  const subject = editor.subject.value;
  if (editor.tool.value !== SELECT) return;
  for (const handle of handlesOf(level, subject)) {
    pen.path([centerOf(level, subject!), handle]).trace(COLORS.accent, 1);
    pen
      .circle(handle, 5 / pen.zoom)
      .stroke(COLORS.outline, 3)
      .fill(handle.field === 'angle' ? COLORS.accent : '#fff');
  }
}

export function drawProblems(pen: Pen, problems: Problem[]): void {
  for (const { at, isError } of problems.slice(0, MOST_MARKS)) {
    if (!at) continue;
    const size = 5 / pen.zoom;
    const tip = { x: Math.floor(at.x) + 0.85, y: Math.floor(at.y) + 0.05 - size };
    const corners = [
      tip,
      { x: tip.x + size * 1.1, y: tip.y + size * 2 },
      { x: tip.x - size * 1.1, y: tip.y + size * 2 },
      tip,
    ];
    pen
      .path(corners)
      .stroke(COLORS.outline, 3)
      .fill(isError ? COLORS.error : COLORS.accent);
  }
}

export function drawCamera(pen: Pen, { camera }: Editor, fov: number): void {
  const { x, y, angle } = camera.value;
  const { context } = pen;
  const reach = Math.max(2.5, 40 / pen.zoom);
  const fade = context.createRadialGradient(x, y, 0, x, y, reach);
  fade.addColorStop(0, `${COLORS.camera}70`);
  fade.addColorStop(1, `${COLORS.camera}00`);
  pen.path([{ x, y }]);
  context.arc(x, y, reach, radians(angle - fov / 2), radians(angle + fov / 2));
  pen.fill(fade);
  pen
    .circle({ x, y }, 3 / pen.zoom)
    .stroke(COLORS.outline, 2)
    .fill(COLORS.camera);
}

/** Shows where the tool in hand would act. */
export function drawCursor(pen: Pen, editor: Editor, level: Level, cursor: Place, isKeyboard: boolean): void {
  const tool = editor.tool.value;
  const subject = editor.subject.value;
  if (tool === LINK && subject && canBeSource(level, subject))
    drawLink(pen, centerOf(level, subject), cursor, '#ffffffb0');
  if (isKeyboard) pen.circle(cursor, 5 / pen.zoom).trace('#fff', 2);
  if (!contains(mapSize(level.map), cursor)) return;
  if (tool.aim === 'cell') pen.rect(cellOf(cursor)).trace('#fff', 1.5);
  const edge = tool.aim === 'edge' && (tool === THIN_WALL ? nearestEdge(cursor) : hangingEdge(level, cursor));
  if (edge) pen.path(segmentOf(level, 'walls', edge)).trace('#fff', 3);
}
