import { TilecastError } from '../../level/errors';
import { tileAt } from '../../level/layout';
import { doorAxis, EDGES, fitted, type Panel, reversed, sideOf } from '../../level/panels';
import { tileSchema } from '../../level/schema';
import type { Place, Tile } from '../../level/types';
import type { Cell, Door } from '../api';
import { withOwnData } from '../json';
import type { Stage } from './stage';
import { guardFields, LiveThing, ownerNumber } from './thing';

/** What a cell needs of the grid that it is in. */
export interface Surroundings {
  fieldsAt(x: number, y: number, storey?: number): Tile | undefined;
  restack(cell: LiveCell): void;
}

/** A handle on one cell of one storey. */
export class LiveCell extends LiveThing<Tile> implements Cell {
  static {
    guardFields(this, tileSchema);
  }

  readonly kind = 'cell';
  /** Where its door is when shut, if it has one. */
  doorway: Panel | undefined;
  liveDoor: Door | undefined;
  /** Where its floor is, if it is a lift. Call `refresh` after changing this. */
  liftHeight: number | undefined;
  private reachable: Panel[] | undefined;

  constructor(
    stage: Stage<LiveThing>,
    private readonly grid: Surroundings,
    readonly place: Place,
    origin: Tile,
  ) {
    super(stage, ownerNumber('cell', stage.indexOf(place)), origin);
    this.fields = withOwnData(origin);
    this.liftHeight = this.liftGoal;
  }

  get door(): Door | undefined {
    return this.liveDoor;
  }

  /** The height that its floor is at or on its way to, if it is a lift. */
  get liftGoal(): number | undefined {
    const { lift, floorHeight = 0 } = this.fields;
    return lift && (lift.on ? lift.to : floorHeight);
  }

  /** Where a player can reach it: its doorway, or else its four faces. */
  get panels(): Panel[] {
    const { doorway, place } = this;
    if (this.reachable) return this.reachable;
    const { floor, surface } = tileAt(this.stage.layout, place)!;
    // The sides of a lift go down to its lower end.
    const { lift, floorHeight = 0 } = this.fields;
    const bottom = floor.z - (lift ? this.liftHeight! - Math.min(lift.to, floorHeight) : 0);
    return (this.reachable = doorway
      ? [doorway, reversed(doorway)]
      : EDGES.map((side) => fitted(reversed(sideOf(place, side)), bottom, surface.z)));
  }

  set(fields: Partial<Tile>): void {
    this.assign(this.stage.checked('tile', tileSchema, this.fields, fields, 'cell.set'));
  }

  replace(tile: string | number | Tile): void {
    const { legend } = this.stage.level;
    if (typeof tile !== 'object' && !Object.hasOwn(legend, tile)) {
      throw new TilecastError('argument', `cell.replace: the legend has no key ${JSON.stringify(tile)}.`);
    }
    const fields = typeof tile === 'object' ? tile : legend[tile];
    this.assign(this.stage.checked<Tile>('tile', tileSchema, undefined, fields, 'cell.replace'));
  }

  /** Works out its doorway, which takes its axis from the cells beside it. */
  findDoorway(): void {
    const { grid, place } = this;
    this.reachable = this.doorway = undefined;
    if (!this.fields.door) return;
    const { floor, doorTop } = tileAt(this.stage.layout, place)!;
    const axis = doorAxis({ tile: (...at) => grid.fieldsAt(...at) }, place.x, place.y, place.storey);
    const lowest = floor.z + Math.min(floor.dx + floor.dy, 0);
    this.doorway = fitted(sideOf(place, axis === 'x' ? 'north' : 'east', 0.5), lowest, doorTop);
  }

  protected override write(): void {
    this.liftHeight = this.fields.lift && (this.liftHeight ?? this.liftGoal);
    this.grid.restack(this);
    this.findDoorway();
  }
}
