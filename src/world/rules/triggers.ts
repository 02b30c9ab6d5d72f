import { triggerSchema } from '../../level/schema';
import type { Action, Point, TriggerSpec } from '../../level/types';
import type { Trigger } from '../api';
import { about } from '../events';
import { Entity, EntityList } from '../scene/entities';
import { runActions } from './actions';

export class LiveTrigger extends Entity<TriggerSpec, true> implements Trigger {
  readonly kind = 'trigger';
  /** Set while the player is inside. */
  state: true | undefined;

  sync(): void {}

  /** Follows the player's way from one point to another. It cannot step over an area, however thin. */
  notice(from: Point, to: Point, isArriving: boolean): void {
    const { x, y, width = 1, height = 1, on = true, once, onEnter, onLeave } = this.fields;
    const isInside = to.x >= x && to.x < x + width && to.y >= y && to.y < y + height;
    if (on && !this.state && (isInside || crosses(from, to, x, y, x + width, y + height))) {
      this.state = true;
      if (once) this.set({ on: false });
      this.fire('enter', onEnter, isArriving);
    }
    if (this.state && !isInside) {
      this.state = undefined;
      this.fire('leave', onLeave, isArriving);
    }
  }

  private fire(type: 'enter' | 'leave', actions: Action[] = [], isArriving: boolean): void {
    this.scene.events.raise(type, about(this));
    // Two teleports that lead to one another would otherwise toss the player back and forth for ever.
    runActions(this.scene, isArriving ? actions.filter((action) => action.do !== 'teleport') : actions);
  }
}

export class Triggers extends EntityList<LiveTrigger, TriggerSpec> {
  readonly name = 'triggers';
  readonly schema = triggerSchema;

  /** `isArriving` says that the player came by a teleport. */
  notice(from: Point, to: Point, isArriving = false): void {
    if (this.size > 0) for (const trigger of this.live.values()) trigger.notice(from, to, isArriving);
  }

  protected create(serial: number): LiveTrigger {
    return new LiveTrigger(this.scene, this, serial);
  }
}

/** Whether a line passes through the inside of a box. */
function crosses(from: Point, to: Point, west: number, north: number, east: number, south: number): boolean {
  if (Math.max(from.x, to.x) <= west || Math.min(from.x, to.x) >= east) return false;
  if (Math.max(from.y, to.y) <= north || Math.min(from.y, to.y) >= south) return false;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const aside = ((west + east) / 2 - from.x) * dy - ((north + south) / 2 - from.y) * dx;
  return 2 * Math.abs(aside) < (east - west) * Math.abs(dy) + (south - north) * Math.abs(dx);
}
