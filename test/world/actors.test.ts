import type { Engine, Sprite } from 'tilecast';
import { expect, test } from 'vitest';
import { corridor, expectRefusal, frameOf, hall, listen, play, start, STEP } from './support';

function guard(engine: Engine, x: number, y = 1.5, id = 'guard'): Sprite {
  return engine.sprites.add({ id, x, y, texture: 'wood', width: 0.4, height: 0.8 });
}

test('an actor walks its path at its speed, facing its way, and says when it arrives', async () => {
  const engine = await start(hall(6));
  const actor = guard(engine, 2.5, 2.5);
  const heard = listen(engine, 'arrive');
  actor.follow(
    [
      { x: 3.51, y: 2.5 },
      { x: 3.51, y: 5.5 },
    ],
    { speed: 2 },
  );
  engine.update(1);
  expect(actor.spec).toMatchObject({
    x: expect.closeTo(3.51, 8),
    y: expect.closeTo(3.49, 8),
    angle: expect.closeTo(90),
  });
  expect([actor.walking, heard]).toEqual([true, []]);
  engine.update(2);
  expect([actor.y, actor.walking, heard]).toEqual([expect.closeTo(5.5, 8), false, ['arrive guard']]);
});

test('a fast actor passes many points in a step, and no wall', async () => {
  const engine = await start(['#######', '#.#...#', '#.#.#.#', '#...#.#', '#######']);
  const actor = guard(engine, 1.5, 2.5);
  actor.walkTo({ x: 5.5, y: 3.5 }, { speed: 1000 });
  engine.update(STEP);
  expect([actor.x, actor.y]).toEqual([expect.closeTo(5.5), expect.closeTo(3.5)]);
  engine.cells.at(4, 1).replace('#');
  actor.follow([{ x: 1.5, y: 3.5 }], { speed: 1000 });
  engine.update(1);
  expect(actor.x).toBeGreaterThan(5);
});

test('an actor is drawn and shot where it has walked to', async () => {
  const [engine, still] = [await start(hall(6)), await start(hall(6))];
  const actor = guard(engine, 5.5, 5.5);
  actor.walkTo({ x: 4.5, y: 1.5 });
  engine.update(9);
  still.sprites.add(actor.spec);
  expect(frameOf(engine)).toBe(frameOf(still));
  expect(engine.castRay(1.5, 1.5, 0, { sprites: true })!.thing).toBe(actor);
});

test('an actor opens an unlocked door, and a locked one only when it may', async () => {
  const engine = await start(corridor('..D.L.'));
  const actor = guard(engine, 2.5);
  expect(actor.walkTo({ x: 4.5, y: 1.5 }, { doors: 'none' })).toBe(false);
  expect(actor.walkTo({ x: 6.5, y: 1.5 })).toBe(false);
  const heard = listen(engine, 'arrive', 'stuck');
  expect(actor.walkTo({ x: 6.5, y: 1.5 }, { doors: 'all' })).toBe(true);
  engine.update(7);
  expect([actor.x, heard]).toEqual([expect.closeTo(6.5), ['arrive guard']]);
});

test('an actor whose door is locked in its face says that it is stuck, and goes on when it can', async () => {
  const engine = await start(corridor('..D..'));
  const actor = guard(engine, 2.5);
  const heard = listen(engine, 'arrive', 'stuck');
  actor.walkTo({ x: 5.5, y: 1.5 });
  engine.door('door')!.lock();
  engine.update(3);
  engine.door('door')!.unlock();
  engine.update(4);
  expect(heard).toEqual(['stuck guard', 'stuck guard', 'arrive guard']);
});

test('an actor never arrives through a thin wall', async () => {
  const engine = await start(corridor('....'), { walls: [{ x: 3, y: 1, side: 'east', texture: 'bars' }] });
  const heard = listen(engine, 'arrive');
  guard(engine, 2.5).follow([{ x: 4.4, y: 1.5 }]);
  engine.update(5);
  expect(heard).toEqual([]);
});

test('two actors who meet in a corridor get by', async () => {
  const engine = await start(corridor('.......'));
  const [one, other] = [guard(engine, 2.5), guard(engine, 7.5)];
  one.walkTo(other);
  other.walkTo(one);
  for (let step = 0; step < 8 * 60; step++) {
    engine.update(STEP);
    expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeGreaterThan(0.4 - 1e-6);
  }
  expect([one.x, other.x]).toEqual([expect.closeTo(7.5), expect.closeTo(2.5)]);
});

test('an actor sent to the player, or to a prop, stops beside it', async () => {
  const engine = await start(hall(6), { sprites: [{ x: 5.5, y: 5.5, texture: 'wood', solid: true }] });
  const actor = guard(engine, 4.5);
  for (const [goal, apart] of [
    [engine.camera, 0.45],
    [{ x: 5.5, y: 5.5 }, 0.6],
  ] as const) {
    expect(actor.walkTo(goal)).toBe(true);
    engine.update(9);
    expect([actor.walking, Math.hypot(actor.x - goal.x, actor.y - goal.y)]).toEqual([
      false,
      expect.closeTo(apart),
    ]);
  }
});

test('an actor that is turned while it walks still faces its way', async () => {
  const engine = await start(hall(6));
  const actor = guard(engine, 2.5, 2.5);
  actor.follow([{ x: 2.5, y: 4.5 }]);
  actor.set({ angle: -90 });
  engine.update(STEP);
  expect(actor.angle).toBe(90);
  engine.update(3);
  actor.set({ angle: 10 });
  expect(actor.angle).toBe(10);
});

test('an actor stops the player', async () => {
  const engine = await start(corridor('....'));
  guard(engine, 3).move(0.5, 0);
  play(engine, 1, { forward: 1 });
  expect(engine.camera.x).toBeCloseTo(3.05);
});

test('two actors on one spot, and one inside a block, keep finite places and can leave', async () => {
  const engine = await start(corridor('.....#'));
  const actors = [guard(engine, 4.5), guard(engine, 4.5), guard(engine, 6.5)];
  [2.5, 3.5, 5.5].forEach((x, index) => actors[index].follow([{ x, y: 1.5 }]));
  engine.update(4);
  expect(actors.map(({ x }) => x)).toEqual([2.5, 3.5, 5.5].map((x) => expect.closeTo(x)));
});

test('an actor climbs steps, and falls when it is moved off a ledge', async () => {
  const engine = await start(corridor('.,123,,'));
  const actor = guard(engine, 2.5);
  expect(actor.move(3, 0)).toMatchObject({ z: 0.75, floor: 0.75, blocked: false });
  expect(actor.move(1.5, 0)).toMatchObject({ z: 0.75, floor: 0 });
  engine.update(0.25);
  expect(actor.spec.z).toBeCloseTo(0.75 - 6 * 0.25 ** 2);
  engine.update(1);
  expect(actor.spec.z).toBe(0);
});

test('an actor may be stopped, hidden, put elsewhere or removed on its way', async () => {
  const engine = await start(hall(8));
  const actor = guard(engine, 2.5);
  actor.follow([{ x: 7.5, y: 1.5 }]);
  actor.set({ hidden: true });
  engine.update(1);
  expect([actor.x, engine.castRay(1.5, 1.5, 0, { sprites: true })!.surface]).toEqual([
    expect.closeTo(3.5),
    'block',
  ]);
  actor.set({ x: 7.5, y: 5.5, hidden: false });
  engine.update(1);
  actor.stop();
  engine.update(1);
  expect([actor.x, actor.y, actor.angle]).toEqual([7.5, expect.closeTo(4.5), -90]);
  actor.walkTo({ x: 2.5, y: 2.5 });
  actor.remove();
  engine.update(1);
  expect([actor.y, actor.walking]).toEqual([expect.closeTo(4.5), false]);
  expectRefusal(() => actor.move(1, 0), 'state', /removed/);
});
