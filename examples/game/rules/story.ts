// The steps of the case. Each is read from the world, so a save needs no record of them.
import type { Engine, Point3, Thing } from 'tilecast';

export interface Goal {
  text: string;
  /** The doors and stairs that lead to it, and last the goal itself. */
  way: Point3[];
}

interface Step extends Goal {
  isDone(engine: Engine): boolean;
}

/** What the level says of a thing, in its `data`. */
export interface Lines {
  /** On using it, picking it up or walking into it. */
  says?: string;
  /** On finding it locked. */
  refusal?: string;
}

export const OPENING = 'Meridian Shipping owns half this town. Tonight I get the proof.';
export const NOTICED = 'He has seen something. Back into the dark!';

const holding = (item: string) => (engine: Engine) => engine.player.items.has(item);
const opened = (id: string) => (engine: Engine) => !engine.door(id)?.locked;
const dark = (id: string) => (engine: Engine) => engine.lights.get(id)!.spec.on === false;

const way = (...points: [x: number, y: number, z: number][]): Point3[] =>
  points.map(([x, y, z]) => ({ x, y, z }));

// prettier-ignore
const STEPS: Step[] = [
  { text: 'Read the case notes in your office', isDone: holding('lead'), way: way([11.9, 7.5, 0.55], [16.9, 6.5, 0.82]) },
  { text: 'Find the lane key in the bar', isDone: holding('key'), way: way([12.2, 7.5, 0.55], [7.1, 12.5, 0.55], [1.7, 10.8, 0.6]) },
  { text: 'Unlock the gate to the lane', isDone: opened('lane-gate'), way: way([6.8, 12.5, 0.55], [11.9, 16.5, 0.6]) },
  { text: 'Climb to the roof and cut the yard’s lights', isDone: dark('floodlights'), way: way([19.5, 15.3, 0.5], [19.5, 13.7, 0.6], [19.5, 9, 2.9], [25.5, 5.1, 3.3]) },
  { text: 'Search the yard for a crowbar', isDone: holding('crowbar'), way: way([26.5, 8.8, 2.8], [32.7, 10.2, 0.5]) },
  { text: 'Break into the warehouse', isDone: opened('boards'), way: way([31.5, 18.9, 0.6]) },
  { text: 'Hack the terminal upstairs', isDone: opened('vault'), way: way([31.5, 20.5, 0.5], [26.3, 20.5, 1.75], [22.1, 21.5, 2.1]) },
  { text: 'Take the ledger from the vault', isDone: holding('ledger'), way: way([26.3, 20.5, 1.75], [29.5, 20.5, 0.5], [29.9, 25.5, 0.6], [33, 25.5, 0.75]) },
  { text: 'Get out under the shutter', isDone: holding('quay'), way: way([30, 25.5, 0.6], [24.5, 26.9, 0.6]) },
  { text: 'Slip along the quay to the gate', isDone: holding('street'), way: way([12.1, 28.5, 0.6]) },
  { text: 'Get back to your car', isDone: () => false, way: way([10.35, 10.6, 0.9]) },
];

/** The step after the furthest that is done: a sharp player may skip some. */
export function goalOf(engine: Engine): Goal {
  return STEPS[STEPS.findLastIndex((step) => step.isDone(engine)) + 1];
}

export function linesOf(thing: Thing): Lines {
  return (thing.data ?? {}) as Lines;
}

/** What `use` would do to a thing, in a few words. */
export function promptFor(engine: Engine, thing: Thing): string {
  const { items } = engine.player;
  const label = 'label' in thing.spec ? thing.spec.label! : '';
  if (thing.id === 'car' && items.has('ledger')) return 'Drive away';
  if (!('door' in thing) || !thing.door) return label;
  const { open, key = '' } = thing.spec.door!;
  if (open || !thing.door.locked) return `${open ? 'Close' : 'Open'} ${label}`;
  return `${!items.has(key) ? 'Try' : key === 'crowbar' ? 'Break' : 'Unlock'} ${label}`;
}
