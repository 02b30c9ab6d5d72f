import { trackSeen } from 'tilecast';
import { expect, test } from 'vitest';
import { corridor, expectRefusal, frameOf, hall, play, start, throughJson } from './support';

const furnished = () =>
  start(hall(4, 3), {
    sprites: [{ x: 3.5, y: 1.8, texture: 'wood', height: 0.4 }],
    walls: [{ x: 4, y: 2, side: 'west', texture: 'brick' }],
    decals: [{ x: 5, y: 1, side: 'west', texture: 'wood', width: 0.5, height: 0.5, z: 0.4 }],
    player: { x: 1.43, y: 1.71, angle: 7 },
  });

test('a frame of another size is what an engine of that size draws, and changes nothing', async () => {
  const [engine, other] = [await furnished(), await furnished()];
  const before = frameOf(engine);
  other.resize(84, 70);
  const camera = { x: 2, angle: 30 };
  expect([...engine.render({ width: 84, height: 70, camera }).pixels]).toEqual([
    ...other.render({ camera }).pixels,
  ]);
  expect(engine.render({ width: 24 })).toMatchObject({ width: 24, height: 16 });
  expect([engine.width, frameOf(engine)]).toEqual([48, before]);
  expectRefusal(() => engine.render({ width: 0, height: 5 }), 'argument', /width/);
});

test('the id of each pixel stands for the thing that pick finds there', async () => {
  const engine = await furnished();
  const things = [...engine.render({ ids: true }).ids].map((id) => engine.thingOf(id));
  const wrong = things.filter((thing, at) => thing !== engine.pick(at % 48, Math.floor(at / 48))?.thing);
  expect(wrong).toHaveLength(0);
  expect(new Set(things.map((thing) => thing?.kind))).toEqual(new Set(['cell', 'wall', 'decal', 'sprite']));
  expect(engine.thingOf(0)).toBeUndefined();
});

test('a removed texture frees its memory and leaves saves, and one in use stays', async () => {
  const engine = await start(hall(3));
  const image = { width: 256, height: 256, data: new Uint8Array(256 * 256 * 4) };
  const sizes = Array.from({ length: 40 }, (_, index) => {
    engine.textures.set(`photo ${index}`, image);
    expect(engine.textures.remove(`photo ${index}`)).toBe(true);
    return engine.memoryBytes;
  });
  expect(sizes.at(-1)).toBe(sizes[2]);
  expect(JSON.stringify(engine.save())).not.toContain('photo');

  engine.textures.define('sign', '#0f0');
  engine.sprites.add({ x: 2, y: 2, texture: 'sign' });
  expectRefusal(() => engine.textures.remove('sign'), 'state', /"sign" is in use/);
});

test('removing a texture that replaced the level’s own brings that back', async () => {
  const engine = await start(hall(3));
  const before = frameOf(engine);
  engine.textures.define('brick', '#0f0');
  expect([engine.textures.remove('brick'), engine.textures.remove('brick')]).toEqual([true, false]);
  expect(frameOf(engine)).toBe(before);
});

test('only what the player has looked at counts as seen, and a save keeps it', async () => {
  const engine = await start(corridor('....D...'), { player: { x: 3.5, y: 1.5 } });
  const seen = trackSeen(engine);
  const row = () => Array.from({ length: 10 }, (_, x) => +seen.has(x, 1)).join('');
  play(engine, 0.5);
  expect(row()).toBe('0001110000');
  const save = throughJson(engine.save());
  engine.door('door')!.open();
  play(engine, 2);
  expect(row()).toBe('0001111111');
  engine.restore(save);
  expect(row()).toBe('0001110000');
});
