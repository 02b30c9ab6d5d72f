import { expect, test } from 'vitest';
import { corridor, play, start, throughJson } from './support';

const [RED, GREEN, BLUE, WHITE] = ['255,0,0', '0,255,0', '0,0,255', '255,255,255'];
const textures = {
  flash: { frames: ['#f00', '#0f0', '#00f'], fps: 2, loop: false },
  spin: { frames: ['#f00', '#0f0'], fps: 2 },
  rest: '#fff',
};
const PLACES = { sprites: { x: 3.5, y: 1.5 }, decals: { x: 4, y: 1, side: 'west' } };

const middle = (engine) =>
  engine
    .render()
    .pixels.slice(4 * (16 * 48 + 24))
    .slice(0, 3)
    .join();

function colors(engine, count) {
  return Array.from({ length: count }, () => [middle(engine), play(engine, 0.5)][0]);
}

for (const [list, place] of Object.entries(PLACES)) {
  async function setUp(fields) {
    const engine = await start(corridor('...'), { textures });
    const ends: string[] = [];
    engine.on('animationend', ({ texture }) => ends.push(`${texture} ${engine.time}`));
    play(engine, 10.25);
    return { engine, ends, thing: engine[list].add({ ...place, id: 'it', ...fields }) };
  }

  test(`new ${list} play a one-shot animation from its start, and tell of its end once`, async () => {
    const { engine, ends } = await setUp({ texture: 'flash' });
    expect(colors(engine, 5)).toEqual([RED, GREEN, BLUE, BLUE, BLUE]);
    expect(ends).toEqual(['flash 11.75']);
  });

  test(`${list} play a named animation once and then another, or the same one again`, async () => {
    const { engine, ends, thing } = await setUp({
      texture: 'rest',
      animations: { turn: 'spin', idle: 'rest' },
    });
    engine.run({ do: 'play', target: 'it', animation: 'turn', next: 'idle' });
    expect(colors(engine, 3)).toEqual([RED, GREEN, WHITE]);
    thing.play('turn');
    play(engine, 0.5);
    thing.play('turn');
    expect(colors(engine, 3)).toEqual([RED, GREEN, RED]);
    expect(ends).toEqual(['spin 11.25']);
  });

  test(`a save keeps ${list} in the middle of an animation`, async () => {
    const { engine, ends } = await setUp({ texture: 'flash', next: 'rest' });
    play(engine, 0.5);
    const save = throughJson(engine.save());
    play(engine, 5);
    engine.restore(save);
    expect(colors(engine, 3)).toEqual([GREEN, BLUE, WHITE]);
    expect(ends).toEqual(['flash 11.75', 'flash 11.75']);
  });
}
