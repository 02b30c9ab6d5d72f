// Doors, in cells and on edges. A door's spec says where it is going, and its motion how far it has come.
import { PanelFlag } from '../../kernel/abi';
import { PanelGroup } from '../../kernel/panels';
import {
  distanceTo,
  doorLeaves,
  isInFront,
  nearestShare,
  onLeaf,
  type Panel,
  reversed,
} from '../../level/panels';
import { shownTexture } from '../../level/solids';
import type { WallSpec, DoorSpec, Point } from '../../level/types';
import type { Door, WorldEvents } from '../api';
import { checkOptions } from '../arguments';
import { SLACK, STEP } from '../clock';
import { about } from '../events';
import type { LiveCell } from '../state/cell';
import type { AnyThing } from '../state/state';
import type { LiveWall } from '../state/walls';
import { ActiveList } from './active-list';
import { type Occupants, sharesHeights } from './occupants';
import type { Context, Rule } from './rule';

export interface Motion {
  openness: number;
  /** The seconds that it has stood open. */
  waited: number;
  /** 1 when it swings away from its front, or -1. */
  swing: 1 | -1;
  /** Whether it is to close as soon as its doorway is clear. */
  isHeld: boolean;
}

/** A swinging door is out of the way from here on. Its leaf stops nobody, so it can trap nobody. */
const SWUNG_CLEAR = 0.6;

export function doorOf(thing: AnyThing): LiveDoor | undefined {
  return (thing as LiveCell).liveDoor as LiveDoor | undefined;
}

export class Doors implements Rule {
  /** Those in motion, or waiting to close. */
  readonly active = new ActiveList<LiveDoor>((door) => door.step());

  constructor(
    readonly context: Context,
    readonly occupants: Occupants,
  ) {}

  follow(thing: AnyThing): void {
    if (thing.kind !== 'cell' && thing.kind !== 'wall') return;
    if (thing.doorway) ((thing.liveDoor ??= new LiveDoor(this, thing)) as LiveDoor).show();
    else thing.liveDoor = doorOf(thing)?.destroy();
  }

  step(): void {
    this.active.step();
  }
}

class LiveDoor implements Door {
  readonly owner: number;
  spec: DoorSpec;
  motion: Motion;
  /** What shows of it now. */
  leaves: Panel[] | undefined;
  private carrying: WallSpec | undefined;
  private readonly group: PanelGroup;
  private readonly context: Context;

  constructor(
    private readonly doors: Doors,
    private readonly thing: LiveCell | LiveWall,
  ) {
    this.context = doors.context;
    this.owner = thing.owner;
    this.spec = thing.fields.door!;
    this.motion = this.restingMotion();
    this.group = new PanelGroup(this.context.state.scene, thing.owner);
  }

  get openness(): number {
    return this.motion.openness;
  }

  get isHeld(): boolean {
    return this.motion.isHeld;
  }

  /** Whether it is open, or on its way there. */
  get isOpening(): boolean {
    return Boolean(this.spec.open);
  }

  get locked(): boolean {
    return this.spec.locked ?? this.spec.key !== undefined;
  }

  open(options: { force?: boolean } = {}): boolean {
    const { force } = checkOptions(options, 'door.open', ['force']);
    if (!this.isHung() || (this.locked && !force)) return false;
    this.context.events.hold(() => {
      this.unlock();
      this.turn(true);
    });
    return true;
  }

  close(): boolean {
    this.context.events.hold(() => this.turn(false));
    return !this.isOpening;
  }

  lock(): void {
    if (this.isHung() && !this.locked) this.change({ locked: true }, 'locked');
  }

  unlock(): void {
    if (this.isHung() && this.locked) this.change({ locked: false }, 'unlocked');
  }

  /** Starts it opening or closing, whatever its lock. It swings away from `by`, and closes on nobody. */
  turn(open: boolean, by: Point = this.context.state.camera): void {
    const { motion, thing } = this;
    if (!this.isHung()) return;
    motion.isHeld = !open && this.isOpening && this.isObstructed();
    thing.touch();
    if (motion.isHeld) this.doors.active.add(this);
    if (motion.isHeld || open === this.isOpening) return;
    if (motion.openness === 0 && this.spec.kind === 'swing')
      motion.swing = isInFront(thing.doorway!, by) ? 1 : -1;
    motion.waited = 0;
    this.change({ open: open || undefined }, open ? 'opening' : 'closing');
  }

  /** Returns whether it has more to do. */
  step(): boolean {
    const { motion } = this;
    if (!this.hasMoreToDo()) return false;
    this.thing.touch();
    const { seconds = 1, autoClose = Infinity } = this.spec;
    if (motion.openness > +this.isOpening && this.isObstructed()) {
      this.turn(true);
      motion.isHeld = true;
    }
    const goal = +this.isOpening;
    if (motion.openness !== goal) {
      const stride = STEP / seconds;
      const hasArrived = Math.abs(goal - motion.openness) < stride + SLACK;
      motion.openness = hasArrived ? goal : motion.openness + (goal ? stride : -stride);
      if (motion.openness === 0) motion.swing = 1;
      this.writeLeaves();
      if (hasArrived) this.announce(goal ? 'open' : 'closed');
    } else {
      motion.waited += STEP;
      if (motion.isHeld || motion.waited + SLACK >= autoClose) this.turn(false);
    }
    return true;
  }

  /** Follows a change in its spec or its doorway. */
  show(): void {
    this.spec = this.thing.fields.door!;
    this.writeLeaves();
    if (this.hasMoreToDo()) this.doors.active.add(this);
  }

  destroy(): undefined {
    this.group.clear();
    this.doors.active.delete(this);
    this.carryDecals(undefined);
  }

  restingMotion(): Motion {
    return { openness: +this.isOpening, waited: 0, swing: 1, isHeld: false };
  }

  private isHung(): boolean {
    this.context.state.checkLive('door');
    return this.thing.liveDoor === this;
  }

  private hasMoreToDo(): boolean {
    const mayClose = this.isHeld || this.spec.autoClose !== undefined;
    return this.openness !== +this.isOpening || (this.isOpening && mayClose);
  }

  private writeLeaves(): void {
    const { group, thing } = this;
    const { openness, swing } = this.motion;
    const shut = thing.doorway!;
    const wall = thing.kind === 'wall' ? thing.fields : undefined;
    const front = shownTexture(thing.fields, (wall ?? (thing as LiveCell).fields.door!).texture);
    const door = PanelFlag.Door | (this.locked ? PanelFlag.Locked : 0);
    const solid = wall?.solid === false ? door : door | PanelFlag.Solid;
    const isSwung = this.spec.kind === 'swing' && openness > 0;
    const leaves = doorLeaves(shut, this.spec.kind, openness, swing);
    group.clear();
    for (const leaf of leaves) group.addBothSides(leaf, front, wall?.back, isSwung ? door : solid);
    if (isSwung && openness < SWUNG_CLEAR) group.addBothSides(shut, undefined, undefined, solid);
    this.carryDecals(leaves);
  }

  /** A cell's door shows the decals that its cell has on the two sides that it faces, and a thin one those on its faces. */
  private carryDecals(leaves: Panel[] | undefined): void {
    const { thing } = this;
    this.leaves = leaves;
    const shut = thing.doorway!;
    const carrier = (decal: Panel): Panel[] | undefined => {
      const facing = decal.dx * shut.dx + decal.dy * shut.dy;
      const turned = (panel: Panel): Panel =>
        facing > 0 ? panel : { ...reversed(panel), u: 1 - panel.u - panel.du };
      return facing ? leaves!.flatMap((leaf) => onLeaf(decal, turned(shut), turned(leaf))) : undefined;
    };
    // A thin wall may have moved since it last took them.
    if (this.carrying) this.context.state.carry(this.carrying, undefined, this.carrying);
    this.carrying = thing.kind === 'wall' ? thing.fields : undefined;
    this.context.state.carry(thing.place, leaves && carrier, this.carrying);
  }

  /** Whether a body is in the doorway. For a door in the middle of a cell, that is all of the cell. */
  private isObstructed(): boolean {
    const shut = this.thing.doorway!;
    const depth = this.thing.kind === 'cell' ? 0.5 : 0;
    const middle = { x: shut.x + shut.dx / 2, y: shut.y + shut.dy / 2 };
    return this.doors.occupants.around(middle, 1).some((body) => {
      const along = nearestShare(shut, body);
      const clearance = Math.max(body.radius, along > 0 && along < 1 ? depth : 0);
      return (
        body.isSolid &&
        sharesHeights(body, shut.bottom, shut.top) &&
        distanceTo(shut, body) < clearance - 1e-6
      );
    });
  }

  private change(fields: DoorSpec, state: WorldEvents['door']['state']): void {
    const door = { ...this.spec, ...fields };
    if (door.open === undefined) delete door.open;
    this.thing.note({ ...this.thing.fields, door } as never);
    this.show();
    this.announce(state);
  }

  private announce(state: WorldEvents['door']['state']): void {
    this.context.events.raise('door', { ...about(this.thing), state });
  }
}
