// Smooth light against the manual's formula, which test/reference/light.ts works out by brute force.
import type { Camera, LoadedLevel, Point3 } from 'tilecast';
import { describe, expect, test } from 'vitest';
import { type Judge, mismatches } from '../reference/compare';
import { coneShare, placeOf, SmoothLight } from '../reference/light';
import { Dice, type Feature, SceneMaker } from '../reference/scenes';
import { holds, solidsAt } from '../reference/solids';
import { Tracer } from '../reference/tracer';
import { levelOf, lightOf, snapshot, start, WHITE } from './support';

const SCENES = Number(process.env.SCENES ?? 6);

/** Of full light, at the places where the kernel keeps samples. */
const AT_SAMPLES = 0.02;
/** Of 255, between a pixel and the formula. */
const IN_PIXELS = 12;
/** Of 255, between a pixel and `lightAt`: in 99 pixels of 100, and at the edge of a shadow. */
const [MOSTLY, AT_EDGES] = [6, 32];

test.for<[string, Feature[]]>([
  ['blocks', ['outdoors']],
  ['thin walls and doors', ['outdoors', 'thin walls', 'doors']],
  ['floors and ceilings of many heights', ['outdoors', 'heights']],
  ['storeys and slopes', ['outdoors', 'heights', 'storeys', 'slopes']],
])('lightAt is within 0.02 of the formula among %s', async ([, features]) => {
  const engine = await start(levelOf([',']));
  let sharp = 0;
  for (let seed = 1; seed <= SCENES; seed++) {
    const maker = new SceneMaker(new Dice(seed), [...features, 'smooth light']);
    const { dice } = maker;
    const level = { ...maker.level(), ambient: 0.2 };
    const solidsOver = ({ x, y }: { x: number; y: number }) =>
      solidsAt(level, { x: Math.floor(x), y: Math.floor(y) });
    const isFree = (point: Point3) => !solidsOver(point).some((solid) => holds(solid, point));
    level.lights = [1, 2, 3].map(() => maker.light()).filter((lamp) => isFree(placeOf(level, lamp)));
    engine.load(level);
    const light = new SmoothLight(level);
    const wrong = [];
    for (let count = 0; count < 300; count++) {
      const [x, y] = Object.values(maker.cell()).map((at) => at + dice.pick([0.25, 0.5, 0.75]));
      const solids = solidsOver({ x, y });
      const below = dice.below(solids.length);
      const point = { x, y, z: solids[below].top({ x, y }) + (dice.below(5) / 4 || 0.002) };
      if (!(point.z < (solids[below + 1]?.bottom(point) ?? Infinity) - 0.01) || !isFree(point)) continue;
      // A point that lies in a thin wall is on neither side of it.
      if (light.touches(point)) continue;
      const [found, [least, most]] = [lightOf(engine, point), light.rangeAt(point)];
      if (found.some((value, at) => value < least[at] - AT_SAMPLES || value > most[at] + AT_SAMPLES))
        wrong.push({ point, found, least, most });
      if (least[1] > 0.25 && most[1] - least[1] < 0.05) sharp++;
    }
    expect(wrong.slice(0, 3), `seed ${seed}`).toEqual([]);
  }
  expect(sharp, 'lit points at which the formula leaves little room').toBeGreaterThan(10);
});

describe('in a hall with a pillar, a ramp, a gallery, a thin wall and a sprite', () => {
  const GREY = '#a0a0a0';
  const hall = (lighting: LoadedLevel['lighting']) =>
    levelOf(['########', '#......#', '#..#...#', '#......#', '#.../..#', '#......#', '########'], {
      legend: {
        '#': { wall: GREY },
        '.': { floor: GREY, ceiling: GREY, ceilingHeight: 2.5 },
        '/': { floor: GREY, ceiling: GREY, ceilingHeight: 2.5, slope: { toward: 'east', rise: 0.5 } },
        '=': { floor: GREY },
      },
      storeys: [
        { map: ['        ', '      = ', '      = ', '      = ', '        ', '        ', '        '] },
      ],
      walls: [{ x: 5, y: 5, side: 'east', texture: GREY }],
      sprites: [{ x: 4.5, y: 3.3, texture: GREY, width: 0.3, height: 0.8 }],
      lights: [
        { x: 2.3, y: 3.6, z: 0.9, radius: 6, color: '#fc8', intensity: 1.3 },
        { x: 5.2, y: 1.6, z: 2, radius: 5, color: '#48f', cone: 130, angle: 100, pitch: -50 },
      ],
      ambient: 0.2,
      lighting,
    });
  const CAMERAS: Camera[] = [
    { x: 1.3, y: 4.7, z: 0.9, angle: -22, pitch: 0, fov: 100 },
    { x: 6.6, y: 1.4, z: 1.8, angle: 143, pitch: -12, fov: 100 },
  ];

  test.for(CAMERAS)('each pixel has the light of the formula, from $x, $y', async (camera) => {
    const level = hall('smooth');
    const frame = snapshot(await start(level, { width: 96, height: 60 }), camera);
    const light = new SmoothLight(level);
    let range: number[][] = [];
    const darkest = new Tracer(level, camera, frame, {
      lightAt: (point) => (range = light.rangeAt(point, 0.25))[0],
    });
    const brightest = new Tracer(level, camera, frame, { lightAt: () => range[1] });
    const judge: Judge = {
      sample: (...at) => ({ ...darkest.sample(...at), brightest: brightest.sample(...at).color }),
    };
    expect(mismatches(frame, judge, { levels: IN_PIXELS })).toEqual([]);
  });

  test.for(CAMERAS.flatMap((camera) => [['tiles', camera] as const, ['smooth', camera] as const]))(
    '%s: lightAt gives what each pixel shows, from %o',
    async ([lighting, camera]) => {
      const level = hall(lighting);
      const engine = await start(level, { width: 240, height: 150 });
      const frame = snapshot(engine, camera);
      const tracer = new Tracer(level, camera, frame, { lightAt: (point) => lightOf(engine, point) });
      expect(mismatches(frame, tracer, { levels: lighting === 'tiles' ? 2 : AT_EDGES })).toEqual([]);
      expect(mismatches(frame, tracer, { levels: MOSTLY, most: 999 }).length).toBeLessThan((240 * 150) / 100);
    },
  );
});

test('smooth light on fine textures is what lightAt gives, to within the change across a texel', async () => {
  const grey = { width: 64, height: 64, data: new Uint8Array(4 * 64 * 64).fill(160) };
  const level = levelOf(['######', '#....#', '#.#..#', '#....#', '######'], {
    images: { grey },
    legend: { '#': { wall: 'grey' }, '.': { floor: 'grey', ceiling: 'grey' } },
    lights: [{ x: 3.6, y: 3.3, radius: 5, color: '#fc8' }],
    fog: { color: '#124', far: 9 },
    ambient: 0.2,
    lighting: 'smooth',
  });
  const camera = { x: 4.6, y: 1.3, z: 0.5, angle: 155, pitch: 0, fov: 90 };
  const engine = await start(level, { width: 320, height: 180 });
  const frame = snapshot(engine, camera);
  const tracer = new Tracer(level, camera, frame, { lightAt: (point) => lightOf(engine, point) });
  expect(mismatches(frame, tracer, { levels: AT_EDGES })).toEqual([]);
  expect(mismatches(frame, tracer, { levels: MOSTLY, most: 999 }).length).toBeLessThan((320 * 180) / 100);
});

test('by the tile, a cone lights each cell as the formula has it at the middle of the cell', async () => {
  const lamp = { x: 1.2, y: 4.4, radius: 8, cone: 70, angle: 15 };
  const engine = await start(
    levelOf(Array(9).fill(',,,,,,,,,'), { ambient: 0, lights: [{ ...lamp, color: WHITE }] }),
  );
  for (let at = 0; at < 81; at++) {
    const [x, y] = [(at % 9) + 0.5, Math.floor(at / 9) + 0.5];
    const way = { x: x - lamp.x, y: y - lamp.y, z: 0 };
    const beam = x === 1.5 && y === 4.5 ? 1 : coneShare(lamp, way);
    const expected = beam * Math.max(1 - Math.hypot(way.x, way.y) / lamp.radius, 0);
    expect(Math.abs(engine.lightAt(x, y).r - expected), `${x}, ${y}`).toBeLessThan(0.01);
  }
});

test('light that fades to nothing at the end of a run leaves no bright speck', async () => {
  const white = { width: 8, height: 8, data: new Uint8Array(4 * 8 * 8).fill(255) };
  const level = levelOf(['......', '..#...', '....#.', '.#....', '......'], {
    images: { white },
    legend: { '#': { wall: 'white' }, '.': { floor: 'white', ceiling: 'white' } },
    lights: [{ x: 3.2, y: 2.6, radius: 4, intensity: 0.6 }],
    ambient: 0,
    lighting: 'smooth',
    sky: '#000',
  });
  const engine = await start(level, { width: 47, height: 30 });
  const dice = new Dice(1);
  for (let pose = 0; pose < 300; pose++) {
    const camera = { x: dice.between(0, 6), y: dice.between(0, 5), angle: dice.between(0, 360) };
    const reds = engine.render({ camera }).pixels.filter((_, at) => at % 4 === 0);
    expect(Math.max(...reds), `pose ${pose}`).toBeLessThanOrEqual(0.6 * 255);
  }
});

test('by the tile, a cone lights a room the same whether or not its roof was looked at first', async () => {
  const level = levelOf(['....'], { ambient: 0, lights: [{ x: 0.5, y: 0.5, radius: 8, cone: 20 }] });
  for (const heights of [[0], [2, 0]]) {
    const engine = await start(level);
    expect(heights.map((z) => engine.lightAt(2.5, 0.5, z).r).at(-1)).toBeCloseTo(1 - 2 / 8, 1);
  }
});
