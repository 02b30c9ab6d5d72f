// The panorama stands round the eye at depth 1, so its texels are square whatever the frame's shape. Its column
// depends on the screen's column alone, and its row on the screen's row.
import { ImageField, SceneField } from '../abi';
import { FULL_ALPHA } from '../color';
import { floorToInt, toPhase, turnsOf } from '../numbers';
import { heightOf, shownImage, widthOf } from '../scene/textures';
import { Scratch } from '../scratch';
import { View } from '../view';
import { fillRun } from './shade';
import { transpose } from './transpose';

export function drawSkyRow(view: View, y: i32, first: i32, end: i32): void {
  const scratch = view.scratch;
  const to = view.pixels + view.offsetOf(first, y);
  const image = shownImage(load<usize>(view.scene, SceneField.Sky));
  const width = widthOf(image);
  const height = heightOf(image);
  const repeat = load<f64>(view.scene, SceneField.SkyRepeat);
  const texelsDown = ((y - view.horizonRow) * view.perFocal * width * repeat) / (2 * Math.PI);
  const exactRow = height > 1 ? texelsDown + load<f64>(view.scene, SceneField.SkyHorizon) * height : 0;
  if (exactRow < 0 || exactRow >= height || (width | height) === 1) {
    const color = load<u32>(image + (exactRow < 0 ? ImageField.Above : ImageField.Below));
    return fillRun(to, (end - first) << 2, color | FULL_ALPHA);
  }

  if (scratch.skyView !== changetype<usize>(view)) listColumns(view, scratch, image, repeat);
  // Neighbouring rows mostly show the same few lines of texels, so the last four are kept, and only lengthened.
  const row = floorToInt(exactRow);
  if ((row & -4) !== scratch.skyRow || first > scratch.skyEnd || end < scratch.skyFirst) {
    scratch.skyRow = row & -4;
    scratch.skyFirst = scratch.skyEnd = first & -4;
  }
  while (first < scratch.skyFirst) fillBlock(scratch, (scratch.skyFirst -= 4));
  for (; scratch.skyEnd < end; scratch.skyEnd += 4) fillBlock(scratch, scratch.skyEnd);
  memory.copy(to, scratch.skyLines + (row & 3) * scratch.listBytes + (first << 2), (end - first) << 2);
}

function fillBlock(scratch: Scratch, x: i32): void {
  const columns = scratch.skyColumns + (x << 2);
  const row = scratch.skyRow << 2;
  const a = load<usize>(columns) + row;
  const b = load<usize>(columns, 4) + row;
  const c = load<usize>(columns, 8) + row;
  const d = load<usize>(columns, 12) + row;
  const to = scratch.skyLines + (x << 2);
  const pitch = scratch.listBytes;
  inline.always(transpose(to, pitch, a, b, c, d, FULL_ALPHA));
}

function listColumns(view: View, scratch: Scratch, image: usize, repeat: f64): void {
  scratch.skyView = changetype<usize>(view);
  scratch.skyRow = -1;
  const ahead = turnsOf(view.dirX, view.dirY);
  // Over so few columns, the angle is as good as linear.
  const stride = max(floorToInt(view.columnFocal * (1 / 64.0)), 1);
  const width = widthOf(image);
  const columnBytes = heightOf(image) << 2;
  let turns = turnsOf(view.columnFocal, (view.first & -4) - view.middle);
  for (let x = view.first & -4; x < view.end + 3;) {
    const stop = min(x + stride, view.end + 3);
    const next = turnsOf(view.columnFocal, stop - view.middle);
    const step = toPhase(((next - turns) * repeat) / (stop - x));
    for (let phase = toPhase((ahead + turns) * repeat); x < stop; x++, phase += step) {
      const column = ((phase >>> 12) * width) >>> 20;
      store<usize>(scratch.skyColumns + (x << 2), image + ImageField.Texels + column * columnBytes);
    }
    turns = next;
  }
}
