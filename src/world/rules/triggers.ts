import { triggerSchema } from '../../level/schema';
import type { Line } from '../../level/sheets';
import type { Action, TriggerSpec } from '../../level/types';
import type { Trigger } from '../api';
import { bySerial, Groups } from '../collections';
import { about } from '../events';
import { Entity, EntityList } from '../scene/entities';
import { runActions } from './actions';

/** The map is cut into square districts, and a step looks only at the triggers in its own. */
const MOST_DISTRICTS_A_SIDE = 128;
const SMALLEST_DISTRICT = 8;

interface Area {
  west: number;
  north: number;
  east: number;
  south: number;
}

export class LiveTrigger extends Entity<TriggerSpec, true> implements Trigger {
  readonly kind = 'trigger';
  area: Area = { west: 0, north: 0, east: 0, south: 0 };
  isOn = false;
  private isFiled = false;

  /** Set while the player is inside. */
  get state(): true | undefined {
    return this.scene.triggers.occupied.includes(this) || undefined;
  }

  set state(isInside: true | undefined) {
    const { triggers } = this.scene;
    triggers.occupied = triggers.occupied.filter((other) => other !== this);
    if (isInside) triggers.occupied.push(this);
    this.touch();
  }

  sync(): void {
    const { triggers } = this.scene;
    const { x, y, width = 1, height = 1, on = true } = this.fields;
    if (this.isFiled) triggers.file(this, false);
    this.area = { west: x, north: y, east: x + width, south: y + height };
    this.isOn = on;
    this.isFiled = !this.removed;
    if (this.removed) this.state = undefined;
    else triggers.file(this, true);
  }

  holdsPlayer(): boolean {
    const { x, y } = this.scene.player.body;
    const { west, north, east, south } = this.area;
    return x >= west && x < east && y >= north && y < south;
  }

  /** Whether a line passes through its inside. The player cannot step over it, however thin it is. */
  isCrossedBy({ x, y, dx, dy }: Line): boolean {
    const { west, north, east, south } = this.area;
    if (x + Math.max(dx, 0) <= west || x + Math.min(dx, 0) >= east) return false;
    if (y + Math.max(dy, 0) <= north || y + Math.min(dy, 0) >= south) return false;
    const aside = ((west + east) / 2 - x) * dy - ((north + south) / 2 - y) * dx;
    return 2 * Math.abs(aside) < (east - west) * Math.abs(dy) + (south - north) * Math.abs(dx);
  }
}

export class Triggers extends EntityList<LiveTrigger, TriggerSpec> {
  readonly name = 'triggers';
  readonly schema = triggerSchema;
  /** Those that the player is inside. */
  occupied: LiveTrigger[] = [];
  private readonly districts = new Groups<number, LiveTrigger>();
  private readonly entered = new Set<LiveTrigger>();
  private way!: Line;
  private isFiring = false;
  private isArrivalDue = false;

  file(trigger: LiveTrigger, isIn: boolean): void {
    const { west, north, east, south } = trigger.area;
    const { width, height } = this.scene;
    for (let row = districtOf(north, height); row <= districtOf(south, height); row++) {
      for (let column = districtOf(west, width); column <= districtOf(east, width); column++) {
        const district = row * MOST_DISTRICTS_A_SIDE + column;
        this.districts.refile(trigger, isIn ? undefined : district, isIn ? district : undefined);
      }
    }
  }

  /** Follows the way that the player has just come. `isArriving` says that it was by a teleport. */
  notice(way: Line, isArriving = false): void {
    if (this.size === 0) return;
    const { width, height } = this.scene;
    const { x, y, dx, dy } = (this.way = way);
    // Whole numbers pass to a function without becoming garbage.
    const firstColumn = districtOf((x + Math.min(dx, 0)) | 0, width);
    const lastColumn = districtOf((x + Math.max(dx, 0)) | 0, width);
    const lastRow = districtOf((y + Math.max(dy, 0)) | 0, height);
    for (let row = districtOf((y + Math.min(dy, 0)) | 0, height); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        this.districts.get(row * MOST_DISTRICTS_A_SIDE + column).forEach(this.consider);
      }
    }
    if (this.entered.size > 0 || this.occupied.some(isLeft)) this.fire(isArriving);
  }

  /** Notices where a teleport has put the player, once the triggers that are firing have all had their turn. */
  arrive(): void {
    const { x, y } = this.scene.player.body;
    this.isArrivalDue = this.isFiring;
    if (!this.isFiring) this.notice({ x, y, dx: 0, dy: 0 }, true);
  }

  protected create(serial: number): LiveTrigger {
    return new LiveTrigger(this.scene, this, serial);
  }

  private readonly consider = (trigger: LiveTrigger): void => {
    if (!trigger.isOn || trigger.state) return;
    if (trigger.holdsPlayer() || trigger.isCrossedBy(this.way)) this.entered.add(trigger);
  };

  /** Leaving comes before entering, so that of two areas side by side the new one has the last word. */
  private fire(isArriving: boolean): void {
    const entered = [...this.entered].sort(bySerial);
    const passed = entered.filter(isLeft);
    this.entered.clear();
    const tell = (trigger: LiveTrigger, type: 'enter' | 'leave', actions: Action[] = []): void => {
      if (trigger.removed) return;
      trigger.state = type === 'enter' || undefined;
      if (trigger.state && trigger.spec.once) trigger.set({ on: false });
      this.scene.events.raise(type, about(trigger));
      // Two teleports that lead to one another would otherwise toss the player back and forth for ever.
      runActions(this.scene, isArriving ? actions.filter((action) => action.do !== 'teleport') : actions);
    };
    this.isFiring = true;
    for (const trigger of this.occupied.filter(isLeft).sort(bySerial))
      tell(trigger, 'leave', trigger.spec.onLeave);
    for (const trigger of entered) {
      if (trigger.isOn) tell(trigger, 'enter', trigger.spec.onEnter);
      if (trigger.state && passed.includes(trigger)) tell(trigger, 'leave', trigger.spec.onLeave);
    }
    this.isFiring = false;
    if (this.isArrivalDue) this.arrive();
  }
}

function isLeft(trigger: LiveTrigger): boolean {
  return !trigger.holdsPlayer();
}

function districtOf(place: number, size: number): number {
  const side = Math.max(Math.ceil(size / MOST_DISTRICTS_A_SIDE), SMALLEST_DISTRICT);
  return (Math.min(Math.max(place, 0), size - 1) / side) | 0;
}
