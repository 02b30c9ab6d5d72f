// Sprites as bodies. The kernel walks each to one point at a time; this deals with what happens on the way.
import { Progress, STUCK_STALLS } from '../../kernel/abi';
import { ActorRecord, stepActor } from '../../kernel/actors';
import { DEFAULT_BODY } from '../../kernel/bodies';
import { Vector } from '../../kernel/vector';
import { RADIANS } from '../../level/angles';
import { amount, coordinate, exactly, flag, listOf, object, type ValueOf, whole } from '../../level/declare';
import { TilecastError } from '../../level/errors';
import { pointFields } from '../../level/fields/places';
import type { Point } from '../../level/types';
import type { Moved, WalkOptions } from '../api';
import { checkChoice, checkNumber, checkOptions } from '../arguments';
import { STEP } from '../clock';
import { about } from '../events';
import { checkPoints, DOOR_RULES, type PathFinder, WALK_OPTIONS } from '../paths/finder';
import type { LiveSprite, Locomotion } from '../state/sprite';
import type { AnyThing } from '../state/state';
import { ActiveList } from './active-list';
import { doorOf } from './doors';
import { specInMotion } from './motion';
import { heightOf } from './occupants';
import type { LivePlayer } from './player';
import type { Context, Rule, SavePart } from './rule';

type Gait = Required<Pick<WalkOptions, 'speed' | 'stepHeight' | 'doors'>>;

const USUAL_GAIT: Gait = { speed: 1, stepHeight: DEFAULT_BODY.stepHeight, doors: 'unlocked' };

const savedSchema = object({
  /** The points still to come. */
  path: listOf(object(pointFields)),
  speed: amount,
  stepHeight: amount,
  doors: exactly(...DOOR_RULES),
  rise: coordinate,
  nearest: amount,
  stalls: whole(0, STUCK_STALLS),
  isBusy: flag,
});

interface Actor {
  readonly owner: number;
  readonly sprite: LiveSprite;
  readonly record: ActorRecord;
  /** The points still to come, backwards, as x and y in turn: a crowd's paths then take little memory. */
  route: number[];
  gait: Gait;
}

export class Actors implements Rule, Locomotion {
  private readonly actors = new Map<AnyThing, Actor>();
  /** Those that are walking or falling. */
  private readonly active: ActiveList<Actor>;

  readonly thingPart: SavePart<AnyThing, ValueOf<typeof savedSchema>> = {
    schema: savedSchema,
    save: (thing) => {
      const actor = this.actors.get(thing);
      if (!actor) return undefined;
      const { route, gait, record } = actor;
      const path = [];
      for (let at = route.length - 2; at >= 0; at -= 2) path.push({ x: route[at], y: route[at + 1] });
      return { ...gait, ...record.readProgress(), path, isBusy: this.active.has(actor) };
    },
    restore: (thing, saved) => {
      if (thing.kind !== 'sprite') return;
      if (!saved) return this.retire(thing);
      const { path, speed, stepHeight, doors } = saved;
      const { angle } = thing;
      const actor = this.setOut(thing, path, { speed, stepHeight, doors });
      thing.face(angle);
      actor.record.writeProgress(saved);
      if (!saved.isBusy) this.active.delete(actor);
    },
  };

  constructor(
    private readonly context: Context,
    private readonly player: LivePlayer,
    private readonly paths: PathFinder,
  ) {
    const { scene, lists } = context.state;
    lists.sprite.locomotion = this;
    lists.sprite.specInMotion = specInMotion;
    this.active = new ActiveList((actor, address) => {
      const progress = stepActor(scene, address, STEP);
      return progress === Progress.Moving || this.respond(actor, progress);
    });
  }

  step(): void {
    this.active.step();
  }

  follow(thing: AnyThing): void {
    const actor = thing.kind === 'sprite' && thing.isActor && this.actors.get(thing);
    if (!actor) return;
    if (thing.removed) this.retire(actor.sprite);
    else fit(actor);
  }

  isWalking(sprite: LiveSprite): boolean {
    return Boolean(this.actors.get(sprite)?.route.length);
  }

  move(sprite: LiveSprite, dx: number, dy: number): Moved {
    checkNumber(dx, 'sprite.move: dx');
    checkNumber(dy, 'sprite.move: dy');
    const actor = this.actorOf(sprite);
    this.player.takePlace();
    const blocked = actor.record.shove(dx, dy);
    const { floor } = actor.record;
    const { x, y, z } = sprite.record!.readFoot(new Vector());
    if (z > floor) this.active.add(actor, actor.record.address);
    return { x, y, z, floor, blocked };
  }

  walkTo(sprite: LiveSprite, goal: Point, options: WalkOptions): boolean {
    const gait = gaitOf(options, 'sprite.walkTo');
    this.checkPresent(sprite);
    const { radius = sprite.record!.radius, height = heightOf(sprite) } = options;
    const path = this.paths.find(sprite, goal, { ...gait, radius, height }, true);
    if (path) this.setOut(sprite, path, gait);
    else this.stop(sprite);
    return path !== null;
  }

  walkThrough(sprite: LiveSprite, path: readonly Point[], options: WalkOptions): void {
    this.setOut(sprite, checkPoints(path, 'sprite.follow: path'), gaitOf(options, 'sprite.follow'));
  }

  stop(sprite: LiveSprite): void {
    this.context.state.checkLive('sprite.stop');
    const actor = this.actors.get(sprite);
    if (actor) this.setOut(sprite, [], actor.gait);
  }

  displaced(sprite: LiveSprite): void {
    const actor = this.actorOf(sprite);
    aim(actor);
    this.active.add(actor, actor.record.address);
  }

  faceWay(sprite: LiveSprite): void {
    face(this.actorOf(sprite));
  }

  private checkPresent(sprite: LiveSprite): void {
    this.context.state.checkLive('sprite');
    if (sprite.removed) throw new TilecastError('state', 'This sprite has been removed, so it cannot move.');
  }

  private actorOf(sprite: LiveSprite): Actor {
    this.checkPresent(sprite);
    let actor = this.actors.get(sprite);
    if (actor) return actor;
    const record = new ActorRecord(this.context.state.scene, sprite.record!);
    actor = { owner: sprite.owner, sprite, record, route: [], gait: USUAL_GAIT };
    this.actors.set(sprite, actor);
    sprite.isActor = true;
    sprite.touch();
    sprite.restyle();
    fit(actor);
    aim(actor);
    return actor;
  }

  private retire(sprite: LiveSprite): void {
    const actor = this.actors.get(sprite);
    if (!actor) return;
    this.actors.delete(sprite);
    this.active.delete(actor);
    actor.record.release();
    sprite.isActor = false;
    if (!sprite.removed) sprite.restyle();
  }

  private setOut(sprite: LiveSprite, path: Point[], gait: Gait): Actor {
    const actor = this.actorOf(sprite);
    actor.route = [];
    for (let at = path.length - 1; at >= 0; at--) actor.route.push(path[at].x, path[at].y);
    actor.gait = gait;
    fit(actor);
    this.displaced(sprite);
    return actor;
  }

  /** Returns whether it has more to do. */
  private respond(actor: Actor, progress: Progress): boolean {
    const { state, events } = this.context;
    const { sprite, record, route } = actor;
    while (progress === Progress.Reached) {
      route.pop();
      route.pop();
      aim(actor);
      if (route.length === 0) events.raise('arrive', about(sprite));
      // What is left of its stride takes it on towards the next point.
      progress = route.length > 0 ? stepActor(state.scene, record.address, 0) : Progress.Moving;
    }
    if (progress === Progress.Stuck) events.raise('stuck', about(sprite));
    if (progress === Progress.Stuck || (progress === Progress.AtDoor && this.openDoor(actor)))
      record.clearStalls();
    return progress !== Progress.Resting;
  }

  /** Returns whether the door in its way is opening. */
  private openDoor({ sprite, record, gait: { doors } }: Actor): boolean {
    const door = doorOf(this.context.state.owners.get(record.door)!)!;
    const mayOpen = doors === 'all' || (doors === 'unlocked' && !door.locked);
    if (mayOpen && !door.isOpening) door.turn(true, sprite);
    return door.isOpening;
  }
}

/** Gives the kernel its size and its gait. */
function fit({ sprite, record, gait }: Actor): void {
  record.setBuild(heightOf(sprite), gait.speed, gait.stepHeight);
}

/** Gives the kernel the next point, and faces it. */
function aim(actor: Actor): void {
  const { record, route } = actor;
  record.setGoal(route.at(-2), route.at(-1));
  face(actor);
}

function face({ sprite, route }: Actor): void {
  const dx = route[route.length - 2] - sprite.x;
  const dy = route[route.length - 1] - sprite.y;
  if (dx || dy) sprite.face(Math.atan2(dy, dx) / RADIANS);
}

function gaitOf(options: WalkOptions, subject: string): Gait {
  const { speed, stepHeight, doors } = checkOptions(options, `${subject}: options`, WALK_OPTIONS);
  return {
    speed: checkNumber(speed ?? USUAL_GAIT.speed, 'speed', 0),
    stepHeight: checkNumber(stepHeight ?? USUAL_GAIT.stepHeight, 'stepHeight', 0),
    doors: checkChoice(doors ?? USUAL_GAIT.doors, 'doors', DOOR_RULES),
  };
}
