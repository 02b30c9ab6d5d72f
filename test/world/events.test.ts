import type { Engine } from 'tilecast';
import { expect, test } from 'vitest';
import { corridor, expectRefusal, LEGEND, levelOf, listen, start, STEP } from './support';

const atDoor = (): Promise<Engine> =>
  start(corridor('.D...'), { legend: { D: { ...LEGEND.D, data: { room: 101 } } } });

test("an event carries the thing, with the level's id and data", async () => {
  const engine = await atDoor();
  const heard: unknown[] = [];
  engine.on('door', (event) => heard.push(event));
  engine.use();
  expect(heard).toEqual([
    { thing: engine.cells.at(2, 1), id: 'door', data: { room: 101 }, state: 'opening' },
  ]);
});

test('step comes once for each fixed step, however time is cut', async () => {
  const engine = await atDoor();
  const heard: number[] = [];
  engine.on('step', ({ seconds }) => heard.push(seconds));
  for (const seconds of [0, 0.001, 0.249, 0.01, 0.74]) engine.update(seconds);
  expect(heard).toEqual(Array(60).fill(STEP));
});

test('a listener lasts across loads until it is stopped, even in the middle of an event', async () => {
  const engine = await atDoor();
  const heard: string[] = [];
  engine.on('use', () => heard.length > 0 && stop());
  const stop = engine.on('use', () => heard.push('use'));
  engine.load(engine.level!);
  engine.use();
  engine.use();
  expect(heard).toEqual(['use']);
});

test('all listeners hear events in the same order, though one of them causes more', async () => {
  const engine = await atDoor();
  engine.on('use', () => engine.door('door')!.lock());
  const heard = listen(engine, 'use', 'door');
  engine.use();
  expect(heard).toEqual(['use door', 'door door opening', 'door door locked']);
});

test('a listener that throws costs no other its event, and the engine goes on', async () => {
  const engine = await atDoor();
  engine.on('use', () => {
    throw new Error('in the game');
  });
  const heard = listen(engine, 'use', 'door');
  expect(() => engine.update(STEP, { use: true })).toThrow('in the game');
  expect(heard).toEqual(['use door', 'door door opening']);
  engine.update(1, { use: true });
  expect(heard.slice(2)).toEqual(['door door open']);
});

test('listeners that set one another off for ever get an error, and no hang', async () => {
  const engine = await atDoor();
  const stop = engine.on('use', () => engine.use());
  expectRefusal(() => engine.use(), 'state', /keep causing/);
  stop();
  expect(engine.use()).toBe(true);
});

test('a listener may edit the world, down to the thing that it hears of', async () => {
  const engine = await atDoor();
  const walker = engine.sprites.add({ x: 5.5, y: 1.5, texture: 'wood' });
  walker.walkTo({ x: 4.5, y: 1.5 });
  engine.on('door', ({ thing }) => thing.kind === 'cell' && thing.replace('.'));
  engine.on('arrive', ({ thing }) => thing.remove());
  engine.update(3, { use: true, forward: 1 });
  expect([engine.camera.x, engine.sprites.size]).toEqual([expect.closeTo(5.75), 0]);
});

test('a save made by a listener has all that the step did', async () => {
  const engine = await start(corridor('.....'), {
    triggers: [{ x: 3, y: 1, onEnter: [{ do: 'give', item: 'badge' }] }],
  });
  const saves: ReturnType<Engine['save']>[] = [];
  engine.on('enter', () => saves.push(engine.save()));
  engine.update(2, { forward: 1 });
  engine.restore(saves[0]);
  engine.update(STEP);
  expect([saves.length, engine.camera.x, [...engine.player.items]]).toEqual([
    1,
    expect.closeTo(3, 0),
    ['badge'],
  ]);
});

test('a restore in a listener ends the update, and drops what was still to be told', async () => {
  const engine = await atDoor();
  const save = engine.save();
  engine.on('use', () => engine.restore(save));
  const heard = listen(engine, 'door', 'step', 'restore');
  engine.update(1, { use: true, forward: 1 });
  expect([heard, engine.save()]).toEqual([['restore'], save]);
});

test('a load in a listener starts the new level untouched, and a restore may follow it', async () => {
  const next = levelOf(corridor('..'), { player: { x: 2.5, y: 1.5 } });
  const engine = await start(corridor('.....'), { triggers: [{ x: 3, y: 1 }] });
  engine.on('enter', () => {
    engine.load(next);
    engine.restore(engine.save());
  });
  const heard = listen(engine, 'load', 'restore', 'leave');
  engine.update(2, { forward: 1 });
  expect([heard, engine.camera.x, engine.time]).toEqual([['load', 'restore'], 2.5, 0]);
});

test('a destroy in a listener is quiet, and nothing more is heard', async () => {
  const engine = await atDoor();
  engine.on('use', () => engine.destroy());
  const heard = listen(engine, 'use', 'door', 'step', 'target');
  engine.update(1, { use: true });
  engine.destroy();
  expect(heard).toEqual([]);
  expectRefusal(() => engine.update(STEP), 'state', /destroyed/);
  expectRefusal(() => engine.on('step', () => {}), 'state', /destroyed/);
});
