// Thin walls and decals: things that stand on a line of a cell.
import { PanelFlag } from '../../kernel/abi';
import { PanelGroup } from '../../kernel/panels';
import { tileAt } from '../../level/layout';
import { fitted, type Line, type Panel, patchOf, reversed, sideOf } from '../../level/panels';
import { resolveThing } from '../../level/resolve';
import { decalSchema, wallSchema } from '../../level/schema';
import { shownTexture } from '../../level/solids';
import type { Decal, Door, Wall } from '../api';
import { AnimatedThing } from './animated';
import { guardFields } from './thing';

abstract class PlacedThing<Name extends 'wall' | 'decal'> extends AnimatedThing<Name> {
  /** Where it stands, or nothing while it is out of the world. */
  panels: Panel[] = [];
  protected readonly group = new PanelGroup(this.stage.scene, this.owner);
  /** The index that it is filed under. */
  private cell: number | undefined;

  protected override write(): void {
    const { stage, removed, x, y } = this;
    const cell = removed ? undefined : stage.indexOf({ x, y });
    stage.placed.refile(this, this.cell, cell);
    this.cell = cell;
    this.group.clear();
    this.panels = removed || this.fields.hidden ? [] : this.show();
  }

  protected abstract show(): Panel[];
}

export class LiveWall extends PlacedThing<'wall'> implements Wall {
  static {
    guardFields(this, wallSchema);
  }

  liveDoor: Door | undefined;

  get door(): Door | undefined {
    return this.liveDoor;
  }

  /** Where its door is when shut, if it is one. */
  get doorway(): Panel | undefined {
    return this.fields.door && this.panels[0];
  }

  protected show(): Panel[] {
    const { layout } = this.stage;
    const wall = resolveThing(layout, 'wall', this.fields);
    const patch = patchOf(wall, sideOf(wall, wall.side, wall.inset), wall.elevation);
    const panel = (wall.fit ?? wall.door) ? fitted(patch, patch.bottom, patch.top) : patch;
    const flags = wall.solid ? PanelFlag.Solid : 0;
    const top = layout.storeys[wall.storey].z + (wall.upperHeight ?? Infinity);
    if (!wall.door) this.group.addBothSides(panel, shownTexture(wall, wall.texture), wall.back, flags);
    if (wall.upper && top > patch.top) {
      this.group.addBothSides({ ...patch, bottom: patch.top, top }, wall.upper, wall.upper, flags);
    }
    return [panel, reversed(panel)];
  }
}

export class LiveDecal extends PlacedThing<'decal'> implements Decal {
  static {
    guardFields(this, decalSchema);
  }

  protected show(): Panel[] {
    const { stage } = this;
    const decal = resolveThing(stage.layout, 'decal', this.fields);
    const inward = sideOf(decal, decal.side, decal.inset);
    const on = (line: Line): Panel => {
      const patch = patchOf(decal, line, decal.elevation, true);
      return fitted(patch, patch.bottom, patch.top);
    };
    const outward = on(reversed(inward));
    const isOnBlock = tileAt(stage.layout, decal)?.spec.wall !== undefined;
    const { face } = decal;
    const fixed = (face ? face === 'back' : isOnBlock) ? outward : on(inward);
    const carrier = stage.carriers.get(stage.carrierKey(decal, face && decal));
    const panels = carrier?.(face ? fixed : outward) ?? [fixed];
    const texture = this.takeTexture();
    for (const panel of panels) this.group.add(panel, texture, PanelFlag.Decal, this.since);
    // Its own animation may be part of the way through, as after a restore.
    stage.scene.outdateAnimations();
    return panels;
  }
}
