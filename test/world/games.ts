// A level that uses every field, and a seeded game that does everything to it.
import type { Engine, Image, LoadedLevel, Point } from 'tilecast';
import level from './fixtures/level-1.json';
import { many, pick } from './plans';
import { below, type Random, STEP } from './support';

function speckles(side: number, seed: number): Image {
  const data = Uint8Array.from({ length: 4 * side * side }, (_, at) =>
    at % 4 === 3 ? 255 : (at >> 2) % 3 && at * 37 + seed,
  );
  return { width: side, height: side, data };
}

export function fullLevel(): LoadedLevel {
  return { ...(structuredClone(level) as unknown as LoadedLevel), images: { sheet: speckles(8, 0) } };
}

export const EVENTS = [
  ...(['use', 'door', 'refused', 'switch', 'push', 'terminal', 'enter'] as const),
  ...(['leave', 'pickup', 'teleport', 'arrive', 'stuck'] as const),
];

const IDS = ['hall', 'vault', 'secret', 'fuse', 'gate', 'desk', 'guard', 'ghost', 'lamp', 'wire', 'new'];

/** One move of the game. It depends on nothing but the random numbers and what the engine says. */
export function playAtRandom(engine: Engine, random: Random): void {
  const { cells, walls, decals, sprites, lights, triggers, textures } = engine;
  const cell = (): Point => ({ x: 1 + below(random, 8), y: 1 + below(random, 6) });
  const place = (): Point => ({ x: 1 + 8 * random(), y: 1 + 6 * random() });
  const anyCell = () => cells.at(1 + below(random, 8), 1 + below(random, 6));
  const flag = () => random() < 0.5;
  const texture = () => pick(random, [...textures.names.sort(), '#48c']);
  const side = () => pick(random, ['north', 'east', 'south', 'west'] as const);
  const door = () => ({ kind: pick(random, ['slide', 'swing'] as const), open: flag(), autoClose: random() });
  const one = <Item>(things: Iterable<Item>): Item | undefined => pick(random, [...things]);
  const input = () => ({
    forward: 1,
    strafe: random() - 0.5,
    turn: random() - 0.5,
    look: random() - 0.5,
    use: flag(),
    jump: flag(),
    crouch: random() < 0.2,
  });
  const moves = [
    ...many(8, () => () => engine.update(pick(random, [STEP, 0.004, 0.7 * random()]), input())),
    () => Object.assign(engine.camera, { ...place(), angle: 360 * random() }),
    () => engine.player.set({ speed: 1 + 4 * random(), fov: 60 + 40 * random() }),
    () => engine.player.items.add(pick(random, ['brass', 'rope'])),
    () => engine.use(one(engine.find(pick(random, IDS)))),
    () =>
      engine.run({
        do: pick(random, ['toggle', 'toggle', 'lock', 'unlock', 'remove'] as const),
        target: pick(random, IDS),
      }),
    () => anyCell().replace(pick(random, ['#', '.', ',', 1, 'D', 'P'])),
    () =>
      anyCell().replace({ floor: texture(), door: { texture: texture(), ...door() }, id: 'new', data: {} }),
    () => anyCell().set({ floorHeight: 0.3 * random(), light: random() }),
    () =>
      walls.add({
        ...cell(),
        side: side(),
        texture: texture(),
        id: 'new',
        door: flag() ? door() : undefined,
      }),
    () => one(walls)?.set({ ...cell(), texture: texture(), hidden: random() < 0.2 }),
    () => decals.add({ ...cell(), side: side(), texture: texture(), switch: { targets: ['new'] } }),
    () => one(decals)?.set({ z: random() }),
    () =>
      sprites.add({
        ...place(),
        texture: texture(),
        height: 0.5,
        id: 'new',
        pickup: flag() ? 'coin' : undefined,
        data: {},
      }),
    () => one(sprites)?.set({ texture: texture(), z: random(), hidden: random() < 0.2 }),
    ...many(2, () => () => one(sprites)?.walkTo(place(), { speed: 3 * random(), doors: 'all' })),
    () => one(sprites)?.follow([place(), place()]),
    () => one(sprites)?.move(random() - 0.5, random() - 0.5),
    () => lights.add({ ...place(), flicker: random(), id: 'new' }),
    () => one(lights)?.set({ ...place(), radius: 6 * random() }),
    () =>
      triggers.add({
        ...place(),
        width: 3,
        height: 3,
        once: flag(),
        onEnter: [{ do: 'toggle', target: pick(random, IDS) }],
      }),
    () => one(triggers)?.set(place()),
    () => one<{ remove(): void }>(pick(random, [walls, decals, sprites, lights, triggers]))?.remove(),
    () => textures.set(pick(random, ['wood', 'screen']), speckles(2 + below(random, 4), below(random, 99))),
    () =>
      textures.define(
        pick(random, ['brick', 'paint']),
        pick(random, ['#0f08', { layers: ['tile', 'bars'] }]),
      ),
    () =>
      engine.environment.set({
        ambient: random(),
        sky: texture(),
        fog: flag() ? undefined : { color: '#345', far: 9 },
      }),
    () => {
      const data = one(engine.find(pick(random, ['hall', 'guard', 'new'])))?.data;
      if (data) Object.assign(data, { mark: random() });
    },
  ];
  pick(random, moves)();
}

/** All that a game can read, but for the frame. */
export function stateOf(engine: Engine): unknown {
  const { cells, walls, decals, sprites, lights, triggers, player, camera, time, environment } = engine;
  const things = [
    ...many(80, (at) => cells.at(at % 10, at / 10)),
    ...walls,
    ...decals,
    ...sprites,
    ...lights,
    ...triggers,
  ];
  const details = things.map((thing) => [
    thing.spec,
    'door' in thing && thing.door?.openness,
    'walking' in thing && thing.walking,
  ]);
  const target = engine.target?.point;
  const state = {
    details,
    camera,
    time,
    target,
    environment: environment.spec,
    items: [...player.items],
    names: engine.textures.names.sort(),
  };
  return JSON.parse(JSON.stringify(state));
}
