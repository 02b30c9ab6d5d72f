// Time passing: the order of things in a fixed step.
import type { Input, Thing } from '../api';
import { checkCamera, checkNumber, checkObject } from '../arguments';
import { SLACK, STEP } from '../clock';
import type { Scene } from '../scene/scene';
import { Way } from '../vector';
import { useThing } from './actions';
import { Pickups } from './pickups';
import { Targeting } from './target';

/** One update simulates at most this many seconds, so that a wrong unit cannot hang the page. */
const LONGEST_UPDATE = 3600;

const AXES = ['forward', 'strafe', 'turn', 'look'] as const;
const STEP_EVENT = Object.freeze({ seconds: STEP });

export class Simulation {
  readonly targeting: Targeting;
  private readonly pickups: Pickups;
  /** Counts restores and loads, either of which ends the update that a listener calls it from. */
  private interruptions = 0;
  private announced: Thing | undefined;
  // Fractions pass between calls in objects that last, since as arguments they would become garbage.
  private readonly input: Required<Input> = {
    forward: 0,
    strafe: 0,
    turn: 0,
    look: 0,
    use: false,
    jump: false,
    crouch: false,
    run: false,
  };
  private readonly part = { seconds: STEP };
  private readonly way = new Way();

  constructor(private readonly scene: Scene) {
    this.targeting = new Targeting(scene);
    this.pickups = new Pickups(scene);
  }

  interrupt(): void {
    this.interruptions++;
    this.scene.events.dropWaiting();
  }

  update(seconds: number, given: Input): void {
    const { player, camera, events } = this.scene;
    const { interruptions, input, part } = this;
    // The time of a page's first frame may lie a little before the moment at which it was asked for.
    if (!(seconds < 0 && seconds > -1)) checkNumber(seconds, 'update: seconds', 0, LONGEST_UPDATE);
    this.read(given);
    checkCamera(camera);

    const isNewUse = input.use && !player.isUsing;
    player.isUsing = input.use;
    player.isReaching &&= input.use;
    if (isNewUse) this.reach();
    for (let left = +seconds; left > 0 && interruptions === this.interruptions;) {
      // A listener may have run an update of its own.
      this.read(given);
      const body = player.takePlace();
      part.seconds = Math.min(left, STEP - body.seconds);
      left = left - part.seconds > SLACK ? left - part.seconds : 0;
      player.intend(input, part);
      if (body.seconds + SLACK >= STEP) events.hold(this.step);
      else player.show();
    }
    if (events.isHeard('target') && interruptions === this.interruptions) this.announceTarget();
  }

  use(thing: Thing | undefined): boolean {
    if (thing) this.scene.events.hold(() => useThing(this.scene, thing));
    return Boolean(thing);
  }

  private reach(): void {
    const thing = this.targeting.find();
    this.scene.player.isReaching = !thing;
    this.use(thing);
  }

  private read(given: Input): void {
    const { input } = this;
    const { forward = 0, strafe = 0, turn = 0, look = 0 } = checkObject(given, 'update: input');
    if (!Number.isFinite(forward + strafe + turn + look)) {
      for (const name of AXES) checkNumber(given[name] ?? 0, `update: ${name}`, -1, 1);
    }
    input.forward = Math.min(Math.max(forward, -1), 1);
    input.strafe = Math.min(Math.max(strafe, -1), 1);
    input.turn = Math.min(Math.max(turn, -1), 1);
    input.look = Math.min(Math.max(look, -1), 1);
    input.use = Boolean(given.use);
    input.jump = Boolean(given.jump);
    input.crouch = Boolean(given.crouch);
    input.run = Boolean(given.run);
  }

  private readonly step = (): void => {
    const { scene, way } = this;
    const { body } = scene.player;
    scene.steps++;
    way.x = body.x;
    way.y = body.y;
    scene.player.step(this.input);
    way.dx = body.x - way.x;
    way.dy = body.y - way.y;
    this.pickups.collect(way);
    scene.triggers.notice(way);
    if (scene.player.isReaching) this.reach();
    scene.actors.step();
    scene.pushWalls.step();
    scene.doors.step();
    scene.events.raise('step', STEP_EVENT);
  };

  private announceTarget(): void {
    const thing = this.targeting.find();
    if (thing === this.announced) return;
    this.announced = thing;
    this.scene.events.raise('target', { target: this.targeting.hit() });
  }
}
