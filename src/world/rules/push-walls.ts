// Blocks that slide when they are used. On the way a block is four panels, and its cell is open floor.
import { PanelFlag } from '../../kernel/abi';
import { EDGES, reversed, sideOf, tiled } from '../../level/sheets';
import type { Point, Tile } from '../../level/types';
import { SLACK, STEP } from '../clock';
import { about } from '../events';
import { withOwnData } from '../json';
import type { LiveCell } from '../scene/cell';
import { Panels } from '../scene/panels';
import type { Scene } from '../scene/scene';
import type { LiveDecal } from '../scene/walls';

/** `x, y` is the cell that it started in. */
export interface Slide extends Point {
  dx: number;
  dy: number;
  tile: Tile;
  /** In cells. */
  gone: number;
  distance: number;
}

export class PushWalls {
  private readonly slides = new Map<Slide, Panels>();

  constructor(private readonly scene: Scene) {}

  /** Starts a block away from the player, along the axis that is more so, or else the other. */
  push(cell: LiveCell): void {
    const { cells, camera, events } = this.scene;
    const { x, y, spec } = cell;
    const [toX, toY] = [x + 0.5 - camera.x, y + 0.5 - camera.y];
    const ways = [
      { dx: Math.sign(toX), dy: 0 },
      { dx: 0, dy: Math.sign(toY) },
    ];
    if (Math.abs(toX) <= Math.abs(toY)) ways.reverse();
    for (const { dx, dy } of ways) {
      // A player who stands square to one face cannot push it sideways.
      if (Math.abs(toX * dx + toY * dy) < 0.5) return;
      const most = spec.push?.distance ?? 2;
      let distance = 0;
      while (distance < most && this.isOpenFrom(x + dx * distance, y + dy * distance, dx, dy)) distance++;
      if (distance === 0) continue;
      events.raise('push', { ...about(cell), state: 'moving' });
      cells.clear(cell, cells.tile(x + dx, y + dy));
      return this.add({ x, y, dx, dy, tile: withOwnData(spec), gone: 0, distance });
    }
  }

  step(): void {
    if (this.slides.size > 0) for (const [slide, panels] of this.slides) this.advance(slide, panels);
  }

  save(): Slide[] {
    return [...this.slides.keys()];
  }

  restore(slides: Slide[]): void {
    for (const slide of this.slides.keys()) this.end(slide);
    for (const slide of slides) this.add(slide);
  }

  /** Where the block that started in a cell is now, while it is on its way. */
  placeFrom(cell: Point): Point | undefined {
    for (const slide of this.slides.keys()) {
      if (slide.x === cell.x && slide.y === cell.y) return placeOf(slide, slide.gone);
    }
    return undefined;
  }

  private isOpenFrom(x: number, y: number, dx: number, dy: number): boolean {
    const { cells, rays } = this.scene;
    const next = cells.tile(x + dx, y + dy);
    const z = cells.heightAt(x, y);
    if (!next || next.wall !== undefined || next.door || cells.heightAt(x + dx, y + dy) !== z) return false;
    if ([...this.slides.keys()].some((slide) => isOnWay(slide, x + dx, y + dy))) return false;
    return !rays.isBarred({ x: x + 0.5, y: y + 0.5 }, { x: x + 0.5 + 1.49 * dx, y: y + 0.5 + 1.49 * dy });
  }

  private add(slide: Slide): void {
    const cell = this.scene.cells.at(slide.x, slide.y);
    const panels = new Panels(this.scene, cell.owner);
    this.scene.owners.set(cell.owner, cell);
    this.slides.set(slide, panels);
    this.show(slide, panels);
  }

  private end(slide: Slide): void {
    this.slides.get(slide)!.clear();
    this.slides.delete(slide);
    for (const decal of this.decalsOf(slide)) decal.sync();
  }

  private decalsOf({ x, y }: Slide): LiveDecal[] {
    return [...this.scene.decals.byCell.get(y * this.scene.width + x)];
  }

  private advance(slide: Slide, panels: Panels): void {
    const { cells, events } = this.scene;
    const { push, ...tile } = slide.tile;
    const gone = slide.gone + (push?.speed ?? 1) * STEP;
    const hasArrived = gone + SLACK >= slide.distance;
    if (this.isObstructed(slide, Math.min(gone, slide.distance))) return;
    slide.gone = hasArrived ? slide.distance : gone;
    if (!hasArrived) return this.show(slide, panels);
    const { x, y } = placeOf(slide, slide.gone);
    this.end(slide);
    cells.put(x, y, tile);
    for (const decal of this.decalsOf(slide)) decal.set({ x, y });
    events.raise('push', { ...about(cells.at(x, y)), state: 'stopped' });
  }

  /** Whether the player or any sprite is in the strip that its front is about to sweep. */
  private isObstructed(slide: Slide, gone: number): boolean {
    const { dx, dy } = slide;
    const { x, y } = placeOf(slide, slide.gone);
    const middle = { x: x + 0.5, y: y + 0.5 };
    const reach = 0.5 + gone - slide.gone;
    return this.scene.sprites.isAnyAround(middle, reach, (body) => {
      const ahead = (body.x - middle.x) * dx + (body.y - middle.y) * dy;
      const aside = Math.abs((body.x - middle.x) * dy - (body.y - middle.y) * dx);
      return (
        ahead > 0 && Math.hypot(Math.max(ahead - reach, 0), Math.max(aside - 0.5, 0)) < body.radius - 1e-6
      );
    });
  }

  private show(slide: Slide, panels: Panels): void {
    const { wall, faces, upper, height = 1, floorHeight = 0 } = slide.tile;
    const { ceiling, ceilingHeight = 1 } = this.scene.cells.tile(slide.x, slide.y)!;
    const top = Math.max(floorHeight + height, ceiling === undefined ? -Infinity : ceilingHeight);
    const { x, y } = placeOf(slide, slide.gone);
    panels.clear();
    for (const side of EDGES) {
      // The texture is laid out where it started, and travels with it.
      const start = tiled(reversed(sideOf(slide, side)), floorHeight, top);
      const sheet = { ...start, x: start.x + x - slide.x, y: start.y + y - slide.y };
      panels.add(sheet, faces?.[side] ?? wall, PanelFlag.Solid);
      if (upper) panels.add({ ...sheet, bottom: top, top: Infinity }, upper, PanelFlag.Solid);
    }
    for (const decal of this.decalsOf(slide)) decal.sync();
  }
}

function placeOf({ x, y, dx, dy }: Slide, gone: number): Point {
  return { x: x + dx * gone, y: y + dy * gone };
}

/** Whether a block has still to pass through or leave a cell, which no other may then claim. */
function isOnWay(slide: Slide, x: number, y: number): boolean {
  const along = (x - slide.x) * slide.dx + (y - slide.y) * slide.dy;
  const place = placeOf(slide, along);
  return place.x === x && place.y === y && along > slide.gone - 1 && along <= slide.distance;
}
