// Workloads for the world's rules.
import type { Engine, Point } from 'tilecast';
import type { Entrant, Library } from '../library';
import { furnish, many } from '../scenes/generated';
import { type Layout, openPlace, roomLayout } from '../scenes/layouts';
import { type Random, seeded } from '../scenes/scene';

const MAP_SIDE = 256;
const SIGHT_LINES = 1000;
const PATHS = 10;
const CELLS_AN_ACTOR = 6.5;
const LAPS = 20;

async function rooms(
  library: Library,
  seed: number,
  side: number,
): Promise<{ engine: Engine; layout: Layout; random: Random }> {
  const random = seeded(seed);
  const layout = roomLayout(random, side);
  const engine = await library.createEngine();
  engine.load(furnish(random, layout).level);
  return { engine, layout, random };
}

/** An open place up to `range` from a point along each axis. */
function placeNear(random: Random, { size, walls }: Layout, from: Point, range: number): Point {
  for (;;) {
    const [x, y] = [from.x, from.y].map((place) => Math.floor(place + range * (2 * random() - 1)));
    if (x >= 0 && x < size && walls[y * size + x] === 0) return { x: x + 0.5, y: y + 0.5 };
  }
}

/**
 * One fixed step, with solid actors on patrol through rooms, jostling one another. The map grows with their
 * number, so that the crowd is as dense at any size: 10,000 fill about 256×256 cells.
 */
export function crowd(actors: number, seed: number): Entrant {
  return async (library) => {
    const { engine, layout, random } = await rooms(
      library,
      seed,
      Math.round(Math.sqrt(actors * CELLS_AN_ACTOR)) + 2,
    );
    const patrols = new Map<unknown, Point[]>();
    while (patrols.size < actors) {
      const from = openPlace(random, layout);
      const out = engine.findPath(from, placeNear(random, layout, from, 8), { radius: 0.2 });
      if (!out || out.length < 3) continue;
      const lap = [...out, ...out.toReversed().slice(1), from];
      const actor = engine.sprites.add({ ...from, texture: 'ball', width: 0.4, height: 0.6 });
      patrols.set(actor, Array.from({ length: LAPS }, () => lap).flat());
      actor.follow(patrols.get(actor)!);
    }
    engine.on('arrive', ({ thing }) => thing.follow(patrols.get(thing)!));
    engine.update(1);
    return { lap: () => engine.update(1 / 60) };
  };
}

/** One step in which every actor plans a new way to the player, who has moved. */
export function chase(actors: number, side: number, seed: number): Entrant {
  return async (library) => {
    const { engine, layout, random } = await rooms(library, seed, side);
    engine.player.set(openPlace(random, layout));
    const pack = Array.from({ length: actors }, () =>
      engine.sprites.add({ ...openPlace(random, layout), texture: 'ball', width: 0.4, height: 0.6 }),
    );
    return {
      lap: () => {
        for (const actor of pack) actor.walkTo(engine.camera);
        engine.update(1 / 60, { forward: 1, turn: 1 });
      },
    };
  };
}

/** One step in which an actor seeks the player, in the other half of a hall that a locked door divides. */
export function lockedOut(side: number): Entrant {
  return async (library) => {
    const half = '.'.repeat(side / 2);
    const engine = await library.createEngine();
    engine.load({
      version: 1,
      legend: { '.': {}, '#': { wall: '#888' }, L: { door: { texture: '#852', locked: true } } },
      map: Array.from({ length: side }, (_, y) => half + (y === 4 ? 'L' : '#') + half),
      player: { x: side - 4.5, y: 4.5 },
    });
    const ghost = engine.sprites.add({ x: 4.5, y: 4.5, texture: '#fff' });
    return {
      lap: () => {
        ghost.walkTo(engine.camera);
        engine.update(1 / 60, { forward: 1, turn: 1 });
      },
    };
  };
}

/** `SIGHT_LINES` checks of sight between places up to 16 cells apart. */
export function sight(seed: number): Entrant {
  return async (library) => {
    const { engine, layout, random } = await rooms(library, seed, MAP_SIDE);
    const eyes = Array.from({ length: SIGHT_LINES }, () => openPlace(random, layout));
    const seen = eyes.map((eye) => placeNear(random, layout, eye, 16));
    return { lap: () => eyes.forEach((eye, index) => engine.canSee(eye, seen[index])) };
  };
}

/** A search between any two places on the map. */
export function paths(seed: number): Entrant {
  return async (library) => {
    const { engine, layout, random } = await rooms(library, seed, MAP_SIDE);
    const ends = Array.from({ length: PATHS }, () => [openPlace(random, layout), openPlace(random, layout)]);
    return { lap: () => ends.forEach(([from, to]) => engine.findPath(from, to)), count: PATHS };
  };
}

/** A save as text, and its restoring, once every sprite has moved. */
export function saving(sprites: number, seed: number): Record<'save' | 'restore', Entrant> {
  const moved = async (library: Library): Promise<Engine> => {
    const random = seeded(seed);
    const layout = roomLayout(random, MAP_SIDE);
    const engine = await library.createEngine();
    const specs = many(sprites, () => ({ ...openPlace(random, layout), texture: 'ball' }));
    engine.load({ ...furnish(random, layout).level, sprites: specs });
    for (const sprite of engine.sprites) sprite.set(openPlace(random, layout));
    return engine;
  };
  return {
    async save(library) {
      const engine = await moved(library);
      return { lap: () => JSON.stringify(engine.save()) };
    },
    async restore(library) {
      const engine = await moved(library);
      const text = JSON.stringify(engine.save());
      return { lap: () => engine.restore(JSON.parse(text)) };
    },
  };
}
