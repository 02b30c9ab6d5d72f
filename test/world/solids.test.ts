// No body ends inside a solid. The solids are worked out here from the words of the manual.
import type { Engine, LoadedLevel, Point, Tile } from 'tilecast';
import { expect, test } from 'vitest';
import { many, pick } from './plans';
import { below, engineOf, levelOf, type Random, seeded, STEP } from './support';

const SIDE = 7;
const STOREYS = 3;
const HAIR = 1e-5;
const SIDES = ['north', 'east', 'south', 'west'] as const;

function randomTile(random: Random): Tile {
  const slope = { toward: pick(random, [...SIDES]), rise: pick(random, [0.25, 0.625, 1, 1.5]) };
  const floor = 'wood';
  return pick<Tile>(random, [
    { floor },
    { floor },
    { floor },
    { floor, ceiling: floor },
    { floor, floorHeight: pick(random, [-0.3, 0.25, 0.5]) },
    { floor, slope },
    { floor, slope, floorHeight: 0.625 },
    { wall: 'brick', height: pick(random, [0.2, 0.5, 1, 1.25]) },
    { wall: 'brick', height: 0.1, slope },
    { floor, ceiling: floor, ceilingHeight: 0.8, upper: 'brick', upperHeight: 1.25 },
    { floor, id: 'lift', lift: { to: pick(random, [-1.25, 1.25, 2.5]), speed: pick(random, [1, 4]) } },
  ]);
}

function randomTown(random: Random): LoadedLevel {
  const legend = Object.fromEntries(
    many(26, (index) => [String.fromCharCode(97 + index), randomTile(random)]),
  );
  const keys = Object.keys(legend);
  const mapOf = (share: number, blank: string) =>
    many(SIDE, (y) => many(SIDE, () => (y > 0 && random() < share ? pick(random, keys) : blank)).join(''));
  const storeys = many(STOREYS - 1, () => ({ map: mapOf(0.4, ' ') }));
  return levelOf(mapOf(0.7, ','), { legend, storeys, player: { x: 0.5, y: 0.5 } });
}

/** The bottom and the top of all that fills the heights over a point. */
function solidsAt(engine: Engine, { x, y }: Point): number[][] {
  return many(STOREYS, (storey) => {
    const tile = engine.cells.tile(x, y, storey);
    if (!tile) return [];
    const {
      wall,
      floor,
      ceiling,
      upper,
      slope,
      height = 1,
      ceilingHeight = 1,
      upperHeight = Infinity,
    } = tile;
    const z = 1.25 * storey;
    const thickness = storey ? 0.25 : Infinity;
    const foot = tile.lift ? engine.cells.at(x, y, storey).ground : z + (tile.floorHeight ?? 0);
    const along = { east: x % 1, west: 1 - (x % 1), south: y % 1, north: 1 - (y % 1) };
    const tilt = slope ? slope.rise * along[slope.toward] : 0;
    if (wall) return [[foot - thickness, foot + height + tilt]];
    return [
      ...(floor ? [[foot + tilt - thickness, foot + tilt]] : []),
      ...(ceiling ? [[z + ceilingHeight, z + (upper ? upperHeight : ceilingHeight)]] : []),
    ];
  }).flat();
}

/** Where a slope runs through another solid, the manual has the later one cut back or left out. */
function isPierced(engine: Engine, { x, y }: Point): boolean {
  const [one, other] = [HAIR, 1 - HAIR].map((at) =>
    solidsAt(engine, { x: Math.floor(x) + at, y: Math.floor(y) + at }),
  );
  const isSloped = (index: number) => one[index][1] !== other[index][1];
  const overlap = (a: number[], b: number[]) => a !== b && a[0] < b[1] - HAIR && b[0] < a[1] - HAIR;
  const spans = one.map(([bottom, top], at) => [Math.min(bottom, other[at][0]), Math.max(top, other[at][1])]);
  return spans.some((span, index) => isSloped(index) && spans.some((next) => overlap(span, next)));
}

/** Plays at random, and gives the moments at which a body was in a solid or off the map, and where all ended. */
async function roam(seed: number, isChanging: boolean, backend?: Engine['backend']) {
  const random = seeded(seed);
  const engine = await engineOf(randomTown(random), backend);
  const { camera, player } = engine;
  const actors = many(5, (x) =>
    engine.sprites.add({ x: x + 1.5, y: 0.5, texture: 'wood', radius: 0.2, height: 0.5 }),
  );
  for (const actor of actors) actor.move(0, 0);
  const faults = [];
  for (let burst = 0; burst < 100; burst++) {
    const place = { x: SIDE * random(), y: SIDE * random(), storey: below(random, STOREYS) };
    const actor = pick(random, actors);
    if (!actor.walkTo(place, { speed: 3 })) actor.follow([place], { speed: pick(random, [2, 30]) });
    if (random() < 0.2) engine.run({ do: 'toggle', target: 'lift' });
    const near = pick<Point>(random, [camera, ...actors]);
    if (isChanging) engine.cells.at(near.x, near.y, place.storey).replace(randomTile(random));
    const input = { forward: 1, turn: 2 * random() - 1, jump: random() < 0.5, crouch: random() < 0.2 };
    for (let step = 0; step < 15; step++) {
      const feet = (player as unknown as { body: { z: number } }).body.z;
      const bodies = [
        { x: camera.x, y: camera.y, z: feet, height: player.crouching ? 0.375 : 0.6 },
        ...actors.map(({ x, y, ground, spec }) => ({ x, y, z: ground + (spec.z ?? 0), height: 0.5 })),
      ];
      for (const body of bodies) {
        const isOnMap = body.x > 0 && body.y > 0 && body.x < SIDE && body.y < SIDE;
        const solid = solidsAt(engine, body).find(
          ([bottom, top]) => bottom < body.z + body.height - HAIR && top > body.z + HAIR,
        );
        if (isOnMap ? solid && !isPierced(engine, body) : true) faults.push({ burst, step, body, solid });
      }
      engine.update(STEP, input);
    }
  }
  return { faults, end: engine.save() };
}

test.each(many(6, (seed) => seed))(
  'no body enters a solid of storeys, slopes and lifts (seed %d)',
  async (seed) => {
    expect((await roam(seed, false)).faults.slice(0, 1)).toEqual([]);
  },
);

test.each(many(6, (seed) => seed))('no change to a cell leaves a body in a solid (seed %d)', async (seed) => {
  const { faults } = await roam(seed, true);
  expect(faults.slice(0, 1)).toEqual([]);
});

test('bodies end in the same places on every back end', async () => {
  const { end } = await roam(1, true, 'simd');
  for (const backend of ['wasm', 'js'] as const) expect((await roam(1, true, backend)).end).toEqual(end);
});
