// The cells of all storeys. A cell gets a handle once it is a door, or has been asked for.
import { StackTable } from '../../kernel/stacks';
import { TilecastError } from '../../level/errors';
import { stackAt } from '../../level/layout';
import { resolveTile, stackOf } from '../../level/solids';
import type { Place, Tile } from '../../level/types';
import type { Cells } from '../api';
import { byOwner } from '../collections';
import { frozen, hasLooseData } from '../json';
import { LiveCell } from './cell';
import type { Stage } from './stage';
import type { LiveThing } from './thing';

export class Grid implements Cells {
  readonly width: number;
  readonly height: number;
  readonly storeys: number;
  readonly table: StackTable;
  private readonly handles = new Map<number, LiveCell>();
  /** The indices of the cells that have each id in the level, and the ids whose cells all have handles. */
  readonly levelIds = new Map<string, number[]>();
  private readonly openedIds = new Set<string>();
  /** The stacks that have been made since the level was loaded, by their tiles and by their index. */
  private readonly madeByKey = new Map<string, number>();
  private readonly made = new Map<number, { key: string; users: number }>();
  private readonly freeIndices: number[] = [];

  /** `moveWith` makes a change to a cell, and has whatever stands in the cell follow it. */
  constructor(
    private readonly stage: Stage<LiveThing>,
    private readonly moveWith: (cell: LiveCell, change: () => void) => void,
  ) {
    const { layout } = stage;
    ({ width: this.width, height: this.height } = layout);
    this.storeys = layout.storeys.length;
    this.table = new StackTable(stage.scene, layout);
  }

  /** Files the level's ids, and hangs its doors. */
  start(): void {
    const { stacks, cells } = this.stage.layout;
    const isSpecial = stacks.map(({ tiles }) =>
      tiles.some((tile) => tile?.spec.door ?? tile?.spec.id !== undefined),
    );
    for (let at = isSpecial.includes(true) ? 0 : Infinity; at < cells.length; at++) {
      if (!isSpecial[cells[at]]) continue;
      stacks[cells[at]].tiles.forEach((tile, storey) => {
        const { id, door } = tile?.spec ?? {};
        const index = storey * cells.length + at;
        if (id !== undefined && !this.levelIds.get(id)?.push(index)) this.levelIds.set(id, [index]);
        if (door) this.handle(index);
      });
    }
  }

  has(x: number, y: number, storey = 0): boolean {
    return (
      x >= 0 &&
      y >= 0 &&
      x < this.width &&
      y < this.height &&
      (storey === 0 || storey in this.stage.layout.storeys)
    );
  }

  /** What `tile` gives, for the world's own use. */
  fieldsAt(x: number, y: number, storey = 0): Tile | undefined {
    if (!this.has(x, y, storey)) return undefined;
    const { stacks, cells } = this.stage.layout;
    const at = (y | 0) * this.width + (x | 0);
    const tile = stacks[cells[at]].tiles[storey];
    return tile && (this.handles.get(storey * cells.length + at)?.fields ?? tile.spec);
  }

  tile(x: number, y: number, storey = 0): Tile | undefined {
    const fields = this.fieldsAt(x, y, storey);
    return fields && hasLooseData(fields) ? this.at(x, y, storey).spec : frozen(fields);
  }

  at(x: number, y: number, storey = 0): LiveCell {
    if (this.has(x, y, storey)) return this.handle(this.stage.indexOf({ x: x | 0, y: y | 0, storey }));
    const fault = this.has(x, y)
      ? `there is no storey ${storey}`
      : `${x}, ${y} is outside the map, which is ${this.width}×${this.height} cells`;
    throw new TilecastError('argument', `cells.at: ${fault}.`);
  }

  get(id: string): LiveCell | undefined {
    this.openId(id);
    return [...this.stage.ids.get(id)].sort(byOwner).find((thing) => thing instanceof LiveCell);
  }

  /** Gives a handle to each cell that has this id in the level, which files it under the id that it has now. */
  openId(id: string): void {
    if (!this.levelIds.has(id) || this.openedIds.has(id)) return;
    this.openedIds.add(id);
    for (const index of this.levelIds.get(id)!) this.handle(index);
  }

  /** Makes linear memory agree with a cell. Cells that are alike share a stack. */
  restack(cell: LiveCell): void {
    const { layout } = this.stage;
    const { x, y, storey, fields, liftHeight } = cell;
    const at = y * this.width + x;
    const old = layout.cells[at];
    const before = layout.stacks[old].tiles;
    const isNothing = storey > 0 && Object.values(fields).every((value) => value === undefined);
    const others = before.map((tile, other) => other !== storey && tile && [tile.spec, tile.floor.z]);
    const key = JSON.stringify([storey, fields, liftHeight, others]);
    let index = this.madeByKey.get(key);
    if (index === old) return;
    if (index === undefined) {
      const tiles = [...before];
      tiles[storey] = isNothing ? undefined : resolveTile(fields, layout.storeys[storey], liftHeight);
      index = this.freeIndices.pop() ?? layout.stacks.length;
      layout.stacks[index] = stackOf(tiles);
      this.madeByKey.set(key, index);
      this.made.set(index, { key, users: 0 });
    }
    this.made.get(index)!.users++;
    this.moveWith(cell, () => {
      layout.cells[at] = index;
      this.table.setCell(x, y, stackAt(layout, cell)!);
    });
    this.leave(old);
    for (const step of [-1, 1, -this.width, this.width]) {
      const near = this.handles.get(this.stage.indexOf(cell.place) + step);
      if (near?.doorway) this.hangDoor(near);
    }
  }

  private leave(index: number): void {
    const made = this.made.get(index);
    if (!made || --made.users > 0) return;
    this.table.remove(this.stage.layout.stacks[index]);
    this.made.delete(index);
    this.madeByKey.delete(made.key);
    this.freeIndices.push(index);
  }

  private hangDoor(cell: LiveCell): void {
    cell.findDoorway();
    this.stage.changed(cell);
  }

  /** `index` counts through all storeys. */
  handle(index: number): LiveCell {
    let cell = this.handles.get(index);
    if (cell) return cell;
    const { stage, width, height } = this;
    const row = Math.floor(index / width);
    const place: Place = { x: index % width, y: row % height, storey: Math.floor(row / height) };
    cell = new LiveCell(stage, this, place, this.fieldsAt(place.x, place.y, place.storey) ?? {});
    this.handles.set(index, cell);
    stage.owners.set(cell.owner, cell);
    stage.ids.refile(cell, undefined, cell.id);
    if (cell.fields.door) this.hangDoor(cell);
    return cell;
  }
}
