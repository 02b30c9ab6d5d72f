import type { Engine, LoadedLevel, Tile } from 'tilecast';
import { expect, test } from 'vitest';
import {
  corridor,
  engineOf,
  frameOf,
  hall,
  levelOf,
  listen,
  play,
  start,
  STEP,
  throughJson,
} from './support';

/** A lift of two cells, with the player on it, and a landing to the east. */
function shaft(tile: Tile = {}, fields: Partial<LoadedLevel> = {}): LoadedLevel {
  return levelOf([',,,,,', ',E,,,', ',E,,,'], {
    legend: { E: { floor: 'wood', id: 'lift', lift: { to: 1.25 }, ...tile }, '=': { floor: 'wood' } },
    storeys: [{ map: ['     ', '  ===', '     '] }],
    ...fields,
  });
}

function heights(engine: Engine): number[] {
  return [engine.floorAt(1.5, 1.5), engine.floorAt(1.5, 2.5)];
}

test('a lift carries the player, an actor and a prop up and down, and says so once for all its cells', async () => {
  const engine = await engineOf(shaft());
  const [prop, actor] = [2.2, 2.8].map((y) => engine.sprites.add({ x: 1.5, y, texture: 'wood', width: 0.3 }));
  actor.move(0, 0);
  const heard = listen(engine, 'lift', 'land');
  for (const [verb, end] of [
    ['on', 1.25],
    ['off', 0],
  ] as const) {
    engine.run({ do: verb, target: 'lift' });
    for (let step = 1; step <= 75; step++) {
      engine.update(STEP);
      const z = expect.closeTo(end ? step / 60 : 1.25 - step / 60, 6);
      expect([...heights(engine), engine.camera.z - 0.5, actor.move(0, 0).z, prop.ground]).toEqual([
        z,
        z,
        z,
        z,
        z,
      ]);
      expect(engine.player.onGround).toBe(true);
    }
  }
  expect(heard).toEqual(['moving', 'stopped', 'moving', 'stopped'].map((state) => `lift lift ${state}`));
});

test('the player uses the lift that it stands on, and steps off at the top', async () => {
  const engine = await engineOf(shaft());
  engine.update(2, { use: true });
  play(engine, 0.5, { forward: 1 });
  expect([heights(engine), engine.camera.x, engine.camera.z]).toEqual([
    [1.25, 1.25],
    expect.closeTo(3),
    1.75,
  ]);
});

test('the player uses the side of a lift that is far above', async () => {
  const engine = await engineOf(shaft({ lift: { to: 5, on: true } }, { player: { x: 0.5, y: 1.5 } }));
  engine.update(6, { use: true });
  expect(heights(engine)).toEqual([0, 0]);
});

test('a rider at the edge is pushed clear of the landing that it passes', async () => {
  const engine = await engineOf(shaft({}, { player: { x: 1.9, y: 1.5 } }));
  engine.update(2, { use: true });
  expect(engine.camera).toMatchObject({ x: expect.closeTo(1.75), z: 1.75 });
});

test('a switch calls a lift, and a change to one of its cells sends them all', async () => {
  const engine = await engineOf(
    shaft({}, { sprites: [{ id: 'call', x: 4, y: 1, texture: 'wood', switch: { targets: ['lift'] } }] }),
  );
  engine.use(engine.sprites.get('call'));
  engine.update(0.5);
  expect(heights(engine)).toEqual([expect.closeTo(0.5), expect.closeTo(0.5)]);
  engine.update(1);
  engine.cells.at(1, 2).set({ lift: { to: 1.25, on: false } });
  engine.update(0.25);
  expect(heights(engine)).toEqual([expect.closeTo(1), expect.closeTo(1)]);
});

test('a lift stops before it crushes a rider against a ceiling, and goes on when there is room', async () => {
  const engine = await engineOf(shaft({ ceiling: '#888', ceilingHeight: 1.6 }));
  const heard = listen(engine, 'lift');
  engine.run({ do: 'on', target: 'lift' });
  engine.update(5);
  expect([heights(engine), engine.camera.z]).toEqual([
    [expect.closeTo(1), expect.closeTo(1)],
    expect.closeTo(1.5),
  ]);
  expect(heard).toEqual(['lift lift moving', 'lift lift stopped']);
  engine.update(5, { crouch: true });
  expect([heights(engine), heard.length]).toEqual([[expect.closeTo(1.225, 1), expect.closeTo(1.225, 1)], 4]);
});

test('a lift on a storey stops above the head of a body below it', async () => {
  const engine = await start(hall(2, 2, ','), {
    legend: { E: { floor: 'wood', id: 'lift', lift: { to: -1.25 } } },
    storeys: [{ map: ['    ', ' E  ', '    ', '    '] }],
  });
  engine.run({ do: 'on', target: 'lift' });
  engine.update(3);
  expect([engine.floorAt(1.5, 1.5, 9), engine.camera.z]).toEqual([expect.closeTo(0.85), 0.5]);
  play(engine, 0.3, { forward: 1 });
  engine.update(3);
  expect(engine.floorAt(1.5, 1.5, 9)).toBe(0);
});

test('a fast lift of a block keeps its rider on top', async () => {
  const engine = await engineOf(shaft({ wall: 'brick', lift: { to: 9, speed: 90 } }));
  engine.camera.z = 1.5;
  for (const [verb, z] of [
    ['on', 10.5],
    ['off', 1.5],
  ] as const) {
    engine.run({ do: verb, target: 'lift' });
    engine.update(0.1);
    expect(engine.camera).toMatchObject({ x: 1.5, y: 1.5, z: expect.closeTo(z) });
  }
});

test('a save made on the way goes on as the game would have', async () => {
  const level = shaft({}, { sprites: [2.2, 2.8].map((y) => ({ x: 1.5, y, texture: 'wood', width: 0.3 })) });
  const [engine, other] = [await engineOf(level), await engineOf(level)];
  const atStart = engine.save();
  [...engine.sprites][1].move(0, 0);
  engine.update(0.6, { use: true });
  other.restore(throughJson(engine.save()));
  const heard = [engine, other].map((one) => listen(one, 'lift'));
  for (const seconds of [0.2, 2]) {
    for (const one of [engine, other]) one.update(seconds, { use: true, turn: 0.5 });
    expect(other.save()).toEqual(engine.save());
    expect(frameOf(other)).toBe(frameOf(engine));
  }
  expect(heard).toEqual([['lift lift stopped'], ['lift lift stopped']]);
  engine.restore(atStart);
  expect([heights(engine), engine.save()]).toEqual([[0, 0], atStart]);
});

test('a floor that a game raises to the ceiling moves the player aside, and not through it', async () => {
  const engine = await start(corridor('...'));
  for (let floorHeight = 0; floorHeight < 2; floorHeight += 0.05) {
    engine.cells.at(1, 1).set({ floorHeight });
    engine.update(STEP);
    expect(engine.camera.z).toBeLessThan(1);
  }
  expect(engine.camera).toMatchObject({ x: expect.closeTo(2.25), y: 1.5, z: 0.5 });
});

test('a block that a game builds on an actor moves it aside, on its own side of a fence', async () => {
  const engine = await start(corridor(',,,,,'), { walls: [{ x: 4, y: 1, side: 'east', texture: 'bars' }] });
  const actor = engine.sprites.add({ x: 4.7, y: 1.5, texture: 'wood', width: 0.4 });
  actor.move(0, 0);
  engine.cells.at(4, 1).replace('#');
  expect(actor.spec).toMatchObject({ x: expect.closeTo(3.8), y: 1.5, z: 0 });
});
