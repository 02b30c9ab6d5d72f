// Areas that notice the player coming in and going out.
import type { Line } from '../../level/panels';
import { resolveThing } from '../../level/resolve';
import { byOwner, Groups } from '../collections';
import { about } from '../events';
import type { AnyThing, LiveTrigger } from '../state/state';
import type { Actions } from './actions';
import type { LivePlayer } from './player';
import type { Context, Rule } from './rule';

/** The map is cut into square districts, and a step looks only at the triggers in its own. */
const MOST_DISTRICTS_A_SIDE = 128;
const SMALLEST_DISTRICT = 8;

class Area {
  west = 0;
  north = 0;
  east = 0;
  south = 0;
  storey = 0;
  isOn = false;
  readonly owner: number;

  constructor(readonly trigger: LiveTrigger) {
    this.owner = trigger.owner;
  }

  /** Whether a line passes through its inside. The player cannot step over it, however thin it is. */
  isCrossedBy({ x, y, dx, dy }: Line): boolean {
    const { west, north, east, south } = this;
    if (x + Math.max(dx, 0) <= west || x + Math.min(dx, 0) >= east) return false;
    if (y + Math.max(dy, 0) <= north || y + Math.min(dy, 0) >= south) return false;
    const aside = ((west + east) / 2 - x) * dy - ((north + south) / 2 - y) * dx;
    return 2 * Math.abs(aside) < (east - west) * Math.abs(dy) + (south - north) * Math.abs(dx);
  }
}

export class Triggers implements Rule {
  readonly areas = new Map<AnyThing, Area>();
  private readonly districts = new Groups<number, Area>();
  /** Those that the player is inside, and those that this step has come into. */
  occupied: Area[] = [];
  private readonly entered = new Set<Area>();
  private stride!: Line;
  private isFiring = false;
  private isArrivalDue = false;

  constructor(
    private readonly context: Context,
    private readonly player: LivePlayer,
    private readonly actions: Actions,
  ) {}

  follow(trigger: AnyThing): void {
    if (trigger.kind !== 'trigger') return;
    const area = this.areas.get(trigger) ?? new Area(trigger);
    if (this.areas.delete(trigger)) this.file(area, false);
    if (trigger.removed) return this.setOccupied(area, false);
    const { x, y, width, height, storey, on, by } = resolveThing(
      this.context.state.layout,
      'trigger',
      trigger.fields,
    );
    [area.west, area.north, area.east, area.south] = [x, y, x + width, y + height];
    area.storey = storey;
    area.isOn = on && by !== 'actors';
    this.areas.set(trigger, area);
    this.file(area, true);
  }

  step(): void {
    this.notice(this.player.stride, false);
  }

  /** Notices where a teleport has put the player, once the triggers that are firing have all had their turn. */
  teleported(): void {
    const { x, y } = this.player.body;
    this.isArrivalDue = this.isFiring;
    if (!this.isFiring) this.notice({ x, y, dx: 0, dy: 0 }, true);
  }

  private file(area: Area, isIn: boolean): void {
    const { width, height } = this.context.state.layout;
    for (let row = districtOf(area.north, height); row <= districtOf(area.south, height); row++) {
      for (let column = districtOf(area.west, width); column <= districtOf(area.east, width); column++) {
        const district = row * MOST_DISTRICTS_A_SIDE + column;
        this.districts.refile(area, isIn ? undefined : district, isIn ? district : undefined);
      }
    }
  }

  /** Follows the way that the player has just come. `isArriving` says that it was by a teleport. */
  private notice(stride: Line, isArriving: boolean): void {
    if (this.areas.size === 0) return;
    const { width, height } = this.context.state.layout;
    const { x, y, dx, dy } = (this.stride = stride);
    // Whole numbers pass to a function without becoming garbage.
    const firstColumn = districtOf((x + Math.min(dx, 0)) | 0, width);
    const lastColumn = districtOf((x + Math.max(dx, 0)) | 0, width);
    const lastRow = districtOf((y + Math.max(dy, 0)) | 0, height);
    for (let row = districtOf((y + Math.min(dy, 0)) | 0, height); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        this.districts.get(row * MOST_DISTRICTS_A_SIDE + column).forEach(this.consider);
      }
    }
    if (this.entered.size > 0 || this.occupied.some(this.isLeft)) this.fire(isArriving);
  }

  private readonly isLeft = ({ west, north, east, south, storey }: Area): boolean => {
    const { x, y } = this.player.body;
    return !(x >= west && x < east && y >= north && y < south && storey === this.player.storey);
  };

  private readonly consider = (area: Area): void => {
    if (!area.isOn || area.storey !== this.player.storey || this.occupied.includes(area)) return;
    if (!this.isLeft(area) || area.isCrossedBy(this.stride)) this.entered.add(area);
  };

  setOccupied(area: Area, isInside = false): void {
    this.occupied = this.occupied.filter((other) => other !== area);
    if (isInside) this.occupied.push(area);
  }

  /** Leaving comes before entering, so that of two areas side by side the new one has the last word. */
  private fire(isArriving: boolean): void {
    const entered = [...this.entered].sort(byOwner);
    const passed = entered.filter(this.isLeft);
    this.entered.clear();
    const tell = (area: Area, isIn: boolean): void => {
      const { trigger } = area;
      if (trigger.removed) return;
      const { once, onEnter, onLeave } = trigger.fields;
      this.setOccupied(area, isIn);
      trigger.touch();
      if (isIn && once) trigger.set({ on: false });
      this.context.events.raise(isIn ? 'enter' : 'leave', about(trigger));
      // Two teleports or levels that lead to one another would otherwise toss the player back and forth for ever.
      this.actions.run(
        (isIn ? onEnter : onLeave)?.filter(
          (action) => !isArriving || !(action.do === 'teleport' || action.do === 'travel'),
        ),
      );
    };
    this.isFiring = true;
    for (const area of this.occupied.filter(this.isLeft).sort(byOwner)) tell(area, false);
    for (const area of entered) {
      if (area.isOn) tell(area, true);
      if (this.occupied.includes(area) && passed.includes(area)) tell(area, false);
    }
    this.isFiring = false;
    if (this.isArrivalDue) this.teleported();
  }
}

function districtOf(place: number, size: number): number {
  const side = Math.max(Math.ceil(size / MOST_DISTRICTS_A_SIDE), SMALLEST_DISTRICT);
  return (Math.min(Math.max(place, 0), size - 1) / side) | 0;
}
