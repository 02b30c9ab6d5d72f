// Floors that travel up and down. A lift's spec says where it is going, and `liftHeight` how far it has come.
import { coordinate, flag, object } from '../../level/declare';
import { tileAt } from '../../level/layout';
import { heightOf } from '../../level/solids';
import { SLACK, STEP } from '../clock';
import { byOwner } from '../collections';
import { about } from '../events';
import type { LiveCell } from '../state/cell';
import type { AnyThing } from '../state/state';
import { nearestIn, type Occupant, type Occupants, TOUCH } from './occupants';
import type { Context, Rule, SavePart } from './rule';

export class Lifts implements Rule {
  /** The cells that have somewhere to go. */
  private readonly waiting = new Set<LiveCell>();
  /** The first cell of each lift that moved in the last step. */
  private readonly moving = new Set<AnyThing>();

  readonly thingPart: SavePart<AnyThing, { height: number; isMoving: boolean }> = {
    schema: object({ height: coordinate, isMoving: flag }),
    save: (cell) => {
      const isMoving = this.moving.has(cell);
      return isLift(cell) && (isMoving || isAway(cell)) ? { height: cell.liftHeight!, isMoving } : undefined;
    },
    restore: (cell, saved) => {
      this.moving[saved?.isMoving ? 'add' : 'delete'](cell);
      if (!isLift(cell)) return;
      cell.liftHeight = saved?.height ?? cell.liftGoal;
      cell.refresh();
    },
  };

  constructor(
    private readonly context: Context,
    private readonly occupants: Occupants,
  ) {}

  step(): void {
    const { waiting } = this;
    if (waiting.size === 0) return;
    const done = new Set<LiveCell>();
    const due = [...waiting].sort(byOwner);
    waiting.clear();
    for (const cell of due) {
      if (done.has(cell)) continue;
      const cells = this.cellsOf(cell);
      // A game may have sent one cell alone.
      for (const part of cells) send(part, isOn(cell));
      this.advance(cells[0] ?? cell, cells);
      for (const part of cells) {
        done.add(part);
        this.follow(part);
      }
    }
  }

  follow(cell: AnyThing): void {
    if (cell.kind === 'cell' && (isAway(cell) || this.moving.has(cell))) this.waiting.add(cell);
  }

  turn(thing: AnyThing, choose: (isOn: boolean) => boolean): boolean {
    if (isLift(thing)) send(thing, choose(isOn(thing)));
    return isLift(thing);
  }

  use(thing: AnyThing): void {
    if (!isLift(thing)) return;
    const on = !isOn(thing);
    for (const cell of this.cellsOf(thing)) send(cell, on);
  }

  private cellsOf(cell: LiveCell): LiveCell[] {
    return (cell.id === undefined || !cell.fields.lift ? [cell] : this.context.state.find(cell.id)).filter(
      isLift,
    );
  }

  private advance(first: LiveCell, cells: LiveCell[]): void {
    const { occupants } = this;
    const goes = cells.map((part) => {
      const left = part.liftGoal! - part.liftHeight!;
      const stride = (part.fields.lift!.speed ?? 1) * STEP;
      return Math.abs(left) < stride + SLACK ? part.liftGoal! : part.liftHeight! + Math.sign(left) * stride;
    });
    const riders = new Map<unknown, [Occupant, number]>();
    const isFree = cells.every((part, at) => this.board(part, cells, goes[at] - part.liftHeight!, riders));
    const isMoving = isFree && cells.some(isAway);
    if (isMoving) {
      this.announce(first, true);
      // Riders go up before the floor does, and down after it, so that they are never inside it.
      for (const [body, z] of riders.values()) if (z > body.z) occupants.put(body, { ...body, z });
      cells.forEach((part, at) => {
        part.liftHeight = goes[at];
        part.touch();
        part.refresh();
      });
      for (const [body, z] of riders.values()) {
        if (z < body.z) occupants.put(body, { ...body, z: Math.max(z, occupants.tryAt(body).floor) });
      }
    }
    this.announce(first, isMoving && cells.some(isAway));
  }

  /** Adds those that a cell carries to `riders`, each with its new height. False if it would crush anyone. */
  private board(
    cell: LiveCell,
    cells: LiveCell[],
    rise: number,
    riders: Map<unknown, [Occupant, number]>,
  ): boolean {
    const { surface, solids } = tileAt(this.context.state.layout, cell.place)!;
    return this.occupants.over(cell).every((body) => {
      const point = nearestIn(cell, body);
      const above = body.z - heightOf(surface, point);
      const isAboard = cells.some(({ x, y }) => x === Math.floor(body.x) && y === Math.floor(body.y));
      if (!body.isBody && !body.isSolid) return true;
      if (above < -TOUCH) {
        const gap = heightOf(solids[0]?.bottom ?? surface, point) - body.z - body.height;
        return gap < -TOUCH || gap + rise > -TOUCH;
      }
      if (above > Math.max(rise, 0) + TOUCH || !(body.isBody || isAboard)) return true;
      const z = body.z - above + rise;
      if (body.isBody) riders.set(body.sprite, [body, z]);
      // One whose centre is aboard is pushed clear of a landing that only its rim is under.
      const { ceiling } = this.occupants.tryAt(isAboard ? { ...body, radius: TOUCH } : body);
      return rise <= 0 || z + body.height < ceiling + TOUCH;
    });
  }

  private announce(cell: LiveCell, isMoving: boolean): void {
    if (isMoving === this.moving.has(cell)) return;
    this.moving[isMoving ? 'add' : 'delete'](cell);
    this.context.events.raise('lift', { ...about(cell), state: isMoving ? 'moving' : 'stopped' });
  }
}

function isLift(thing: AnyThing): thing is LiveCell {
  return thing.kind === 'cell' && thing.fields.lift !== undefined;
}

function isOn(cell: LiveCell): boolean {
  return cell.fields.lift!.on ?? false;
}

function isAway(cell: LiveCell): boolean {
  return cell.liftHeight !== cell.liftGoal;
}

function send(cell: LiveCell, on: boolean): void {
  if (on !== isOn(cell)) cell.assign({ ...cell.fields, lift: { ...cell.fields.lift!, on } });
}
