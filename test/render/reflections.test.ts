import { expect, test } from 'vitest';
import { colorsOf, GREEN, levelOf, RED, shoot, start, WHITE, wrongPixels } from './support';

test('a mirror of glass reflects all over, wherever a sign hangs before it in its cell', async () => {
  for (const offset of [0, 0.4, 0.8]) {
    const level = levelOf(['g,,,'], {
      textures: { mirror: { src: '#fff8', reflect: 1 } },
      legend: { g: { wall: GREEN } },
      walls: [
        { x: 2, y: 0, side: 'east', texture: 'mirror' },
        { x: 2, y: 0, side: 'east', inset: 0.2, offset, width: 0.2, z: 0.2, height: 0.2, texture: RED },
      ],
      player: { x: 1.6, y: 0.51 },
    });
    expect(wrongPixels(await start(level), level), `offset ${offset}`).toEqual([]);
  }
});

test('a perfect mirror shows what is behind the eye, and none of its own colour', async () => {
  const level = levelOf(['g,m'], {
    textures: { mirror: { src: WHITE, reflect: 1 } },
    legend: { g: { wall: GREEN }, m: { wall: 'mirror' } },
    player: { x: 1.5 },
  });
  const frame = await shoot(level);
  expect(frame.color(50, 50)).toBe(GREEN);
  expect(colorsOf(frame.column(50))).not.toContain(WHITE);
});
