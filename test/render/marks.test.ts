import { describe, expect, test } from 'vitest';
import { BACKENDS, BLUE, FLOOR, GREEN, levelOf, paint, RED, ROOF, shoot, WHITE, YELLOW } from './support';

/** The mark covers depths 1 to 2, which are rows 75 to 62.5 of the floor. Its middle is on row 66.7. */
const marked = (fields: object, map = ['....']) =>
  levelOf(map, {
    images: { card: paint('rg', 'by') },
    legend: { '=': { wall: WHITE, height: 0.3, ceiling: ROOF } },
    sprites: [{ x: 2, y: 0.5, texture: 'card', flat: true, ...fields }],
  });

describe.for(BACKENDS)('a flat sprite on %s', (backend) => {
  const corners = async (fields: object, far: number, near: number) => {
    const frame = await shoot(marked(fields), {}, { backend });
    return [far, near].flatMap((y) => [frame.color(45, y), frame.color(55, y)]);
  };

  test('lies on the floor, with the top of its image towards its angle', async () => {
    expect(await corners({}, 64, 71)).toEqual([RED, GREEN, BLUE, YELLOW]);
    expect(await corners({ angle: 90 }, 64, 71)).toEqual([BLUE, RED, YELLOW, GREEN]);
    expect(await corners({}, 61, 76)).toEqual(Array(4).fill(FLOOR));
  });

  test('lies on the ceiling when it is at that height, and on nothing in between', async () => {
    expect(await corners({ z: 1 }, 35, 28)).toEqual([RED, GREEN, BLUE, YELLOW]);
    expect(await corners({ z: 0.7 }, 42, 41)).toEqual(Array(4).fill(ROOF));
  });

  test('is hidden by what stands before it, and leaves depth alone', async () => {
    const [frame, bare] = await Promise.all(
      [{ x: 3 }, { x: 3, hidden: true }].map((fields) => shoot(marked(fields, ['.=..']), {}, { backend })),
    );
    expect(frame.pixels.equals(bare.pixels)).toBe(true);
    expect((await shoot(marked({}), {}, { backend })).depthAt(45, 71)).toBeCloseTo(25 / 21.5);
  });
});
