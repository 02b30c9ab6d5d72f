// Time passing: the order of things in a fixed step.
import type { Input, Thing } from '../api';
import { checkCamera, checkNumber } from '../arguments';
import { SLACK, STEP } from '../clock';
import { about } from '../events';
import type { Scene } from '../scene/scene';
import type { LiveSprite } from '../scene/sprite';
import { useThing } from './actions';
import type { LiveDoor } from './door';
import { findTarget } from './target';

/** One update simulates at most this many seconds, so that a wrong unit cannot hang the page. */
const LONGEST_UPDATE = 3600;

const AXES = ['forward', 'strafe', 'turn', 'look'] as const;
const STEP_EVENT = { seconds: STEP };

export class Simulation {
  /** Counts restores and loads, either of which ends the update that a listener calls it from. */
  private interruptions = 0;
  private input: Input = {};
  private target: Thing | undefined;
  private readonly from = { x: 0, y: 0 };
  private readonly to = { x: 0, y: 0 };
  private readonly nearby: LiveSprite[] = [];

  constructor(private readonly scene: Scene) {}

  interrupt(): void {
    this.interruptions++;
    this.scene.events.dropWaiting();
  }

  update(seconds: number, input: Input): void {
    const { player, camera, events } = this.scene;
    const { interruptions } = this;
    checkNumber(seconds, 'update: seconds', 0, LONGEST_UPDATE);
    checkInput(input);
    checkCamera(camera);

    const isNewUse = input.use && !player.using;
    player.using = input.use ? 1 : 0;
    if (isNewUse) this.use();
    for (let left = seconds; left > 0 && interruptions === this.interruptions;) {
      const part = Math.min(left, STEP - player.elapsed);
      left = left - part > SLACK ? left - part : 0;
      player.takePlace().intend(input, part);
      this.input = input;
      if (player.elapsed + SLACK >= STEP) events.hold(this.step);
      else player.show();
    }
    if (events.isHeard('target') && interruptions === this.interruptions) this.announceTarget();
  }

  use(thing = findTarget(this.scene)?.thing as Thing | undefined): boolean {
    if (thing) this.scene.events.hold(() => useThing(this.scene, thing));
    return Boolean(thing);
  }

  private readonly step = (): void => {
    const { scene, from, to } = this;
    const { player } = scene;
    scene.steps++;
    from.x = player.x;
    from.y = player.y;
    player.step(this.input);
    to.x = player.x;
    to.y = player.y;
    this.pickUp();
    scene.triggers.notice(from, to);
    scene.sprites.step();
    scene.pushWalls.step();
    if (scene.busyDoors.size > 0) for (const door of [...scene.busyDoors].sort(byOwner)) door.step();
    scene.events.raise('step', STEP_EVENT);
  };

  private pickUp(): void {
    const { player, sprites, rays, events } = this.scene;
    sprites.touching(player, player.radius, this.nearby);
    for (let index = 0; index < this.nearby.length; index++) {
      const sprite = this.nearby[index];
      const item = sprite.pickup;
      if (item === undefined) continue;
      // A solid one can only be touched, so a little more than touching counts.
      const isNear =
        Math.hypot(sprite.x - player.x, sprite.y - player.y) < player.radius + sprite.radius + 0.01;
      const isLevel =
        sprite.foot < player.z + player.height + 0.3 && sprite.foot + sprite.height > player.z - 0.3;
      if (!isNear || !isLevel || rays.isBarred(player, sprite)) continue;
      player.items.add(item);
      sprite.remove();
      events.raise('pickup', { ...about(sprite), item });
    }
  }

  private announceTarget(): void {
    const target = findTarget(this.scene);
    if (target?.thing === this.target) return;
    this.target = target?.thing;
    this.scene.events.raise('target', { target });
  }
}

function checkInput(input: Input): void {
  const { forward = 0, strafe = 0, turn = 0, look = 0 } = input;
  if (Number.isFinite(forward + strafe + turn + look)) return;
  for (const name of AXES) checkNumber(input[name] ?? 0, `update: ${name}`);
}

/** Events then come in the same order after a restore. */
function byOwner(one: LiveDoor, other: LiveDoor): number {
  return one.owner - other.owner;
}
