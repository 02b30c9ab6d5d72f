// The steps of the case. Each is read from the world, so a save needs no record of them.
import type { Engine, Point3, Thing } from 'tilecast';

export interface Goal {
  text: string;
  /** Where its marker floats. */
  place: Point3;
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

const STEPS: Step[] = [
  { text: 'Read the case notes in your office', place: { x: 17, y: 6.5, z: 0.85 }, isDone: holding('lead') },
  { text: 'Find the lane key in the bar', place: { x: 1.7, y: 10.8, z: 0.6 }, isDone: holding('key') },
  { text: 'Unlock the gate to the lane', place: { x: 12, y: 16.5, z: 0.75 }, isDone: opened('lane-gate') },
  {
    text: 'Climb the steps and cut the yard’s lights',
    place: { x: 20.5, y: 5, z: 1.6 },
    isDone: (engine) => engine.lights.get('floodlights')!.spec.on === false,
  },
  { text: 'Search the yard for a crowbar', place: { x: 32.7, y: 10.2, z: 0.5 }, isDone: holding('crowbar') },
  { text: 'Break into the warehouse', place: { x: 31.5, y: 19, z: 0.7 }, isDone: opened('boards') },
  { text: 'Hack the terminal upstairs', place: { x: 22, y: 21.5, z: 1.85 }, isDone: opened('vault') },
  { text: 'Take the ledger from the vault', place: { x: 33, y: 25.5, z: 0.8 }, isDone: holding('ledger') },
  { text: 'Get out under the shutter', place: { x: 24.5, y: 27, z: 0.7 }, isDone: holding('quay') },
  { text: 'Slip along the quay to the gate', place: { x: 12, y: 28.5, z: 0.75 }, isDone: holding('street') },
  { text: 'Get back to your car', place: { x: 10.3, y: 10.2, z: 0.9 }, isDone: () => false },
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
