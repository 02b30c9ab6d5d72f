import { PanelFlag } from '../../kernel/abi';
import { distanceTo, doorLeaves, isInFront, nearestShare, type Sheet } from '../../level/sheets';
import type { DoorSpec, Point } from '../../level/types';
import type { Door, WorldEvents } from '../api';
import { SLACK, STEP } from '../clock';
import { about } from '../events';
import type { LiveCell } from '../scene/cell';
import { Panels } from '../scene/panels';
import type { Scene } from '../scene/scene';
import type { LiveWall } from '../scene/walls';

export interface DoorMotion {
  openness: number;
  /** The seconds that it has stood open. */
  waited: number;
  /** 1 when it swings away from its front, or -1. */
  swing: 1 | -1;
  /** Whether it is to close as soon as its doorway is clear. */
  isHeld: boolean;
}

interface DoorLook {
  front: string;
  back?: string;
  isSolid: boolean;
}

/** A swinging door is out of the way from here on. Its leaf stops nobody, so it can trap nobody. */
const SWUNG_CLEAR = 0.6;

/** A door's spec says where it is going, and its motion how far it has come. */
export class LiveDoor implements Door {
  shut!: Sheet;
  openness = 0;
  isHeld = false;
  spec: DoorSpec = {};
  private waited = 0;
  private swing: 1 | -1 = 1;
  private look!: DoorLook;
  private readonly panels: Panels;

  constructor(
    private readonly scene: Scene,
    private readonly thing: LiveCell | LiveWall,
  ) {
    this.panels = new Panels(scene, thing.owner);
    this.openness = thing.spec.door?.open ? 1 : 0;
  }

  get owner(): number {
    return this.thing.owner;
  }

  /** Whether it is open, or on its way there. */
  get isOpening(): boolean {
    return Boolean(this.spec.open);
  }

  get locked(): boolean {
    return this.spec.locked ?? this.spec.key !== undefined;
  }

  get motion(): DoorMotion | undefined {
    const { openness, waited, swing, isHeld } = this;
    const isAtRest = openness === this.goal && waited === 0 && swing === 1 && !isHeld;
    return isAtRest ? undefined : { openness, waited, swing, isHeld };
  }

  set motion(motion: DoorMotion | undefined) {
    Object.assign(this, motion ?? { openness: this.goal, waited: 0, swing: 1, isHeld: false });
    this.hang(this.shut, this.look);
  }

  open({ force = false } = {}): boolean {
    if (this.locked && !force) return false;
    this.scene.events.hold(() => {
      this.unlock();
      this.turn(true);
    });
    return true;
  }

  close(): boolean {
    this.scene.events.hold(() => this.turn(false));
    return !this.isOpening;
  }

  lock(): void {
    if (!this.locked) this.change({ locked: true }, 'locked');
  }

  unlock(): void {
    if (this.locked) this.change({ locked: false }, 'unlocked');
  }

  /** Starts it opening or closing, whatever its lock. It swings away from `by`, and closes on nobody. */
  turn(open: boolean, by: Point = this.scene.camera): void {
    if (this.thing.door !== this) return;
    this.isHeld = !open && this.isOpening && this.isObstructed();
    this.thing.touch();
    if (this.isHeld) this.scene.doors.add(this);
    if (this.isHeld || open === this.isOpening) return;
    if (this.openness === 0 && this.spec.kind === 'swing') this.swing = isInFront(this.shut, by) ? 1 : -1;
    this.waited = 0;
    this.change({ open: open || undefined }, open ? 'opening' : 'closing');
  }

  hang(shut: Sheet, look: DoorLook): void {
    this.shut = shut;
    this.look = look;
    this.spec = this.thing.spec.door!;
    this.show();
    if (this.hasMoreToDo()) this.scene.doors.add(this);
  }

  /** Returns whether it has more to do. */
  step(): boolean {
    if (!this.hasMoreToDo()) return false;
    this.thing.touch();
    const { seconds = 1, autoClose = Infinity } = this.spec;
    if (this.openness > this.goal && this.isObstructed()) {
      this.turn(true);
      this.isHeld = true;
    }
    const { goal } = this;
    if (this.openness !== goal) {
      const stride = STEP / seconds;
      const hasArrived = Math.abs(goal - this.openness) < stride + SLACK;
      this.openness = hasArrived ? goal : this.openness + (goal ? stride : -stride);
      if (this.openness === 0) this.swing = 1;
      this.show();
      if (hasArrived) this.announce(goal ? 'open' : 'closed');
    } else {
      this.waited += STEP;
      if (this.isHeld || this.waited + SLACK >= autoClose) this.turn(false);
    }
    return true;
  }

  destroy(): undefined {
    this.panels.clear();
    this.scene.doors.delete(this);
  }

  private get goal(): number {
    return this.spec.open ? 1 : 0;
  }

  private hasMoreToDo(): boolean {
    return (
      this.openness !== this.goal || (this.isOpening && (this.isHeld || this.spec.autoClose !== undefined))
    );
  }

  private show(): void {
    const { panels, shut, openness } = this;
    const { front, back, isSolid } = this.look;
    const { kind } = this.spec;
    const door = PanelFlag.Door | (this.locked ? PanelFlag.Locked : 0);
    const solid = isSolid ? door | PanelFlag.Solid : door;
    const isSwung = kind === 'swing' && openness > 0;
    panels.clear();
    for (const leaf of doorLeaves(shut, kind, openness, this.swing)) {
      panels.addBothSides(leaf, front, back, isSwung ? door : solid);
    }
    if (isSwung && openness < SWUNG_CLEAR) panels.addBothSides(shut, undefined, undefined, solid);
  }

  /** Whether a body is in the doorway. For a door in the middle of a cell, that is all of the cell. */
  private isObstructed(): boolean {
    const { shut, scene } = this;
    const depth = this.thing.kind === 'cell' ? 0.5 : 0;
    const middle = { x: shut.x + shut.dx / 2, y: shut.y + shut.dy / 2 };
    return scene.sprites.isAnyAround(middle, 1, (body) => {
      const share = nearestShare(shut, body);
      const clearance = Math.max(body.radius, share > 0 && share < 1 ? depth : 0);
      return body.isSolid !== false && distanceTo(shut, body) < clearance - 1e-6;
    });
  }

  private change(fields: DoorSpec, state: WorldEvents['door']['state']): void {
    if (this.thing.door !== this) return;
    this.thing.set({ door: { ...this.spec, ...fields } as never });
    this.announce(state);
  }

  private announce(state: WorldEvents['door']['state']): void {
    this.scene.events.raise('door', { ...about(this.thing), state });
  }
}
