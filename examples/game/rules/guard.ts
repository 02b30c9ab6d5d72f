// A guard walks his round with a torch. He sees the player only in the light, and goes to look into what disturbs him.
import type { Engine, Light, PathPoint, Point, Point3, Sprite } from 'tilecast';
import { bearingOf, distanceBetween, turnBetween } from './bearings';

const EYE_HEIGHT = 0.68;
const SIGHT_RANGE = 8;
/** Degrees to either side of his gaze. */
const SIGHT_ANGLE = 50;
/** Nearer than this, he needs no light. */
const ARMS_LENGTH = 0.8;
/** Seconds of being seen that end the game: at arm's length, and at the end of his sight. */
const PATIENCE = { near: 0.9, far: 2.4 };
const SECONDS = { toCalm: 3, atEachStop: 2, ofSearch: 5 };
const SPEED = { patrol: 0.9, search: 1.4 };
/** In degrees a second. */
const TURNING_SPEED = 160;
/** While he stands, he swings his torch this many degrees to either side. */
const SWEEP = 30;
const TORCH_COLORS = { calm: '#fff0c8', wary: '#ff9060' };

/** Another round, which he hurries to once a light is switched `on` or off. */
interface Duty {
  light: string;
  on: boolean;
  round: Point[];
  says: string;
}

/** A guard's `data` in the level. His mind is kept there too, so that saves hold it. */
interface Orders {
  /** He starts at its last stop. */
  round: Point[];
  /** A later one comes before an earlier one. */
  duties?: Duty[];
  mind?: Mind;
}

interface Mind {
  /** The stop of his round that he goes to next. */
  stop: number;
  /** The seconds that he will stand where his walk ends. */
  rest: number;
  /** The way that he last walked or stared, and the way that he looks now. */
  heading: number;
  gaze: number;
  /** From 0 to 1, at which the player is caught. */
  suspicion: number;
  /** A place that he has yet to set out for. */
  lead?: PathPoint;
  /** The index of his duty, or -1 on his usual round. */
  duty: number;
}

function calmMind(angle: number, duty: number): Mind {
  return { stop: 0, rest: 0, heading: angle, gaze: angle, suspicion: 0, duty };
}

export const isGuard = (sprite: Sprite): boolean => !!sprite.data?.round;

export class Guard {
  readonly torch: Light;

  constructor(
    private readonly engine: Engine,
    readonly sprite: Sprite,
    private readonly say: (text: string) => void,
  ) {
    this.torch = engine.lights.get(`${sprite.id}-torch`)!;
    engine.on('stuck', ({ thing }) => thing === sprite && sprite.stop());
  }

  get mind(): Mind {
    return (this.orders.mind ??= calmMind(this.sprite.angle, -1));
  }

  /** `isPlayerLit` is asked only when he faces the player. */
  step(seconds: number, isPlayerLit: () => boolean): void {
    const { sprite, mind } = this;
    if (sprite.spec.hidden) return;
    this.watchLights();
    if (this.sees(isPlayerLit)) {
      this.stare(seconds);
    } else {
      mind.suspicion = Math.max(mind.suspicion - seconds / SECONDS.toCalm, 0);
      this.walk(seconds);
    }
    this.pose(seconds);
  }

  /** The player has made a noise, which walls stop. */
  hear(range: number): void {
    if (this.sprite.spec.hidden || this.distance > range || !this.hasClearView) return;
    this.investigate(this.playersPlace);
  }

  /** Puts him back at the start of his round, with nothing on his mind. */
  standDown(): void {
    const { sprite, mind, orders, round } = this;
    const post = round.at(-1)!;
    const angle = bearingOf(post, round[0]);
    sprite.stop();
    sprite.set({ ...post, z: 0, storey: 0, angle });
    orders.mind = calmMind(angle, mind.duty);
  }

  private get orders(): Orders {
    return this.sprite.data;
  }

  private get round(): Point[] {
    return (this.orders.duties?.[this.mind.duty] ?? this.orders).round;
  }

  private get distance(): number {
    return distanceBetween(this.sprite, this.engine.camera);
  }

  private get playersPlace(): Point3 {
    const { x, y, z } = this.engine.camera;
    return { x, y, z };
  }

  private get hasClearView(): boolean {
    const { x, y, ground } = this.sprite;
    return this.engine.canSee({ x, y, z: ground + EYE_HEIGHT }, this.engine.camera);
  }

  private sees(isPlayerLit: () => boolean): boolean {
    const { sprite, mind, distance } = this;
    const aside = turnBetween(mind.gaze, bearingOf(sprite, this.engine.camera));
    if (distance > SIGHT_RANGE || Math.abs(aside) > SIGHT_ANGLE) return false;
    return (distance < ARMS_LENGTH || isPlayerLit()) && this.hasClearView;
  }

  private stare(seconds: number): void {
    const { mind } = this;
    const patience = PATIENCE.near + ((PATIENCE.far - PATIENCE.near) * this.distance) / SIGHT_RANGE;
    mind.suspicion = Math.min(mind.suspicion + seconds / patience, 1);
    this.investigate(this.playersPlace);
  }

  private investigate(place: PathPoint): void {
    this.sprite.stop();
    Object.assign(this.mind, { lead: place, heading: bearingOf(this.sprite, place), rest: 0 });
  }

  private watchLights(): void {
    const { engine, mind } = this;
    const { duties = [] } = this.orders;
    const duty = duties.findLastIndex(({ light, on }) => (engine.lights.get(light)!.spec.on ?? true) === on);
    if (duty === mind.duty) return;
    Object.assign(mind, { duty, stop: 1 });
    this.investigate(this.round[0]);
    if (duty >= 0) this.say(duties[duty].says);
  }

  private walk(seconds: number): void {
    const { sprite, mind } = this;
    if (sprite.walking) {
      mind.heading = sprite.angle;
    } else if (mind.lead) {
      // He first stands and peers, which gives the player a moment to slip away.
      if (mind.suspicion > 0) return;
      sprite.walkTo(mind.lead, { speed: SPEED.search, doors: 'none' });
      delete mind.lead;
      mind.rest = SECONDS.ofSearch;
    } else if ((mind.rest -= seconds) <= 0) {
      const { round } = this;
      sprite.walkTo(round[mind.stop], { speed: SPEED.patrol, doors: 'none' });
      mind.stop = (mind.stop + 1) % round.length;
      mind.rest = SECONDS.atEachStop;
    }
  }

  /** Turns his gaze, and with it his torch, so that the player can always tell where he looks. */
  private pose(seconds: number): void {
    const { sprite, mind, torch } = this;
    const sweep = sprite.walking || mind.lead ? 0 : SWEEP * Math.sin(mind.rest * (Math.PI / 2));
    const turn = turnBetween(mind.gaze, mind.heading + sweep);
    mind.gaze += Math.sign(turn) * Math.min(Math.abs(turn), TURNING_SPEED * seconds);
    if (!sprite.walking) sprite.set({ angle: mind.gaze });
    const texture = sprite.walking ? 'guard' : 'guard-idle';
    if (sprite.spec.texture !== texture) sprite.set({ texture });

    const angle = turnBetween(sprite.angle, mind.gaze);
    const color = mind.suspicion > 0 ? TORCH_COLORS.wary : TORCH_COLORS.calm;
    if (torch.spec.angle !== angle || torch.spec.color !== color) torch.set({ angle, color });
  }
}
