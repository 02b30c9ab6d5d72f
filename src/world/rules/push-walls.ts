// Blocks that slide when they are used. On the way a block is four panels, and its cell is open floor.
import { PanelFlag } from '../../kernel/abi';
import { PanelGroup } from '../../kernel/panels';
import { between, object, type ValueOf, whole } from '../../level/declare';
import { heightAt, tileAt } from '../../level/layout';
import { attempt } from '../../level/errors';
import { LIMITS } from '../../level/limits';
import { EDGES, reversed, sideOf, tiled } from '../../level/panels';
import { tileSchema } from '../../level/schema';
import { clearedTile, resolveTile } from '../../level/solids';
import type { Place, Point } from '../../level/types';
import { SLACK, STEP } from '../clock';
import { about } from '../events';
import { withOwnData } from '../json';
import type { LiveCell } from '../state/cell';
import type { AnyThing } from '../state/state';
import { ActiveList } from './active-list';
import { type Occupant, type Occupants, sharesHeights } from './occupants';
import type { Rays } from './rays';
import type { Context, Rule, SavePart } from './rule';

/** `gone` and `distance` count cells. */
const motionSchema = object({
  dx: whole(-1, 1),
  dy: whole(-1, 1),
  tile: tileSchema,
  gone: between(0, LIMITS.mapSide),
  distance: whole(1, LIMITS.mapSide),
});

type Motion = ValueOf<typeof motionSchema>;

interface Slide {
  owner: number;
  /** Where it started. */
  cell: LiveCell;
  motion: Motion;
  group: PanelGroup;
}

export class PushWalls implements Rule {
  private readonly slides = new Map<AnyThing, Slide>();
  private readonly active = new ActiveList<Slide>((slide) => this.advance(slide));

  readonly thingPart: SavePart<AnyThing, Motion> = {
    schema: motionSchema,
    save: (thing) => this.slides.get(thing)?.motion,
    restore: (cell, motion) => {
      const { state } = this.context;
      if (this.slides.has(cell)) this.end(this.slides.get(cell)!);
      if (!motion || cell.kind !== 'cell') return;
      const { x, y } = placeOf(cell, motion, motion.distance);
      const isSound = Math.abs(motion.dx + motion.dy) === 1 && motion.tile.wall !== undefined;
      if (!isSound || !state.cells.has(x, y)) return 'the block that was pushed from here has nowhere to go.';
      return attempt(() => state.checkReferences('tile', motion.tile, '')) ?? this.begin(cell, motion);
    },
  };

  constructor(
    private readonly context: Context,
    private readonly occupants: Occupants,
    private readonly rays: Rays,
  ) {}

  step(): void {
    this.active.step();
  }

  turn(thing: AnyThing, choose: (isOn: boolean) => boolean): boolean {
    const isPushable = thing.kind === 'cell' && thing.fields.push !== undefined;
    if (isPushable && choose(false)) this.start(thing);
    return isPushable;
  }

  use(cell: AnyThing): void {
    if (cell.kind !== 'cell' || !cell.fields.push || this.start(cell)) return;
    this.context.events.raise('refused', { ...about(cell), key: undefined });
  }

  /** Starts a block away from the player, along the axis that is more so, or else the other. False if it is blocked. */
  private start(cell: LiveCell): boolean {
    if (this.slides.has(cell)) return true;
    const { cells, camera } = this.context.state;
    const { x, y, storey, fields } = cell;
    const [toX, toY] = [x + 0.5 - camera.x, y + 0.5 - camera.y];
    const directions = [
      { dx: Math.sign(toX), dy: 0 },
      { dx: 0, dy: Math.sign(toY) },
    ];
    if (Math.abs(toX) <= Math.abs(toY)) directions.reverse();
    for (const { dx, dy } of directions) {
      // A player who stands square to one face cannot push it sideways.
      if (Math.abs(toX * dx + toY * dy) < 0.5) break;
      const motion = { dx, dy, tile: withOwnData(fields), gone: 0, distance: 0 };
      const most = fields.push?.distance ?? 2;
      while (motion.distance < most && this.isOpenAhead(cell, motion)) motion.distance++;
      if (motion.distance === 0) continue;
      this.context.events.raise('push', { ...about(cell), state: 'moving', tile: cell.spec });
      cell.assign(clearedTile(fields, cells.fieldsAt(x + dx, y + dy, storey)));
      this.begin(cell, motion);
      return true;
    }
    return false;
  }

  /** Whether a block could go one cell further than its `distance`. */
  private isOpenAhead(cell: LiveCell, motion: Motion): boolean {
    const { layout } = this.context.state;
    const from = placeOf(cell, motion, motion.distance);
    const to = placeOf(cell, motion, motion.distance + 1);
    const next = tileAt(layout, to);
    if (next?.solids[0]?.kind !== 'floor' || next.spec.door) return false;
    if (next.ground.z !== heightAt(layout, from, 'ground') || next.ground.dx || next.ground.dy) return false;
    if ([...this.slides.values()].some((slide) => isOnWay(slide, to))) return false;
    const start = { ...from, x: from.x + 0.5, y: from.y + 0.5 };
    // It waits for whatever it meets on the way, but does not start with a prop right behind it.
    if (motion.distance === 0 && this.inStrip(cell, motion, 0.5).some(({ isBody }) => !isBody)) return false;
    return !this.rays.isBarred(start, placeOf(start, motion, 1.49));
  }

  private begin(cell: LiveCell, motion: Motion): void {
    const { state } = this.context;
    const slide: Slide = { owner: cell.owner, cell, motion, group: new PanelGroup(state.scene, cell.owner) };
    this.slides.set(cell, slide);
    this.active.add(slide);
    this.show(slide);
  }

  private end(slide: Slide): void {
    const { state } = this.context;
    slide.group.clear();
    this.slides.delete(slide.cell);
    this.active.delete(slide);
    state.carry(slide.cell.place, undefined);
    slide.cell.refresh();
  }

  /** Returns whether it has further to go. */
  private advance(slide: Slide): boolean {
    const { state, events } = this.context;
    const { cell, motion } = slide;
    const { push, ...tile } = motion.tile;
    const gone = motion.gone + (push?.speed ?? 1) * STEP;
    const hasArrived = gone + SLACK >= motion.distance;
    if (this.inStrip(cell, motion, Math.min(gone, motion.distance)).length > 0) return true;
    motion.gone = gone;
    if (!hasArrived) this.show(slide);
    if (!hasArrived) return true;
    const { x, y } = placeOf(cell, motion, motion.distance);
    const last = state.cells.at(x, y, cell.storey);
    this.end(slide);
    // Whatever it would bury is left just behind it.
    for (const sprite of state.spritesAround(last, 0)) {
      if (sprite.storey === cell.storey && !sprite.isSolid && sprite.fields.pickup !== undefined)
        sprite.set({ x: sprite.x - motion.dx, y: sprite.y - motion.dy });
    }
    last.assign(tile);
    for (const decal of state.decalsIn(cell.place)) decal.set({ x, y });
    events.raise('push', { ...about(last), state: 'stopped', tile: last.spec });
    return false;
  }

  /** The solid bodies in the strip that its front sweeps on its way to `gone`. */
  private inStrip(cell: LiveCell, motion: Motion, gone: number): Occupant[] {
    const { floor, solids } = resolveTile(motion.tile, this.context.state.layout.storeys[cell.storey]);
    const { dx, dy } = motion;
    const { x, y } = placeOf(cell, motion, motion.gone);
    const middle = { x: x + 0.5, y: y + 0.5 };
    const front = 0.5 + gone - motion.gone;
    return this.occupants.around(middle, front).filter((body) => {
      if (!body.isSolid || !sharesHeights(body, floor.z, solids.at(-1)!.top.z)) return false;
      const ahead = (body.x - middle.x) * dx + (body.y - middle.y) * dy;
      const aside = Math.abs((body.x - middle.x) * dy - (body.y - middle.y) * dx);
      return (
        ahead > 0 && Math.hypot(Math.max(ahead - front, 0), Math.max(aside - 0.5, 0)) < body.radius - 1e-6
      );
    });
  }

  private show({ cell, motion, group }: Slide): void {
    const { state } = this.context;
    const { floor, solids } = resolveTile(motion.tile, state.layout.storeys[cell.storey]);
    const [block] = solids;
    const upper = solids.find(({ kind }) => kind === 'upper');
    const top = Math.max(block.top.z, tileAt(state.layout, cell.place)?.ceiling ?? -Infinity);
    const moved = <Item extends Point>(item: Item): Item => ({
      ...item,
      x: item.x + motion.dx * motion.gone,
      y: item.y + motion.dy * motion.gone,
    });
    group.clear();
    for (const side of EDGES) {
      // The texture is laid out where it started, and travels with it.
      const panel = moved(tiled(reversed(sideOf(cell, side)), floor.z, top));
      group.add(panel, block.faces[side], PanelFlag.Solid);
      if (upper) group.add({ ...panel, bottom: top, top: upper.top.z }, upper.faces[side], PanelFlag.Solid);
    }
    state.carry(cell.place, (decal) => [moved(decal)]);
  }
}

function placeOf({ x, y, storey }: Place, { dx, dy }: Motion, gone: number): Place {
  return { x: x + dx * gone, y: y + dy * gone, storey };
}

/** Whether a block has still to pass through or leave a cell, which no other may then claim. */
function isOnWay({ cell, motion }: Slide, { x, y, storey }: Place): boolean {
  const along = (x - cell.x) * motion.dx + (y - cell.y) * motion.dy;
  const place = placeOf(cell, motion, along);
  const isInLine = place.x === x && place.y === y && place.storey === storey;
  return isInLine && along > motion.gone - 1 && along <= motion.distance;
}
