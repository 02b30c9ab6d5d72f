// What a beam meets at the edge of a cell: the end of a floor and a ceiling, faces, and openings.
import { Face, PlaneField, SceneField, StackFlag, TextureField } from '../abi';
import { edgeDx, edgeDy, edgeX, edgeY, idOf, stepAcross } from '../scene/grid';
import { bottomOf, isSky, isSloped, solidAbove, stackIs, stackOf, topOf } from '../scene/solids';
import { Band, BAND_BYTES, BAND_LIST_BYTES, listBands } from './bands';
import { Beam, Cut } from './beam';
import { Polygon } from './polygon';
import { dressWall, projectFlat, projectWall } from './project';

/** Nearer than this counts as this near, which keeps every projection finite. */
export const NEAREST: f64 = 1e-6;

const BANDS = memory.data(BAND_LIST_BYTES, 16);

@unmanaged
export class Caster extends Cut {
  /** Beams that wait to be walked. */
  waiting: Beam | null;

  defer(beam: Beam): void {
    beam.next = this.waiting;
    this.waiting = beam;
  }

  /** Takes a beam through `face` of the cell beside its own. Returns whether any of it goes on. */
  crossEdge(beam: Beam, face: Face): bool {
    const view = this.view;
    const dx = edgeDx(face);
    const dy = edgeDy(face);
    const toX = <f64>(beam.cellX + edgeX(face)) - view.x;
    const toY = <f64>(beam.cellY + edgeY(face)) - view.y;
    const perDistance = 1 / (toX * dy - toY * dx);
    const w = (view.rayX * dy - view.rayY * dx) * perDistance;
    const wx = (view.rayStepX * dy - view.rayStepY * dx) * perDistance;
    if ((w + wx * (wx < 0 ? beam.end - 1 : beam.first)) * view.range < 1) {
      const beyond = beam.clone();
      beam.keepWhere(w * view.range - 1, wx * view.range);
      if (beam.first > beyond.first) beyond.end = beam.first;
      else beyond.first = beam.end;
      if (beyond.first < beyond.end) {
        this.coverFlats(beyond, 1 / view.range, 0);
        this.coverSky();
      }
      if (beam.first >= beam.end) return false;
    }

    this.coverFlats(beam, w, wx);
    const cell = beam.cell + stepAcross(view.scene, face);
    const stack = stackOf(cell);
    if (!stackIs(stack, StackFlag.Outside)) {
      if (!this.coverFaces(face, cell, stack) || !beam.trim()) return false;
      // Gaps that look over the tallest thing in the scene can only be sky.
      const tallest = load<f64>(view.scene, SceneField.Tallest);
      if (tallest === Infinity || beam.lowest > view.horizonRow) return true;
      this.atHeight(tallest);
      if (this.hasRowsBelow) return true;
    }
    this.coverSky();
    return false;
  }

  /** Ends the floor and the ceiling of a beam's open space at an upright plane, where the cut then stays. */
  coverFlats(beam: Beam, w: f64, wx: f64): void {
    const view = this.view;
    this.beam = beam;
    this.w = w;
    this.wx = wx;
    const floor = beam.space;
    const drop = this.atPlane(topOf(floor), beam.cellX, beam.cellY);
    if (drop > NEAREST && this.hasRowsBelow) {
      const isOutside = stackIs(beam.stack, StackFlag.Outside);
      this.coverBelow(isOutside ? view.sky : projectFlat(view, beam, floor, topOf(floor), drop));
    }
    const ceiling = solidAbove(floor);
    if (isSky(ceiling)) return;
    const rise = this.atPlane(bottomOf(ceiling), beam.cellX, beam.cellY);
    if (rise < -NEAREST && this.hasRowsAbove) {
      this.coverAbove(projectFlat(view, beam, ceiling, bottomOf(ceiling), rise));
    }
  }

  private coverSky(): void {
    this.row = -1;
    this.step = 0;
    this.coverBelow(this.view.sky);
  }

  /** The beam goes on into the lowest opening that it can see, and any above that get forks. */
  private coverFaces(face: Face, cell: usize, stack: usize): bool {
    const beam = this.beam;
    const cellX = beam.cellX + edgeDy(face);
    const cellY = beam.cellY - edgeDx(face);
    const end = listBands(BANDS, beam.space, stack, face);
    let lowest = BANDS;
    for (; ; lowest += BAND_BYTES) {
      if (lowest === end || beam.highest >= beam.lowest) return false;
      const band = changetype<Band>(lowest);
      // In a floor that reflects, rays start below it.
      if (load<f64>(band.top, PlaneField.Z) <= this.view.floorZ && !isSloped(band.top)) continue;
      this.atPlane(band.top, cellX, cellY);
      if (!this.hasRowsBelow) continue;
      if (!band.texture) break;
      this.coverBelow(this.projectFace(band, face, cell));
    }

    for (let highest = end - BAND_BYTES; highest > lowest; highest -= BAND_BYTES) {
      const band = changetype<Band>(highest);
      this.atPlane(changetype<Band>(highest - BAND_BYTES).top, cellX, cellY);
      if (!this.hasRowsAbove) continue;
      if (band.texture) {
        this.coverAbove(this.projectFace(band, face, cell));
        continue;
      }
      const fork = this.forkAbove();
      if (!fork) continue;
      enter(fork, cell, cellX, cellY, stack, band.solid);
      this.defer(fork);
    }
    enter(beam, cell, cellX, cellY, stack, changetype<Band>(lowest).solid);
    return true;
  }

  private projectFace(band: Band, face: Face, cell: usize): Polygon {
    const view = this.view;
    const beam = this.beam;
    const x = <f64>(beam.cellX + edgeX(face));
    const y = <f64>(beam.cellY + edgeY(face));
    const wall = projectWall(view, x, y, edgeDx(face), edgeDy(face));
    const texture = band.texture;
    wall.du = load<f64>(texture, TextureField.RepeatsX);
    wall.u = (x * edgeDx(face) + y * edgeDy(face)) * wall.du;
    wall.repeats = load<f64>(texture, TextureField.RepeatsY);
    wall.v = -view.z * wall.repeats;
    wall.line = face;
    if (view.ids) wall.id = idOf(view.scene, band.isBack ? beam.cell : cell, band.solid);
    dressWall(view, beam, wall, texture, face & 1 ? 0 : 1);
    return wall;
  }
}

function enter(beam: Beam, cell: usize, cellX: i32, cellY: i32, stack: usize, space: usize): void {
  beam.cell = cell;
  beam.cellX = cellX;
  beam.cellY = cellY;
  beam.stack = stack;
  beam.space = space;
  beam.isPastPanels = false;
}
