// No call silently does the wrong thing, and costs follow the work.
import { describe, expect, test } from 'vitest';
import { corridor, engineOf, expectRefusal, hall, levelOf, LEGEND, start } from './support';

const picture = (side: number, shade = 9) => ({
  width: side,
  height: side,
  data: new Uint8Array(4 * side * side).fill(shade),
});

test('things made from one template have data of their own', async () => {
  const engine = await start(hall(3));
  const template = { x: 2, y: 2, texture: 'wood', data: { health: 3 } };
  const [one, other, third] = [1, 2, 3].map(() => engine.sprites.add(template));
  third.set({ data: template.data });
  engine.cells.at(1, 1).set({ data: template.data });
  one.data.health = third.data.health = engine.cells.at(1, 1).data.health = 0;
  expect([other.data, template.data]).toEqual([{ health: 3 }, { health: 3 }]);
});

test('a handle never comes to stand for another thing', async () => {
  const engine = await start(hall(3));
  const before = engine.save();
  engine.sprites.add({ x: 2, y: 2, texture: 'wood', data: 'chest' });
  const withChest = engine.save();
  engine.restore(before);
  const bullet = engine.sprites.add({ x: 2, y: 2, texture: 'wood', data: 'bullet' });
  engine.restore(withChest);
  expect(bullet.removed).toBe(true);
  bullet.remove();
  expect([...engine.sprites].map(({ data }) => data)).toEqual(['chest']);
});

test('the parts of a level refuse changes once another is loaded', async () => {
  const level = levelOf(corridor('.D.'), { sprites: [{ x: 1, y: 1, texture: 'wood' }] });
  const engine = await engineOf(level);
  const { sprites, player, cells, textures, environment } = engine;
  const [[sprite], door] = [sprites, engine.door('door')!];
  engine.load(level);
  const changes = [
    () => sprites.add({ x: 1, y: 1, texture: 'wood' }),
    () => sprite.set({ x: 2 }),
    () => sprite.remove(),
    () => sprite.walkTo({ x: 1.5, y: 1.5 }),
    () => player.set({ x: 3.5 }),
    () => player.items.add('key'),
    () => cells.at(1, 1).replace('#'),
    () => textures.define('moss', '#0f0'),
    () => environment.set({ ambient: 0 }),
    () => door.open(),
  ];
  for (const change of changes) expectRefusal(change, 'state', /no longer loaded/);
});

test('assigning to a field throws, and changes nothing', async () => {
  const engine = await start(corridor('.D.'), { sprites: [{ x: 1, y: 1, texture: 'wood' }] });
  const [sprite] = engine.sprites;
  for (const field of ['x', 'z', 'hidden', 'angle', 'width', 'data']) {
    expectRefusal(() => Object.assign(sprite, { [field]: 1 }), 'argument', /read only. Call set\(/);
  }
  const { cells, player, environment } = engine;
  for (const spec of [
    sprite.spec,
    cells.tile(1, 1)!,
    cells.tile(2, 1)!.door!,
    player.spec,
    environment.spec,
  ]) {
    expect(() => Object.assign(spec, { id: 'changed' })).toThrow(TypeError);
  }
  expect(engine.save().things).toEqual([]);
});

test('an option that does not exist is refused by name', async () => {
  const engine = await start(corridor('.D.'), { sprites: [{ x: 1.5, y: 1.5, texture: 'wood' }] });
  const [sprite] = engine.sprites;
  const point = { x: 1.5, y: 1.5 };
  const calls: [() => unknown, RegExp][] = [
    [() => engine.update(0, { foward: 1 } as never), /"foward". Did you mean "forward"/],
    [() => engine.render({ dept: true } as never), /"dept"/],
    [() => engine.render({ camera: { yaw: 1 } } as never), /"yaw"/],
    [() => engine.castRay(1, 1, 0, { sprite: true } as never), /"sprite"/],
    [() => engine.castRay(1, 1, 0, { ignore: 'guard' } as never), /ignore/],
    [() => engine.findPath(point, point, { door: 'all' } as never), /"door"/],
    [() => sprite.walkTo(point, { sped: 2 } as never), /"sped"/],
    [() => engine.door('door')!.open({ forced: true } as never), /"forced"/],
    [() => engine.player.items.add(7 as never), /expected a string, not 7/],
  ];
  for (const [call, message] of calls) expectRefusal(call, 'argument', message);
});

describe('a save', () => {
  test('leaves out the pixels of a texture that is being set again and again', async () => {
    const [engine, other] = [await start(hall(2)), await start(hall(2))];
    for (let frame = 0; frame < 5; frame++) engine.textures.set('screen', picture(512));
    engine.cells.at(0, 0).set({ wall: 'screen' });
    const save = engine.save();
    expect(JSON.stringify(save).length).toBeLessThan(2000);
    for (const one of [engine, other]) expect(one.restore(save).dropped).toEqual([]);
    expect([engine, other].map(({ textures }) => textures.get('screen')!.data[0])).toEqual([9, 0]);
  });

  test.each([
    ['set once', 1, 0, undefined],
    ['that has come to rest', 5, 2, undefined],
    ['that is said not to be live', 5, 0, { live: false }],
  ])('keeps the pixels of one %s', async (_, times, rest, options) => {
    const [engine, other] = [await start(hall(2)), await start(hall(2))];
    for (let time = 0; time < times; time++) engine.textures.set('screen', picture(128), options);
    engine.update(rest);
    other.restore(engine.save());
    expect(other.textures.get('screen')!.data[0]).toBe(9);
  });
});

test('pick and project agree with a pickable frame from another camera, whatever mirror is drawn after it', async () => {
  const engine = await start(corridor('....'));
  engine.render({ camera: { x: 3.5, angle: 180 }, pickable: true });
  engine.render({ camera: { angle: 90 } });
  expect(engine.pick(24, 16)).toMatchObject({ cell: { x: 0, y: 1 }, point: { x: 1 } });
  expect(engine.project({ x: 2.5, y: 1.5, z: 0.5 })).toMatchObject({ x: 24, depth: 1, visible: true });
  engine.render();
  expect(engine.pick(24, 16)).toMatchObject({ cell: { x: 5, y: 1 } });
});

describe('a decal', () => {
  const RED = [255, 0, 0];
  const middleOf = (engine: Awaited<ReturnType<typeof start>>) => [
    ...engine
      .render()
      .pixels.subarray(4 * (16 * 48 + 24))
      .subarray(0, 3),
  ];
  const sign = { y: 1, texture: 'red', width: 0.2, height: 0.2, z: 0.4 };

  test("of a door's cell shows on the door, and slides with it", async () => {
    const engine = await start(corridor('.D.'), { decals: [{ ...sign, x: 2, side: 'west' }] });
    const met = (y: number) => engine.castRay(1.5, y, 0, { filter: 'sight' })!.surface;
    expect(middleOf(engine)).toEqual(RED);
    engine.door('door')!.open();
    engine.update(0.25);
    expect([met(1.5), [met(1.25), met(1.75)].includes('decal')]).toEqual(['door', true]);
    engine.update(1);
    expect(middleOf(engine)).not.toEqual(RED);
  });

  test('stays on a door that swings', async () => {
    const legend = { D: { ...LEGEND.D, door: { texture: 'wood', kind: 'swing' as const } } };
    const engine = await start(corridor('.D.'), {
      legend,
      decals: [{ ...sign, width: 1, x: 2, side: 'west' }],
    });
    engine.door('door')!.open();
    for (let step = 0; step < 20; step++) {
      engine.update(1 / 60);
      expect(engine.pick(24, 16)!.surface).toBe('decal');
    }
  });

  test('that overhangs its edge runs on over the next cell', async () => {
    const engine = await start(hall(3), {
      decals: [{ ...sign, x: 4, side: 'west', offset: 0.8, width: 0.6 }],
    });
    const met = (y: number) => engine.castRay(1.5, y, 0, { filter: 'sight' })!.surface;
    expect([1.7, 1.9, 2.3, 2.5].map(met)).toEqual(['block', 'decal', 'decal', 'block']);
  });
});

test("a texture's name wins over a colour's, and the colour comes back when the texture goes", async () => {
  const engine = await start(hall(2), { legend: { '#': { wall: 'navy' } } });
  const save = engine.save();
  const shown = () => [...engine.textures.get('navy')!.data];
  engine.textures.define('navy', 'gold');
  expect(shown()).toEqual([255, 215, 0, 255]);
  engine.restore(save);
  expect([shown(), engine.textures.names.includes('navy')]).toEqual([[0, 0, 128, 255], false]);
});

test('a cell can be given new colours without end, with no frame between', async () => {
  const engine = await start(hall(2));
  const cell = engine.cells.at(0, 0);
  const paint = (from: number) => {
    for (let shade = from; shade < from + 5000; shade++) cell.set({ wall: `#${shade + 100_000}` });
    return engine.memoryBytes;
  };
  expect(paint(0)).toBe(paint(5000));
});

test.each([
  ['frames', { src: 'sheet', frames: 4096, facings: 16 }, /256 MB/],
  ['layers', { layers: Array<string>(100).fill('big') }, /layers pass the limit/],
])('textures are counted by what their %s really cost, before any is made', async (_, texture, message) => {
  const textures = Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`t${index}`, texture]));
  const images = { sheet: { width: 4096, height: 16, data: new Uint8Array(4096 * 64) }, big: picture(1024) };
  const engine = await start(hall(1));
  const level = {
    version: 1 as const,
    legend: { 0: {} },
    map: ['0'],
    textures: { big: 'big', ...textures },
    images,
  };
  expectRefusal(() => engine.load(level), 'limit', message);
});
