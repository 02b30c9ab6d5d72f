import { TileField } from '../../kernel/abi';
import { TilecastError } from '../../level/errors';
import { tileSchema } from '../../level/schema';
import { doorAxis, EDGES, fitted, reversed, type Sheet, sideOf } from '../../level/sheets';
import type { Tile } from '../../level/types';
import { patched, validate } from '../../level/validate';
import type { Cell } from '../api';
import { hasLooseData, withOwnData } from '../json';
import { type DoorMotion, LiveDoor } from '../rules/door';
import { OwnerKind, ownerNumber } from './entities';
import type { Scene } from './scene';
import { shownTexture } from './tiles';

/** A handle on one cell, and the keeper of its door. */
export class LiveCell implements Cell {
  readonly kind = 'cell';
  readonly removed = false;
  door: LiveDoor | undefined;
  /** Like cells share a tile, so its `data` is handed out in a copy that is this cell's alone. */
  private own: Tile | undefined;
  private faces: Sheet[] | undefined;

  constructor(
    readonly scene: Scene,
    readonly x: number,
    readonly y: number,
  ) {}

  get spec(): Tile {
    const tile = this.scene.cells.tile(this.x, this.y)!;
    if (!hasLooseData(tile)) return tile;
    this.touch();
    return (this.own ??= withOwnData(tile));
  }

  get id(): string | undefined {
    return this.spec.id;
  }

  get data(): unknown {
    return this.spec.data;
  }

  get owner(): number {
    return ownerNumber(OwnerKind.Cell, this.y * this.scene.width + this.x);
  }

  get state(): DoorMotion | undefined {
    return this.door?.motion;
  }

  set state(motion: DoorMotion | undefined) {
    if (this.door) this.door.motion = motion;
  }

  /** Where a player can reach it: its doorway, or else its four faces. */
  get sheets(): Sheet[] {
    return (this.faces ??= this.door
      ? [this.door.shut, reversed(this.door.shut)]
      : EDGES.map((side) => {
          const top = this.scene.cells.heightAt(this.x, this.y, TileField.FloorZ);
          return fitted(reversed(sideOf(this, side)), this.spec.floorHeight ?? 0, top);
        }));
  }

  set(fields: Partial<Tile>): void {
    this.assign(patched(tileSchema, this.spec, fields, 'cell.set'), 'cell.set');
  }

  replace(tile: string | number | Tile): void {
    const { legend } = this.scene.level;
    if (typeof tile === 'object')
      return this.assign(validate(tileSchema, tile, 'cell.replace'), 'cell.replace');
    if (!Object.hasOwn(legend, tile)) {
      throw new TilecastError('argument', `cell.replace: the legend has no key ${JSON.stringify(tile)}.`);
    }
    this.scene.cells.put(this.x, this.y, legend[tile]);
  }

  /** Notes that it may now differ from the level. */
  touch(): void {
    this.scene.cells.touched.add(this);
  }

  /** Lets go of its copy of a tile that has been replaced. */
  forget(): void {
    this.own = undefined;
  }

  sync(): void {
    const spec = this.scene.cells.tile(this.x, this.y)!;
    this.faces = undefined;
    if (!spec.door) {
      this.door = this.door?.destroy();
      return;
    }
    const { floorHeight = 0, ceiling, ceilingHeight = 1 } = spec;
    const top = ceiling !== undefined && ceilingHeight > floorHeight ? ceilingHeight : floorHeight + 1;
    const line = sideOf(this, doorAxis(this.scene.cells, this.x, this.y) === 'x' ? 'north' : 'east', 0.5);
    this.scene.owners.set(this.owner, this);
    this.door ??= new LiveDoor(this.scene, this);
    this.door.hang(fitted(line, floorHeight, top), {
      front: shownTexture(spec, spec.door.texture),
      isSolid: true,
    });
  }

  private assign(spec: Tile, subject: string): void {
    const check = this.scene.checker();
    check.part('tile', spec, []);
    check.throwIfAny('argument', subject);
    this.scene.cells.put(this.x, this.y, withOwnData(spec));
    this.own = spec;
  }
}
