import { createEngine, type Engine, LIMITS, type LoadedLevel, TilecastError } from 'tilecast';
import { describe, expect, test } from 'vitest';
import { areSame, BACKENDS, BLUE, levelOf, paint, RED, snapshot, start } from './support';

const lane = levelOf([',,,#'], {
  images: { card: paint('rg', 'by') },
  walls: [{ x: 1, y: 0, side: 'south', texture: 'card' }],
  sprites: [{ x: 2.5, y: 0.2, texture: 'card', width: 0.3 }],
  lights: [{ x: 1, y: 0.5 }],
});

function errorOf(act: () => unknown) {
  try {
    act();
  } catch (error) {
    if (error instanceof TilecastError) return `${error.code}: ${error.message}`;
    throw error;
  }
  return 'no error';
}

describe.for(BACKENDS)('on %s', (backend) => {
  test('frames and edits are right after memory has grown', async () => {
    const engine = await start(lane, { backend });
    const [before, bytes] = [snapshot(engine), engine.memoryBytes];
    engine.textures.set('big', { width: 1024, height: 1024, data: new Uint8Array(4 << 20) });
    expect(engine.memoryBytes).toBeGreaterThan(bytes);
    engine.cells.at(3, 0).set({ wall: BLUE });
    expect(snapshot(engine).color(55, 45)).toBe(BLUE);
    engine.cells.at(3, 0).replace('#');
    expect(areSame(snapshot(engine), before)).toBe(true);
  });

  test('a frame is live when its own depths have made memory grow', async () => {
    const engine = await start(lane, { backend, width: 700, height: 500 });
    const plain = Buffer.from(engine.render().pixels);
    const bytes = engine.memoryBytes;
    expect(snapshot(engine).pixels.equals(plain)).toBe(true);
    expect(engine.memoryBytes).toBeGreaterThan(bytes);
    expect(plain.equals(Buffer.from(engine.render().pixels))).toBe(true);
  });

  test('engines share nothing, even when they load one level object', async () => {
    const original = structuredClone(lane);
    const [one, other] = await Promise.all([start(lane, { backend }), start(lane, { backend })]);
    const before = snapshot(one);
    const { pixels } = one.render();
    other.cells.at(3, 0).set({ wall: RED });
    other.textures.set('card', paint('w'));
    [...other.sprites][0].set({ x: 1 });
    other.update(0.1, { forward: 1 });
    other.render();
    other.destroy();
    expect(before.pixels.equals(Buffer.from(pixels))).toBe(true);
    expect(areSame(snapshot(one), before)).toBe(true);
    expect(lane).toEqual(original);
  });
});

test('the default back end is the fastest', async () => {
  expect((await start(lane)).backend).toBe('simd');
});

test('an engine says so when it has no level, or has been destroyed', async () => {
  const engine = await createEngine();
  expect(errorOf(() => engine.render())).toMatch(/^state: There is no level yet/);
  engine.load(lane);
  engine.destroy();
  engine.destroy();
  for (const act of [() => engine.render(), () => engine.load(lane), () => engine.resize(8, 8)]) {
    expect(errorOf(act)).toBe('state: This engine has been destroyed.');
  }
});

const blank = (width: number, height: number) => ({
  width,
  height,
  data: new Uint8Array(4 * width * height),
});
const load = (fields: Partial<LoadedLevel>) => (engine: Engine) => engine.load({ ...lane, ...fields });
const named = (count: number, texture: object) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [index ? `copy ${index}` : 'card', texture]),
  );

test.for<[string, (engine: Engine) => unknown]>([
  ['level: level: expected a level object', (engine) => engine.load(null as never)],
  ['level: level: map[0][1]: the legend has no key "?"', load({ map: [',?,,'] })],
  ['level: level: textures.card: the image "card" is not loaded', load({ images: {} })],
  [
    'level: level: textures.card: rect must be a part',
    load({ textures: { card: { src: 'card', rect: [1, 1, 2, 2] } } }),
  ],
  [
    'level: level: textures.card: 2×2 pixels do not divide',
    load({ textures: { card: { src: 'card', frames: 3 } } }),
  ],
  ['argument: camera.x: expected a number', (engine) => engine.render({ camera: { x: NaN } })],
  ['argument: camera.x: expected a number', (engine) => engine.render({ camera: { x: '1' as never } })],
  ['argument: camera.fov: expected a number from 0.01', (engine) => engine.render({ camera: { fov: 180 } })],
  [
    'argument: camera.pitch: expected a number from -89.99',
    (engine) => engine.render({ camera: { pitch: 90 } }),
  ],
  [
    'argument: render: into must be a Uint8Array of 40000 bytes',
    (engine) => engine.render({ into: new Uint8Array(4) }),
  ],
  ['argument: frame: width: expected at least 1, not 0', (engine) => engine.resize(0, 10)],
  ['argument: frame: height: expected a whole number', (engine) => engine.resize(10, 1.5)],
  ['argument: pick: x: expected a number', (engine) => engine.pick(NaN, 0)],
  ['argument: cells.at: 4, 0 is outside the map', (engine) => engine.cells.at(4, 0)],
  [
    'argument: cell.set: floor: no texture is named "cart"',
    (engine) => engine.cells.at(3, 0).set({ wall: RED, floor: 'cart' }),
  ],
  [
    'argument: wall.set: 9, 0 is outside the map',
    (engine) => [...engine.walls][0].set({ texture: RED, x: 9 }),
  ],
  [
    'argument: sprite.set: width: expected at least',
    (engine) => [...engine.sprites][0].set({ x: 1, width: -1 }),
  ],
  ['argument: light.set: radius: expected at most 64', (engine) => [...engine.lights][0].set({ radius: 65 })],
  [
    'argument: environment.set: fog.far:',
    (engine) => engine.environment.set({ sky: RED, fog: { color: RED, near: 2, far: 1 } }),
  ],
  [
    'argument: textures.set: the image for "card" must be',
    (engine) => engine.textures.set('card', { ...blank(2, 2), width: 3 }),
  ],
  [
    'argument: textures.define: textures.card: textures name one another in a loop',
    (engine) => engine.textures.define('card', { layers: ['card'] }),
  ],
  ['limit: frame: 7681×4320 is too large; the limit is 7680×4320', (engine) => engine.resize(7681, 4320)],
  ['limit: level: map: 2049 rows; the limit is 2048', load({ map: Array(2049).fill(',,,,') })],
  ['limit: level: map[0]: 2049 cells in a row; the limit is 2048', load({ map: [','.repeat(2049)] })],
  ['limit: level: sprites: 65536 sprites; the limit is 65535', load({ sprites: Array(65_536) })],
  [
    'limit: level: textures.card: the image is 4097×1; the limit is 4096',
    load({ images: { card: blank(4097, 1) } }),
  ],
  [
    'limit: card: the image is 1×4097; the limit is 4096',
    (engine) => engine.textures.set('card', blank(1, 4097)),
  ],
  [
    'pass the limit of 256 MB',
    load({ images: { card: blank(1024, 1024) }, textures: named(65, { src: 'card' }) }),
  ],
])('an engine is left as it was by the error "%s"', async ([message, act]) => {
  const engine = await start(lane);
  const state = () => [
    engine.level,
    engine.memoryBytes,
    engine.width,
    engine.height,
    JSON.stringify(engine.save()),
  ];
  const [before, stateBefore] = [snapshot(engine), state()];
  expect(errorOf(() => act(engine))).toContain(message);
  expect(state()).toEqual(stateBefore);
  expect(areSame(snapshot(engine), before)).toBe(true);
});

test.for([
  [{ backend: 'simt' }, 'Did you mean "simd"?'],
  [{ widht: 100 }, 'widht: there is no such field. Did you mean "width"?'],
  [{ width: 10_000, height: 10_000 }, 'the limit is 7680×4320 pixels in area'],
] as const)('createEngine refuses %o', async ([options, message]) => {
  await expect(createEngine(options as never)).rejects.toThrow(message);
});

test('the largest frame is drawn to its last pixel', async () => {
  const engine = await start(levelOf([',#']), { width: 7680, height: LIMITS.framePixels / 7680 });
  expect([...engine.render().pixels.subarray(-4)]).toEqual([255, 255, 255, 255]);
});
