// What a level can do with no code: its actions, and what happens when a thing is used.
import type { Action, Point, Usable } from '../../level/types';
import type { Thing } from '../api';
import { about } from '../events';
import type { LiveCell } from '../scene/cell';
import type { Scene } from '../scene/scene';
import type { LiveDoor } from './door';

type Verb = Extract<Action, { target: string }>['do'];

export function findThings(scene: Scene, id: string): Thing[] {
  return [scene.cells, ...scene.lists].flatMap((list): Thing[] => list.withId(id));
}

export function doorOf(thing: Thing): LiveDoor | undefined {
  return 'door' in thing ? (thing.door as LiveDoor | undefined) : undefined;
}

export function isInteractive(spec: Usable & { door?: object; push?: object }): boolean {
  return spec.interactive ?? Boolean(spec.door ?? spec.push ?? spec.switch ?? spec.terminal ?? spec.onUse);
}

export function runActions(scene: Scene, actions: readonly Action[]): void {
  for (const action of actions) {
    if ('target' in action)
      for (const thing of findThings(scene, action.target)) actOn(scene, thing, action.do);
    else if (action.do === 'teleport') teleport(scene, action);
    else if (action.do === 'give') scene.player.items.add(action.item);
    else scene.player.items.delete(action.item);
  }
}

export function useThing(scene: Scene, thing: Thing): void {
  const { events, player } = scene;
  const { switch: toggle, onUse = [], terminal } = thing.spec as Usable;
  const door = doorOf(thing);
  events.raise('use', about(thing));

  const isLocked = door?.locked && !door.isOpening;
  const key = isLocked ? door.spec.key : toggle?.key;
  if ((isLocked || key !== undefined) && (key === undefined || !player.items.has(key))) {
    return events.raise('refused', { ...about(thing), key });
  }
  if (isLocked) door.unlock();
  door?.turn(!door.isOpening || door.isHeld);
  if (toggle && !(toggle.once && toggle.on)) {
    throwSwitch(scene, thing, !toggle.on);
    // A switch may share its id with what it works.
    const targets = new Set(toggle.targets?.flatMap((id) => findThings(scene, id)));
    for (const target of targets) if (target !== thing) actOn(scene, target, 'toggle');
  }
  if (terminal) events.raise('terminal', about(thing));
  if (thing.kind === 'cell' && thing.spec.push) scene.pushWalls.push(thing as LiveCell);
  runActions(scene, onUse);
}

/** On is open for a door, lit for a light, and showing for anything that has no other two states. */
function actOn(scene: Scene, thing: Thing, verb: Verb): void {
  const door = doorOf(thing);
  const { switch: toggle } = thing.spec as Usable;
  const from = (isOn = false): boolean => (verb === 'toggle' ? !isOn : verb === 'on' || verb === 'open');
  if (verb === 'lock' || verb === 'unlock') door?.[verb]();
  else if (verb === 'remove') removeThing(scene, thing);
  else if (door) door.turn(from(door.isOpening && !door.isHeld));
  else if (toggle) throwSwitch(scene, thing, from(toggle.on));
  else if (thing.kind === 'light' || thing.kind === 'trigger') thing.set({ on: from(thing.spec.on ?? true) });
  else if (thing.kind !== 'cell') thing.set({ hidden: !from(!thing.spec.hidden) });
  else if (thing.spec.push && from()) scene.pushWalls.push(thing as LiveCell);
}

function removeThing({ cells }: Scene, thing: Thing): void {
  if (thing.kind !== 'cell') return thing.remove();
  const { x, y, spec } = thing;
  const around = [-1, 1].flatMap((step) => [cells.tile(x + step, y), cells.tile(x, y + step)]);
  const isBlock = spec.wall !== undefined;
  cells.clear(
    thing as LiveCell,
    around.find((tile) => isBlock && tile && tile.wall === undefined),
  );
}

function throwSwitch({ events }: Scene, thing: Thing, on: boolean): void {
  const toggle = (thing.spec as Usable).switch;
  if (on === Boolean(toggle?.on)) return;
  (thing as LiveCell).set({ switch: { ...toggle, on } });
  events.raise('switch', { ...about(thing), on });
}

function teleport(scene: Scene, { x, y, angle }: Point & { angle?: number }): void {
  const { player, camera, events, triggers } = scene;
  const to = { x, y };
  events.raise('teleport', { from: { x: camera.x, y: camera.y }, to });
  camera.angle = angle ?? camera.angle;
  player.standAt(to);
  triggers.arrive();
}
