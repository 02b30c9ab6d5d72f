// Thin walls and decals: things that stand on a line of a cell.
import { PanelFlag } from '../../kernel/abi';
import type { Path } from '../../level/errors';
import type { ReferenceChecker } from '../../level/references';
import { decalSchema, wallSchema } from '../../level/schema';
import { fitted, patchOf, reversed, type Sheet, sideOf } from '../../level/sheets';
import type { DecalSpec, Placed, WallSpec } from '../../level/types';
import type { Decal, Wall } from '../api';
import { Groups } from '../collections';
import { type DoorMotion, LiveDoor } from '../rules/door';
import { Entity, EntityList, OwnerKind, ownerNumber } from './entities';
import { Panels } from './panels';
import { shownTexture } from './tiles';

abstract class PlacedEntity<Spec extends Placed, State> extends Entity<Spec, State> {
  /** Where it stands, or nothing while it is out of the world. */
  sheets: Sheet[] = [];
  /** The index of the cell that it is filed under. */
  private cell: number | undefined;
  protected panels?: Panels;

  abstract get owner(): number;

  /** Takes it out of linear memory, and returns the panels to put it back into if it should show. */
  protected reset(byCell: Groups<number, PlacedEntity<Spec, State>>): Panels | undefined {
    const { scene, owner } = this;
    (this.panels ??= new Panels(scene, owner)).clear();
    this.sheets = [];
    const cell = this.removed ? undefined : this.y * scene.width + this.x;
    byCell.refile(this, this.cell, cell);
    this.cell = cell;
    if (this.removed) scene.owners.delete(owner);
    else scene.owners.set(owner, this as unknown as Wall | Decal);
    return this.removed || this.fields.hidden ? undefined : this.panels;
  }
}

export class LiveWall extends PlacedEntity<WallSpec, DoorMotion> implements Wall {
  readonly kind = 'wall';
  door: LiveDoor | undefined;

  get owner(): number {
    return ownerNumber(OwnerKind.Wall, this.serial);
  }

  get state(): DoorMotion | undefined {
    return this.door?.motion;
  }

  set state(motion: DoorMotion | undefined) {
    if (this.door) this.door.motion = motion;
  }

  sync(): void {
    const { scene, fields: spec } = this;
    const panels = this.reset(scene.walls.byCell);
    if (!panels || !spec.door) this.door = this.door?.destroy();
    if (!panels) return;

    const patch = patchOf(spec, sideOf(spec, spec.side, spec.inset), scene.cells.heightAt(spec.x, spec.y));
    const sheet = (spec.fit ?? spec.door) ? fitted(patch, patch.bottom, patch.top) : patch;
    const front = shownTexture(spec, spec.texture);
    const isSolid = spec.solid ?? true;
    const flags = isSolid ? PanelFlag.Solid : 0;
    this.sheets = [sheet, reversed(sheet)];
    if (spec.door) (this.door ??= new LiveDoor(scene, this)).hang(sheet, { front, back: spec.back, isSolid });
    else panels.addBothSides(sheet, front, spec.back, flags);
    if (spec.upper)
      panels.addBothSides({ ...patch, bottom: patch.top, top: Infinity }, spec.upper, spec.upper, flags);
  }
}

export class LiveDecal extends PlacedEntity<DecalSpec, never> implements Decal {
  readonly kind = 'decal';
  state: undefined;

  get owner(): number {
    return ownerNumber(OwnerKind.Decal, this.serial);
  }

  sync(): void {
    const { scene, fields: spec } = this;
    const panels = this.reset(scene.decals.byCell);
    if (!panels) return;
    const { wall, floorHeight = 0 } = scene.cells.tile(spec.x, spec.y)!;
    // It travels with a block that is pushed.
    const pushed = scene.pushWalls.placeFrom(spec);
    const edge = sideOf(pushed ?? spec, spec.side);
    const patch = patchOf(spec, wall === undefined && !pushed ? edge : reversed(edge), floorHeight);
    this.sheets = [fitted(patch, patch.bottom, patch.top)];
    panels.add(this.sheets[0], shownTexture(spec, spec.texture), PanelFlag.Decal);
  }
}

/** Also knows which of its things each cell has. */
abstract class PlacedList<Item extends PlacedEntity<Spec, unknown>, Spec extends Placed> extends EntityList<
  Item,
  Spec
> {
  readonly byCell = new Groups<number, Item>();

  /** Follows a change in the floor that they stand on. */
  syncCell(index: number): void {
    for (const item of this.byCell.get(index)) item.sync();
  }

  override checkReferences(check: ReferenceChecker, spec: Spec, at: Path): void {
    check.part(this.name.slice(0, -1) as never, spec, at);
  }
}

export class Walls extends PlacedList<LiveWall, WallSpec> {
  readonly name = 'walls';
  readonly schema = wallSchema;

  protected create(serial: number): LiveWall {
    return new LiveWall(this.scene, this, serial);
  }
}

export class Decals extends PlacedList<LiveDecal, DecalSpec> {
  readonly name = 'decals';
  readonly schema = decalSchema;

  protected create(serial: number): LiveDecal {
    return new LiveDecal(this.scene, this, serial);
  }
}
