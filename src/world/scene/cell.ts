import { TileField } from '../../kernel/abi';
import { TilecastError } from '../../level/errors';
import { tileSchema } from '../../level/schema';
import type { Tile } from '../../level/types';
import { patched, validate } from '../../level/validate';
import type { Cell } from '../api';
import { type DoorMotion, LiveDoor } from '../rules/door';
import { OwnerKind, ownerNumber } from './entities';
import type { Scene } from './scene';
import { EDGES, fitted, reversed, type Sheet, sideOf } from './sheets';
import { shownTexture } from './tiles';

/** A handle on one cell, and the keeper of its door. */
export class LiveCell implements Cell {
  readonly kind = 'cell';
  door: LiveDoor | undefined;

  constructor(
    private readonly scene: Scene,
    readonly x: number,
    readonly y: number,
  ) {}

  get spec(): Tile {
    return this.scene.cells.tile(this.x, this.y)!;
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
    if (this.door) return [this.door.shut, reversed(this.door.shut)];
    const { floorHeight = 0 } = this.spec;
    const top = this.scene.cells.heightAt(this.x, this.y, TileField.FloorZ);
    return EDGES.map((side) => fitted(reversed(sideOf(this, side)), floorHeight, top));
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

  sync(): void {
    const { spec } = this;
    if (!spec.door) {
      this.door = this.door?.destroy();
      return;
    }
    const { floorHeight = 0, ceiling, ceilingHeight = 1 } = spec;
    const top = ceiling !== undefined && ceilingHeight > floorHeight ? ceilingHeight : floorHeight + 1;
    const line = sideOf(this, (spec.door.axis ?? this.doorAxis()) === 'x' ? 'north' : 'east', 0.5);
    this.scene.owners.set(this.owner, this);
    this.door ??= new LiveDoor(this.scene, this);
    this.door.hang(fitted(line, floorHeight, top), {
      front: shownTexture(spec, spec.door.texture),
      isSolid: true,
    });
  }

  /** A door spans the gap between blocks, or goes on from the door beside it. */
  private doorAxis(): 'x' | 'y' {
    const pull = (dx: number, dy: number): number => {
      const tile = this.scene.cells.tile(this.x + dx, this.y + dy);
      return tile?.wall !== undefined ? 3 : tile?.door ? 2 : tile ? 0 : 1;
    };
    return pull(-1, 0) + pull(1, 0) > pull(0, -1) + pull(0, 1) ? 'x' : 'y';
  }

  private assign(spec: Tile, subject: string): void {
    const check = this.scene.checker();
    check.tile(spec, []);
    check.throwIfAny('argument', subject);
    this.scene.cells.put(this.x, this.y, spec);
  }
}
