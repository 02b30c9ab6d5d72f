// What the level itself plays: sounds for what happens, and loops for things and places.
import type { Engine, Thing, Trigger } from '../engine';
import type { Cues, Point } from '../level/types';
import type { Playback } from './api';
import type { VoiceOptions } from './voice';

type Play = (name: string | undefined, options?: VoiceOptions) => Playback;
type Cue = Exclude<keyof Cues, 'ambience'>;

/** Time constants in seconds: a place fades into the next, and a thing starts without a click. */
const [PLACE_FADE, THING_FADE] = [0.4, 0.06];

/** A landing is a heavier footstep. */
const LANDING = { volume: 1.6, rate: 0.85 };

/** A thing's own sound for a cue, or else the level's. */
function cueOf(engine: Engine, owner: { sound?: Cues } | undefined, cue: Cue): string | undefined {
  return owner?.sound?.[cue] ?? engine.level?.sound?.[cue];
}

/** Returns the functions that stop listening. */
export function playEvents(engine: Engine, play: Play): (() => void)[] {
  const at = (thing: Thing, cue: Cue): unknown => play(cueOf(engine, thing, cue), { at: thing });
  const here = (thing: Thing | undefined, cue: Cue): unknown => play(cueOf(engine, thing, cue));
  const movers = new Map<Thing | string, Playback>();

  /** A secret wall stops in another cell than it started in, so `key` is not always its thing. */
  function move({ thing, state }: { thing: Thing; state: string }, key: Thing | string, name?: string): void {
    if (state === 'stopped') movers.get(key)?.stop();
    else if (!movers.get(key)?.playing) {
      movers.set(key, play(name, { at: thing, loop: true, fade: THING_FADE }));
    }
  }

  return [
    engine.on('door', ({ thing, state }) => {
      if (state === 'opening') at(thing, 'open');
      if (state === 'closed') at(thing, 'close');
    }),
    engine.on('refused', ({ thing }) => at(thing, 'refused')),
    engine.on('switch', ({ thing }) => at(thing, 'switch')),
    engine.on('use', ({ thing }) => at(thing, 'use')),
    engine.on('pickup', ({ thing }) => here(thing, 'pickup')),
    engine.on('enter', ({ thing }) => here(thing, 'enter')),
    engine.on('footstep', ({ cell }) => here(cell, 'step')),
    engine.on('land', ({ cell }) => play(cueOf(engine, cell, 'step'), LANDING)),
    engine.on('lift', (event) => move(event, event.thing, cueOf(engine, event.thing, 'move'))),
    engine.on('push', (event) => move(event, event.id ?? '', cueOf(engine, event.tile, 'move'))),
    engine.on('lift', (event) => move(event, event.thing, cueOf(engine, event.thing, 'move'))),
    engine.on('load', () => movers.clear()),
  ];
}

/** The loops that follow from the state of the world, so that a save needs to hold nothing for them. */
export class Loops {
  /** By the thing that it comes from or, for the listener's place, by the sound's name. */
  private playing = new Map<Thing | string, { name: string; playback: Playback }>();

  constructor(
    private readonly engine: Engine,
    private readonly play: Play,
  ) {}

  /** Starts those that are due, and stops the others. */
  update(): void {
    const before = this.playing;
    this.playing = new Map();
    for (const [key, name] of this.due()) {
      let loop = before.get(key);
      if (loop?.name === name && loop.playback.playing) before.delete(key);
      else {
        const place = typeof key === 'string' ? { fade: PLACE_FADE } : { fade: THING_FADE, at: key };
        loop = { name, playback: this.play(name, { ...place, loop: true, isOngoing: 'at' in place }) };
      }
      this.playing.set(key, loop);
    }
    for (const { playback } of before.values()) playback.stop();
  }

  private due(): Map<Thing | string, string> {
    const { camera, cells, level, player, walls, decals, sprites, lights, triggers } = this.engine;
    const due = new Map<Thing | string, string>();
    for (const things of [walls, decals, sprites, lights, triggers]) {
      for (const thing of things) {
        const name = thing.sound?.loop;
        if (name && isOn(thing)) due.set(thing, name);
      }
    }
    const { storey = 0 } = player.spec;
    // A later place overrides an earlier one.
    const places = [
      level,
      cells.tile(camera.x, camera.y, storey),
      ...[...triggers].filter(
        (area) => area.sound && area.storey === storey && isOn(area) && holds(area, camera),
      ),
    ];
    for (const layer of ['ambience', 'music'] as const) {
      const names = places.findLast((place) => place?.sound?.[layer] !== undefined)?.sound![layer] ?? [];
      for (const name of [names].flat()) due.set(name, name);
    }
    return due;
  }
}

function holds(trigger: Trigger, point: Point): boolean {
  const { x, y, width = 1, height = 1 } = trigger.spec;
  return point.x >= x && point.y >= y && point.x < x + width && point.y < y + height;
}

function isOn({ spec }: Thing): boolean {
  const {
    hidden,
    on = true,
    switch: lever,
  } = spec as { hidden?: boolean; on?: boolean; switch?: { on?: boolean } };
  return !hidden && on && (!lever || !!lever.on);
}
