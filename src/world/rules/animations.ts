// Ends the animations of sprites and decals.
import { attempt } from '../../level/errors';
import { SLACK, STEPS_A_SECOND } from '../clock';
import { about } from '../events';
import type { LiveSprite } from '../state/sprite';
import type { AnyThing } from '../state/state';
import type { LiveDecal } from '../state/walls';
import { ActiveList } from './active-list';
import type { Context, Rule } from './rule';

type Animated = LiveSprite | LiveDecal;

export function isAnimated(thing: AnyThing): thing is Animated {
  return thing.kind === 'sprite' || thing.kind === 'decal';
}

export class Animations implements Rule {
  /** Those that will end, each with the step at which it does. */
  private readonly playing = new ActiveList<Animated>(
    (thing, last) => this.context.state.steps < last || this.end(thing, this.context.state.steps > last),
  );

  constructor(private readonly context: Context) {}

  step(): void {
    this.playing.step();
  }

  follow(thing: AnyThing): void {
    if (!isAnimated(thing)) return;
    const { scene, steps } = this.context.state;
    this.playing.delete(thing);
    if (thing.removed) return;
    const { next } = thing.fields;
    const { look } = scene.textures.record(thing.shown);
    // A list of facings plays as its first does.
    const {
      frames = 1,
      fps,
      loop,
    } = Array.isArray(look.facings) ? scene.textures.record(look.facings[0]).look : look;
    if (loop && !next) return;
    const seconds = (Array.isArray(frames) ? frames.length : frames) / fps;
    const last = Math.ceil((thing.since + seconds - SLACK) * STEPS_A_SECOND);
    if (last > steps || next) this.playing.add(thing, last);
  }

  private end(thing: Animated, isLate: boolean): false {
    const { next } = thing.fields;
    // A restore may have gone past its end.
    if (isLate && !next) return false;
    this.context.events.raise('animationend', { ...about(thing), texture: thing.shown });
    // A restore to an earlier time must start it again, and visits only what is touched.
    thing.touch();
    if (next) attempt(() => thing.play(next));
    return false;
  }
}
