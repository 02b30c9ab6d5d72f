// The grid walk (DDA), for whole beams. A beam parts at the far corner of each cell, and neighbours that step
// into one cell merge again. So a cell in view is visited about once, however many columns show it.
import { CellField, Face, StackField } from '../abi';
import { take } from '../arena';
import { ceilToInt, greatest } from '../numbers';
import { rowBytes } from '../scene/grid';
import { stackOf } from '../scene/solids';
import { Beam } from './beam';
import { Caster } from './caster';
import { crossPanels } from './panels';

const BEAM_BYTES: usize = offsetof<Beam>();

/** Walks the beams that wait, and all that fork from them, until no gap is left. */
export function walk(caster: Caster): void {
  // Each beam of a wave has a column of its own.
  const waveBytes = (caster.view.end - caster.view.first + 1) * BEAM_BYTES;
  let wave = take(waveBytes);
  let nextWave = take(waveBytes);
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

/** Moves each beam of a wave on by one cell, into the wave at `start`. Returns the end of that wave. */
function advance(caster: Caster, wave: usize, waveEnd: usize, start: usize): usize {
  const view = caster.view;
  const south = rowBytes(view.scene);
  const nearRange = view.range - greatest(view.dirX, 0) - greatest(view.dirY, 0);
  let free = start;
  do {
    const beam = changetype<Beam>(wave);
    const hasPanels = load<usize>(beam.cell, CellField.Panels) !== 0 && !beam.isPastPanels;
    if (hasPanels && !crossPanels(caster, beam)) continue;
    const west = <f64>beam.cellX - view.x;
    const north = <f64>beam.cellY - view.y;
    const isInRange = west * view.dirX + north * view.dirY < nearRange;
    const shape = isInRange ? load<i32>(beam.stack, StackField.Shape) : 0;
    let first = beam.first;
    do {
      const dx = view.rayX + view.rayStepX * first;
      const dy = view.rayY + view.rayStepY * first;
      const toX = dx < 0 ? west : west + 1;
      const toY = dy < 0 ? north : north + 1;
      const isAcrossX = abs(toX * dy) < abs(toY * dx);
      const stepX = isAcrossX ? (dx < 0 ? -1 : 1) : 0;
      const stepY = isAcrossX ? 0 : dy < 0 ? -1 : 1;

      // The rays cross this edge until one passes the corner at its right end.
      const cornerX = isAcrossX ? toX : dy < 0 ? west + 1 : west;
      const cornerY = isAcrossX ? (dx < 0 ? north : north + 1) : toY;
      const depth = cornerX * view.dirX + cornerY * view.dirY;
      const column = (cornerY * view.dirX - cornerX * view.dirY) * view.columnFocal + view.middle * depth;
      let end = beam.end;
      if (depth > 0 && column < depth * (end - 1))
        end = max(ceilToInt(greatest(column / depth, 0)), first + 1);

      const part = changetype<Beam>(free);
      const cell = beam.cell + stepX * CellField.Bytes + stepY * south;
      const stack = stackOf(cell);
      part.first = first;
      part.end = first = end;
      part.highest = beam.highest;
      part.lowest = beam.lowest;
      part.gaps = beam.gaps;
      part.isPastPanels = false;
      if (shape && shape === load<i32>(stack, StackField.Shape)) {
        // Nothing stands on this edge. Where the floor changes its texture or its light, the rows find that.
        part.cell = cell;
        part.cellX = beam.cellX + stepX;
        part.cellY = beam.cellY + stepY;
        part.stack = stack;
        part.space = stack + (beam.space - beam.stack);
      } else {
        part.cell = beam.cell;
        part.cellX = beam.cellX;
        part.cellY = beam.cellY;
        part.stack = beam.stack;
        part.space = beam.space;
        if (!caster.crossEdge(part, isAcrossX ? Face.South + stepX : Face.East - stepY)) continue;
      }

      const last = changetype<Beam>(free - BEAM_BYTES);
      if (free > start && last.cell === cell && last.end === part.first && last.space === part.space) {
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
