import { createEngine, type Engine } from 'tilecast';
import { expect, test } from 'vitest';
import { fullLevel } from './games';
import { engineOf, expectRefusal, hall, start, STEP } from './support';

const here = { x: 1.5, y: 1.5 };
const guard = (engine: Engine) => engine.sprites.get('guard')!;
/** What a caller without types may pass. */
const bad = (value: unknown) => value as never;
const circular: Record<string, unknown> = {};
circular.self = circular;

const CALLS: [RegExp, (engine: Engine) => unknown][] = [
  [/update: seconds.*NaN/, (engine) => engine.update(NaN)],
  [/update: seconds.*-1/, (engine) => engine.update(-1)],
  [/update: seconds.*3600/, (engine) => engine.update(Date.now())],
  [/update: seconds.*undefined/, (engine) => engine.update(bad(undefined))],
  [/update: input.*null/, (engine) => engine.update(STEP, bad(null))],
  [/update: turn.*NaN/, (engine) => engine.update(STEP, { turn: NaN, use: true })],
  [/update: forward.*"1"/, (engine) => engine.update(STEP, { forward: bad('1') })],
  [/castRay\.y.*Infinity/, (engine) => engine.castRay(1, Infinity, 0)],
  [/castRay: angle/, (engine) => engine.castRay(1, 1, bad(undefined))],
  [/castRay: range/, (engine) => engine.castRay(1, 1, 0, { range: -1 })],
  [/filter.*"sight".*"light"/, (engine) => engine.castRay(1, 1, 0, { filter: bad('light') })],
  [/canSee: to.*undefined/, (engine) => engine.canSee(here, bad(undefined))],
  [/canSee: to\.z/, (engine) => engine.canSee(here, { ...here, z: NaN })],
  [/lightAt: x/, (engine) => engine.lightAt(bad(here), bad(undefined))],
  [/render: .*null/, (engine) => engine.render(bad(null))],
  [/into.*Uint8Array/, (engine) => engine.render({ into: bad(new Uint32Array(48 * 32)) })],
  [/pick: x/, (engine) => engine.pick(NaN, 0)],
  [/move: dy/, (engine) => engine.move(here, 1, NaN)],
  [/radius.*0\.01 to 4/, (engine) => engine.move({ ...here, radius: 0 }, 1, 1)],
  [/findPath: from\.x/, (engine) => engine.findPath(bad([1, 1]), here)],
  [/doors/, (engine) => engine.findPath(here, here, { doors: bad(true) })],
  [/reachable: from.*list/, (engine) => engine.reachable(bad(here))],
  [/use: .*thing.*"hall"/, (engine) => engine.use(bad('hall'))],
  [/run: \[1\]\.do/, (engine) => engine.run({ do: 'give', item: 'x' }, { do: bad('opn'), target: 'hall' })],
  [/on: type.*"doors"/, (engine) => engine.on(bad('doors'), () => {})],
  [/on: listener/, (engine) => engine.on('door', bad(undefined))],
  [/outside the map/, (engine) => engine.cells.at(10, 0)],
  [/no key "\?"/, (engine) => engine.cells.at(1, 1).replace('?')],
  [/Did you mean "brick"/, (engine) => engine.cells.at(1, 1).set({ wall: 'bricc' })],
  [/plain JSON/, (engine) => engine.cells.at(1, 1).set({ data: circular })],
  [/plain JSON/, (engine) => guard(engine).set({ data: circular })],
  [/plain JSON/, (engine) => engine.lights.add({ ...here, data: { big: 1n } })],
  [/player\.set/, (engine) => engine.player.set(bad(null))],
  [/player\.set: speed/, (engine) => engine.player.set({ x: 2, speed: -1 })],
  [/sprites\.add: texture/, (engine) => engine.sprites.add(bad(here))],
  [/outside the map/, (engine) => engine.walls.get('gate')!.set({ x: 99 })],
  [/sprite\.set: x/, (engine) => guard(engine).set({ y: 2, x: NaN })],
  [/sprite\.move: dx/, (engine) => guard(engine).move(NaN, 0)],
  [/findPath: to/, (engine) => guard(engine).walkTo(bad(undefined))],
  [/speed/, (engine) => guard(engine).walkTo(here, { speed: -1 })],
  [/path\[1\]\.y/, (engine) => guard(engine).follow([here, bad({ x: 1 })])],
  [/doors/, (engine) => guard(engine).follow([here], { doors: bad('some') })],
];

test.each(CALLS)('a bad argument is named, and changes nothing: %s', async (message, call) => {
  const engine = await engineOf(fullLevel());
  const before = engine.save();
  expectRefusal(() => call(engine), 'argument', message);
  expect(engine.save()).toEqual(before);
});

const FIELDS = ['x', 'y', 'z', 'angle', 'pitch', 'fov'] as const;

test.each([NaN, null, undefined, true, '1', [], 1n].map((value) => [value]))(
  'a camera field of %o is named, and does no harm once it is mended',
  async (value) => {
    const engine = await engineOf(fullLevel());
    const before = engine.save();
    const calls = [
      () => engine.update(STEP),
      () => engine.render(),
      () => engine.save(),
      () => engine.use(),
      () => engine.target,
    ];
    for (const field of FIELDS) {
      const sound = engine.camera[field];
      engine.camera[field] = bad(value);
      for (const call of calls) expectRefusal(call, 'argument', new RegExp(`camera\\.${field}:`));
      engine.camera[field] = sound;
    }
    expect(engine.save()).toEqual(before);
  },
);

test('assigning a whole camera moves the player', async () => {
  const engine = await start(hall(4));
  const { camera } = engine;
  engine.camera = { ...camera, x: 3.5, angle: 90 };
  engine.update(0.5, { forward: 1 });
  expect(engine.camera).toBe(camera);
  expect(camera).toMatchObject({ x: 3.5, y: expect.closeTo(3) });
});

test("a frame's camera takes the fields that are undefined from the engine's", async () => {
  const engine = await engineOf(fullLevel());
  const usual = engine.render().pixels.slice();
  expect(engine.render({ camera: { x: undefined } }).pixels).toEqual(usual);
});

test("a time just below zero, as a page's first frame gives, lets none pass", async () => {
  const engine = await engineOf(fullLevel());
  const before = engine.save();
  engine.update(-0.004, { forward: 1 });
  expect(engine.save()).toEqual(before);
});

test('a thing from before a load cannot be used, and a removed one does nothing', async () => {
  const engine = await engineOf(fullLevel());
  const [old] = engine.find('desk');
  engine.load(fullLevel());
  expectRefusal(() => engine.use(old), 'argument', /this level/);
  const desk = engine.decals.get('desk')!;
  desk.remove();
  expect([engine.use(desk), engine.player.items.has('code')]).toEqual([false, false]);
});

test('an engine with no level says how to give it one', async () => {
  const engine = await createEngine();
  expectRefusal(() => engine.update(STEP), 'state', /engine\.load/);
});
