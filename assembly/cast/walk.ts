// The grid walk (DDA), for whole beams. A beam parts at the far corner of each cell, and neighbours that step
// into one cell merge again. So a cell in view is visited about once, however many columns show it.
import { CellField, Face, StackField } from '../abi';
import { take } from '../arena';
import { ceilToInt, clamp, floorToInt, most } from '../numbers';
import { cellAt } from '../scene/grid';
import { stackOf } from '../scene/solids';
import { Beam } from './beam';
import { Caster } from './caster';
import { crossPanels } from './panels';
import { isInOpenSquare, SQUARE_CELLS } from './squares';

const BEAM_BYTES: usize = offsetof<Beam>();

/** Walks the beams that wait, and all that fork from them, until no gap is left. */
export function walk(caster: Caster): void {
  // Each beam of a wave has a column of its own.
  const waveBytes = (caster.view.end - caster.view.first + 2) * BEAM_BYTES;
  let wave = take(waveBytes) + BEAM_BYTES;
  let nextWave = take(waveBytes) + BEAM_BYTES;
  for (let beam: Beam | null = caster.waiting; beam; beam = caster.waiting) {
    caster.waiting = beam.next;
    changetype<Beam>(wave).copy(beam);
    for (let end = wave + BEAM_BYTES; end > wave;) {
      end = advance(caster, wave, end, nextWave);
      const passed = wave;
      wave = nextWave;
      nextWave = passed;
    }
  }
  const view = caster.view;
  for (let x = view.first; !ASC_NO_ASSERT && x < view.end; x++) {
    assert(view.column(x).isTiled(view.top, view.bottom), 'the spans do not tile the column');
  }
}

/** Moves each beam of a wave out of its cell, into the wave at `start`. Returns the end of that wave. */
function advance(caster: Caster, wave: usize, waveEnd: usize, start: usize): usize {
  const view = caster.view;
  const scene = view.scene;
  const farCorner = max(view.dirX, 0) + max(view.dirY, 0);
  let free = start;
  do {
    const beam = changetype<Beam>(wave);
    const hasPanels = load<usize>(beam.cell, CellField.Panels) !== 0 && !beam.isPastPanels;
    if (hasPanels && !crossPanels(caster, beam)) continue;
    const size = beam.isInSquare ? SQUARE_CELLS : 1;
    const west = <f64>beam.cellX - view.x;
    const north = <f64>beam.cellY - view.y;
    const isInRange = west * view.dirX + north * view.dirY + farCorner * size < view.range;
    const shape = isInRange ? load<i32>(beam.stack, StackField.Shape) : 0;
    let first = beam.first;
    do {
      const dx = view.rayX + view.rayStepX * first;
      const dy = view.rayY + view.rayStepY * first;
      const toX = dx < 0 ? west : west + size;
      const toY = dy < 0 ? north : north + size;
      const isAcrossX = abs(toX * dy) < abs(toY * dx);
      const stepX = isAcrossX ? (dx < 0 ? -1 : 1) : 0;
      const stepY = isAcrossX ? 0 : dy < 0 ? -1 : 1;

      // The last cell on this side of the edge.
      let x = beam.cellX;
      let y = beam.cellY;
      if (size > 1) {
        x += floorToInt(clamp((isAcrossX ? toX : (toY * dx) / dy) - west, 0, size - 1));
        y += floorToInt(clamp((isAcrossX ? (toX * dy) / dx : toY) - north, 0, size - 1));
      }
      const nextX = x + stepX;
      const nextY = y + stepY;
      const isPlain =
        shape !== 0 && shape === load<i32>(stackOf(cellAt(scene, nextX, nextY)), StackField.Shape);
      const entersSquare =
        isPlain &&
        (size > 1 || entersAnotherSquare(x, y, nextX, nextY)) &&
        isInOpenSquare(scene, nextX, nextY);

      // The rays cross this edge until one passes the corner at its right end.
      const length = entersSquare ? size : 1;
      const cornerX = isAcrossX ? toX : <f64>((x & -length) + (dy < 0 ? length : 0)) - view.x;
      const cornerY = isAcrossX ? <f64>((y & -length) + (dx < 0 ? 0 : length)) - view.y : toY;
      const depth = cornerX * view.dirX + cornerY * view.dirY;
      const column = (cornerY * view.dirX - cornerX * view.dirY) * view.columnFocal + view.middle * depth;
      let end = beam.end;
      if (depth > 0 && column < depth * (end - 1)) end = max(ceilToInt(most(column / depth, 0)), first + 1);

      const part = changetype<Beam>(free);
      part.first = first;
      part.end = first = end;
      part.highest = beam.highest;
      part.lowest = beam.lowest;
      part.gaps = beam.gaps;
      // Nothing stands on a plain edge. Where the floor changes its texture or its light, the rows find that.
      part.cellX = entersSquare ? nextX & -SQUARE_CELLS : isPlain ? nextX : x;
      part.cellY = entersSquare ? nextY & -SQUARE_CELLS : isPlain ? nextY : y;
      part.cell = cellAt(scene, part.cellX, part.cellY);
      part.stack = isPlain || size > 1 ? stackOf(part.cell) : beam.stack;
      part.space = part.stack + (beam.space - beam.stack);
      part.isPastPanels = false;
      part.isInSquare = entersSquare;
      if (!isPlain && !caster.crossEdge(part, isAcrossX ? Face.South + stepX : Face.East - stepY)) continue;

      const last = changetype<Beam>(free - BEAM_BYTES);
      const isAlike =
        last.cell === part.cell && last.space === part.space && last.isInSquare === entersSquare;
      if (free > start && isAlike && last.end === part.first) {
        last.end = part.end;
        last.highest = min(last.highest, part.highest);
        last.lowest = max(last.lowest, part.lowest);
      } else {
        free += BEAM_BYTES;
      }
    } while (first < beam.end);
  } while ((wave += BEAM_BYTES) < waveEnd);
  return free;
}

function entersAnotherSquare(x: i32, y: i32, nextX: i32, nextY: i32): bool {
  return ((x ^ nextX) | (y ^ nextY)) >= SQUARE_CELLS;
}
