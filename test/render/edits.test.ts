// Whatever is changed while running, the frame is the one that loading the changed level would give.
import type { Engine, LoadedLevel, Tile } from 'tilecast';
import { expect, test } from 'vitest';
import { Dice, FEATURES, noise, SceneMaker, SOFT_FEATURES } from '../reference/scenes';
import { tileAt } from '../reference/solids';
import { areSame, levelOf, paint, RED, snapshot, start } from './support';

const SCENES = Number(process.env.SCENES ?? 12);

/** Makes one random change, to the engine and to `level`. */
function edit(engine: Engine, level: LoadedLevel, maker: SceneMaker) {
  const { dice } = maker;
  const editList = <Spec extends object>(list: 'walls' | 'decals' | 'sprites' | 'lights', spec: Spec) => {
    const specs = level[list] as object[];
    const index = dice.below(specs.length + 2);
    const thing = [...engine[list]][index];
    if (!thing) {
      engine[list].add(spec as never);
      specs.push(spec);
    } else if (dice.chance(0.3)) {
      thing.remove();
      specs.splice(index, 1);
    } else {
      // A door that is there already would take its time to open or close.
      const fields = { ...spec, ...(list === 'walls' && { door: undefined }) };
      thing.set(fields);
      specs[index] = { ...specs[index], ...fields };
    }
  };
  // A lift, too, would take its time.
  const editCell = (fields: Tile, isPatch = false) => {
    const tile = { ...fields, lift: undefined };
    const { x, y } = maker.cell();
    const { storey = 0 } = maker.storey() ?? {};
    const key = `${x},${y},${storey}`;
    level.legend[key] = isPatch ? { ...tileAt(level, x, y, storey), ...tile } : tile;
    level.cells = level.cells!.filter((cell) => storey || cell.x !== x || cell.y !== y);
    ([level, ...level.storeys!][storey].map[y] as string[])[x] = key;
    if (isPatch) engine.cells.at(x, y, storey).set(tile);
    else engine.cells.at(x, y, storey).replace(tile);
  };
  dice.pick([
    () => editCell(maker.open()),
    () => editCell(maker.block()),
    () =>
      editCell(
        { light: maker.brightness(), floor: dice.color(), floorHeight: dice.between(-0.3, 0.3) },
        true,
      ),
    () => editList('walls', maker.wall()),
    () => editList('decals', maker.decal()),
    () => editList('sprites', maker.sprite()),
    () => editList('lights', maker.light()),
    () => editList('lights', { ...maker.light(), on: dice.chance(0.7), intensity: dice.between(0, 2) }),
    () => {
      const lighting = dice.pick(['tiles', 'smooth', 'smooth']);
      const fields = { fog: undefined, ...maker.environment(), lighting };
      engine.environment.set(fields);
      Object.assign(level, fields);
    },
    () => {
      const name = dice.pick(['square', 'odd', 'fence', 'veil']);
      const image = noise(
        dice,
        2 ** dice.below(5),
        2 ** dice.below(5),
        dice.pick([[255], [0, 255]]) as never,
      );
      engine.textures.set(name, image);
      level.images![`new ${name}`] = image;
      level.textures![name] = `new ${name}`;
    },
  ])();
}

function lightsOf(engine: Engine) {
  const { width, height } = engine.cells;
  return Array.from({ length: width * height }, (_, at) =>
    [0.1, 1.6].map((z) => engine.lightAt((at % width) + 0.3, Math.floor(at / width) + 0.4, z)),
  );
}

test('edits give the frame and the light that loading the edited level gives', async () => {
  const [engine, fresh] = await Promise.all(
    [0, 1].map(() => start(levelOf([',']), { width: 64, height: 40 })),
  );
  for (let seed = 1; seed <= SCENES; seed++) {
    const maker = new SceneMaker(new Dice(seed), seed % 2 ? FEATURES : [...FEATURES, ...SOFT_FEATURES]);
    const level = maker.level();
    engine.load(structuredClone(level));
    for (let round = 0; round < 12; round++) {
      for (let count = maker.dice.below(8); count >= 0; count--) edit(engine, level, maker);
      fresh.load(level);
      const camera = maker.camera(level);
      const where = `seed ${seed}, round ${round}`;
      expect(lightsOf(engine), where).toEqual(lightsOf(fresh));
      expect(areSame(snapshot(engine, camera), snapshot(fresh, camera)), where).toBe(true);
    }
  }
});

test.for(['tiles', 'smooth'] as const)(
  '%s: lights that changed in every step end as if worked out once',
  async (lighting) => {
    const maker = new SceneMaker(new Dice(7));
    const lights = [
      { ...maker.light(), flicker: 0.8 },
      { ...maker.light(), cycle: { on: 0.2, off: 0.3 }, path: [maker.point()] },
      { ...maker.light(), path: [maker.point(), maker.point()], speed: 4, flicker: 0.3 },
    ];
    const level = { ...maker.level(), ambient: 0, lights, lighting };
    const [watched, unwatched] = await Promise.all([start(level), start(level)]);
    for (let step = 0; step < 190; step++) {
      for (const engine of [watched, unwatched]) engine.update(1 / 60);
      watched.lightAt(0, 0);
    }
    expect(lightsOf(watched)).toEqual(lightsOf(unwatched));
  },
);

test('a crowd of smooth lights that flicker, move, come and go ends as if worked out once', async () => {
  const maker = new SceneMaker(new Dice(3));
  const lights = Array.from({ length: 60 }, (_, index) => ({
    ...maker.light(),
    intensity: 0.05,
    ...[{ flicker: 0.8 }, { path: [maker.point()] }, { cycle: { on: 0.1, off: 0.1 } }][index % 3],
  }));
  const level = { ...maker.level(), ambient: 0, lights, lighting: 'smooth' as const };
  const [watched, unwatched] = await Promise.all([start(level), start(level)]);
  for (let step = 0; step < 20; step++) {
    const added = maker.light();
    for (const engine of [watched, unwatched]) {
      engine.update(1 / 30);
      [...engine.lights][step].remove();
      engine.lights.add({ ...added, intensity: 0.1 });
    }
    lightsOf(watched);
  }
  expect(lightsOf(watched)).toEqual(lightsOf(unwatched));
});

test('a floor and a ceiling that are drawn together follow each change to their textures', async () => {
  const dice = new Dice(5);
  const level = levelOf(['....', '....', '....'], {
    images: { below: noise(dice, 8, 8, [255]), above: noise(dice, 8, 8, [255]) },
    legend: { '.': { floor: 'below', ceiling: 'above' } },
    player: { x: 0.3, y: 1.4, angle: 10 },
  });
  const engine = await start(level, { mipmaps: true });
  for (const name of ['below', 'above', 'above', 'below']) {
    engine.render();
    engine.textures.set(name, (level.images![name] = noise(dice, 8, 8, [255])));
    const scalar = await start(level, { mipmaps: true, backend: 'wasm' });
    expect(areSame(snapshot(engine), snapshot(scalar)), name).toBe(true);
  }
});

test('colours that still show outlast the many that come and go', async () => {
  const level = levelOf([',,P,,', 'DD.,#', 'ppppp'], {
    textures: { pile: { layers: ['#111', '#2228'] }, film: { frames: ['#333', '#444'] } },
    legend: { P: { wall: '#a0a', push: {} }, D: { door: { texture: '#0aa' } }, p: {} },
    walls: [{ x: 0, y: 0, side: 'north', texture: '#a00', upper: 'film' }],
    decals: [{ x: 4, y: 1, side: 'west', texture: '#0a0' }],
    sprites: [{ x: 3.5, y: 2.5, texture: '#00a' }],
    sky: undefined,
  });
  const engine = await start(level);
  engine.use(engine.cells.at(2, 0));
  engine.update(0.1);
  const camera = { x: -0.5, y: 2, z: 2, angle: -20, pitch: -20 };
  const before = snapshot(engine, camera);
  for (let count = 0; count < 1000; count++) {
    engine.sprites.add({ x: 1, y: 1, texture: `#${(0x100000 + count).toString(16)}` }).remove();
    engine.render();
  }
  expect(areSame(snapshot(engine, camera), before)).toBe(true);
});

test.for<[string, (engine: Engine, count: number) => void]>([
  ['cells', (engine, count) => engine.cells.at(2, 0).set({ floorHeight: count / 1e5 })],
  ['walls', (engine) => engine.walls.add({ x: 1, y: 0, side: 'east', texture: RED }).remove()],
  ['sprites', (engine) => engine.sprites.add({ x: 1, y: 0, texture: RED }).remove()],
  ['lights', (engine, count) => engine.lights.add({ x: 1, y: 0, radius: count % 9 }).remove()],
  ['a live texture', (engine, count) => engine.textures.set('live', paint('r'.repeat(1 + (count % 50))))],
  [
    'an animation',
    (engine, count) => engine.textures.define('live', { frames: Array(2 + (count % 5)).fill(RED) }),
  ],
  [
    'the colour of the sky',
    (engine, count) => engine.environment.set({ sky: `#${(0x100000 + count).toString(16)}` }),
  ],
  ['the size of the frame', (engine, count) => engine.resize(1 + (count % 20), 1 + (count % 7))],
])('memory stays flat through endless changes to %s', async ([, change]) => {
  const engine = await start(levelOf([',,,#']), { width: 8, height: 8, mipmaps: true });
  let settled = 0;
  for (let count = 0; count < 6000; count++) {
    change(engine, count);
    engine.render();
    if (count === 1000) settled = engine.memoryBytes;
  }
  expect(engine.memoryBytes).toBe(settled);
});
