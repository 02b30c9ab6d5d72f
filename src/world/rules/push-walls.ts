// Blocks that slide when they are used. On the way a block is four panels, and its cell is open floor.
import { PanelFlag } from '../../kernel/abi';
import type { Point, Tile } from '../../level/types';
import { SLACK, STEP } from '../clock';
import { about } from '../events';
import type { LiveCell } from '../scene/cell';
import { Panels } from '../scene/panels';
import type { Scene } from '../scene/scene';
import { EDGES, reversed, sideOf, tiled } from '../scene/sheets';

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

  /** Starts a block away from the player. False when it has nowhere to go. */
  push(cell: LiveCell): boolean {
    const { cells, camera, events } = this.scene;
    const { x, y, spec } = cell;
    const [toX, toY] = [x + 0.5 - camera.x, y + 0.5 - camera.y];
    const [dx, dy] = Math.abs(toX) > Math.abs(toY) ? [Math.sign(toX), 0] : [0, Math.sign(toY)];
    let distance = 0;
    while (
      distance < (spec.push?.distance ?? 2) &&
      this.isOpenFrom(x + dx * distance, y + dy * distance, dx, dy)
    )
      distance++;
    if (distance === 0) return false;

    events.raise('push', { ...about(cell), state: 'moving' });
    // The floor that it uncovers is its own, or else like the one that it slides onto.
    const { floor, floorHeight, ceiling, ceilingHeight, light } = { ...cells.tile(x + dx, y + dy), ...spec };
    cells.put(x, y, { floor, floorHeight, ceiling, ceilingHeight, light });
    this.add({ x, y, dx, dy, tile: spec, gone: 0, distance });
    return true;
  }

  step(): void {
    if (this.slides.size > 0) for (const [slide, panels] of this.slides) this.advance(slide, panels);
  }

  save(): Slide[] {
    return [...this.slides.keys()];
  }

  restore(slides: Slide[]): void {
    for (const panels of this.slides.values()) panels.clear();
    this.slides.clear();
    for (const slide of slides) this.add(slide);
  }

  private isOpenFrom(x: number, y: number, dx: number, dy: number): boolean {
    const { cells, rays } = this.scene;
    const next = cells.tile(x + dx, y + dy);
    const z = cells.heightAt(x, y);
    if (!next || next.wall !== undefined || next.door || cells.heightAt(x + dx, y + dy) !== z) return false;
    return !rays.isBarred({ x: x + 0.5, y: y + 0.5 }, { x: x + 0.5 + 1.49 * dx, y: y + 0.5 + 1.49 * dy });
  }

  private add(slide: Slide): void {
    const cell = this.scene.cells.at(slide.x, slide.y);
    const panels = new Panels(this.scene, cell.owner);
    this.scene.owners.set(cell.owner, cell);
    this.slides.set(slide, panels);
    this.show(slide, panels);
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
    panels.clear();
    this.slides.delete(slide);
    cells.put(x, y, tile);
    events.raise('push', { ...about(cells.at(x, y)), state: 'stopped' });
  }

  /** Whether the player or any sprite is in the strip that its front is about to sweep. */
  private isObstructed(slide: Slide, gone: number): boolean {
    const { player, sprites } = this.scene;
    const { dx, dy } = slide;
    const { x, y } = placeOf(slide, slide.gone);
    const middle = { x: x + 0.5, y: y + 0.5 };
    const reach = 0.5 + gone - slide.gone;
    return [player, ...sprites.touching(middle, reach)].some((body) => {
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
  }
}

function placeOf({ x, y, dx, dy }: Slide, gone: number): Point {
  return { x: x + dx * gone, y: y + dy * gone };
}
