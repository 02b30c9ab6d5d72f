// The passes of a frame. Each is exported by itself too, so that a benchmark can time it.
import { resetArena } from './arena';
import { castFromEye } from './cast/cast';
import { castReflection } from './cast/mirror';
import { drawColumns } from './draw/columns';
import { mixReflection } from './draw/mirror-runs';
import { drawRows } from './draw/rows';
import { findEyeLight } from './light/eye';
import { Scratch } from './scratch';
import { View } from './view';

/** Draws the frame that a `ViewField` record describes. */
export function render(scene: usize, record: usize): void {
  draw(cast(scene, record));
}

export function cast(scene: usize, record: usize): View {
  resetArena();
  const view = View.read(scene, record);
  view.scratch = Scratch.take(view.width, view.height, view.depths !== 0, view.ids !== 0);
  if (view.isSmooth) findEyeLight(view);
  castFromEye(view);
  return view;
}

function draw(view: View): void {
  drawRows(view);
  drawReflections(view);
  drawColumns(view);
}

/** A floor takes its reflection now, and a wall when its columns are drawn. */
export function drawReflections(view: View): void {
  for (let mirror = view.mirrors; mirror; mirror = mirror!.nextMirror) {
    const reflection = castReflection(view, mirror);
    if (!reflection) continue;
    draw(reflection);
    mirror.reflection = changetype<usize>(reflection);
    mixReflection(view, mirror, reflection);
  }
}
