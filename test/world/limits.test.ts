// The limits, as a running game meets them.
import { LIMITS } from 'tilecast';
import { expect, test } from 'vitest';
import { expectRefusal, hall, start } from './support';

const side = LIMITS.textureSide;
const DOT = { width: 1, height: 1, data: new Uint8Array(4) };

test('textures may fill the limit to the byte, and a restore may trade one for another', async () => {
  const largest = { width: side, height: side, data: new Uint8Array(side * side * 4) };
  const engine = await start(hall(2), {
    images: { largest },
    textures: { bars: '#111', glass: '#222', stripes: '#333', a: 'largest', b: 'largest', c: 'largest' },
  });
  engine.textures.define('d', 'largest');
  expectRefusal(() => engine.textures.set('e', DOT), 'limit', /textures\.e: .* the limit of 256 MB/);
  expect(engine.textures.names).not.toContain('e');

  const save = engine.save();
  engine.textures.define('a', '#fff');
  engine.textures.define('e', 'largest');
  engine.restore(save);
  expect(engine.save()).toEqual(save);
});

test('a game may add the most sprites, walk them all and restore them, and is refused one more', async () => {
  const engine = await start(hall(256));
  const add = (index: number) =>
    engine.sprites.add({ x: 1.5 + (index % 256), y: 1.25 + (index >> 8), texture: 'wood', width: 0.2 });
  const empty = engine.save();
  for (let index = 0; index < LIMITS.sprites; index++) {
    const sprite = add(index);
    sprite.follow([{ x: sprite.x, y: sprite.y + 0.04 }]);
  }
  expectRefusal(() => add(0), 'limit', /the limit is 65535 sprites/);
  const full = engine.save();
  engine.restore(empty);
  expect(engine.sprites.size).toBe(0);

  engine.restore(full);
  let arrivals = 0;
  engine.on('arrive', () => arrivals++);
  engine.update(0.2);
  expect(arrivals).toBe(LIMITS.sprites);
  [...engine.sprites][0].remove();
  expect(add(0).removed).toBe(false);
});
