import { expect, test } from 'vitest';
import { ROOM, usePages } from './support';

const { blank } = usePages();

const checks = {
  width: 2,
  height: 2,
  pixels: [255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 9, 9, 9, 255],
};
const LIT_ROOM = { ...ROOM, ambient: 0.4, lights: [{ x: 8, y: 5, radius: 5 }] };
const dressed = (look) => ({
  textures: { tile: { src: 'checks', ...look } },
  legend: { '#': { wall: 'tile' }, '.': { floor: 'tile' } },
});
const sprite = (fields) => ({
  sprites: [{ x: 7, y: 5.5, texture: '#ff0', width: 0.5, height: 0.5, ...fields }],
});

const EFFECTS = Object.entries({
  'smooth light': { lighting: 'smooth', ...sprite({}) },
  reflection: dressed({ reflect: 0.5 }),
  'smooth filter': dressed({ filter: 'smooth' }),
  slope: { cells: [{ x: 6, y: 5, slope: { toward: 'east', rise: 0.4 } }] },
  shadow: sprite({ shadow: true }),
}).map(([name, fields]) => [name, { ...LIT_ROOM, ...fields }]);

/** With `start(level)` for a view, `whole(level)` for the frame of a whole kernel, and a count of `compiled` ones. */
async function open() {
  const page = await blank();
  await page.evaluate((image) => {
    const compile = WebAssembly.compile;
    window.compiled = 0;
    WebAssembly.compile = (bytes) => (window.compiled++, compile(bytes));
    const source = document.createElement('canvas');
    source.width = source.height = 2;
    source.getContext('2d').putImageData(new ImageData(Uint8ClampedArray.from(image.pixels), 2), 0, 0);
    const withImage = (level) => JSON.parse(JSON.stringify(level).replace('checks', source.toDataURL()));
    const size = { width: 96, height: 60 };
    window.load = (level) => loadLevel(withImage(level));
    window.start = (level) => mount(canvas, { level: withImage(level), ...size, loop: false });
    window.picture = (engine) => engine.render().pixels.join();
    window.shown = () => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.join();
    window.whole = async (level, { camera }) => {
      const engine = await createEngine({ ...size, backend: 'wasm' });
      engine.load(await load(level));
      engine.camera = camera;
      return picture(engine);
    };
  }, checks);
  return page;
}

test('a level without effects needs only the plain kernel, which draws it the same', async () => {
  const page = await open();
  const outcome = await page.evaluate(
    async (level) => {
      const { engine } = await start(level);
      await frames();
      return { compiled, isSame: picture(engine) === (await whole(level, engine)) };
    },
    { ...LIT_ROOM, ...dressed({}), ...sprite({}) },
  );
  expect(outcome).toEqual({ compiled: 1, isSame: true });
});

test.for(EFFECTS)("a level's %s is in the first frame", async ([, level]) => {
  const page = await open();
  const isSame = await page.evaluate(async (given) => {
    const { engine } = await start(given);
    return picture(engine) === (await whole(given, engine));
  }, level);
  expect(isSame).toBe(true);
});

test.for(EFFECTS)('a %s that comes later is left out until it arrives, and then drawn', async ([, level]) => {
  const page = await open();
  const outcome = await page.evaluate(async (given) => {
    const view = await start(window.ROOM);
    const { engine } = view;
    engine.load(await load(given));
    view.draw();
    const [meanwhile, onCanvas] = [engine.render().pixels.slice(), shown()];
    await new Promise((resolve) => engine.on('features', resolve));
    const expected = await whole(given, engine);
    return {
      wasOpaque: meanwhile.every((byte, at) => at % 4 < 3 || byte === 255),
      wasSame: meanwhile.join() === expected,
      isSame: picture(engine) === expected,
      isRedrawn: shown() !== onCanvas,
    };
  }, level);
  expect(outcome).toEqual({ wasOpaque: true, wasSame: false, isSame: true, isRedrawn: true });
});

test('a game keeps its things and its light while features arrive', async () => {
  const page = await open();
  const [plain, waited] = await page.evaluate(async (level) => {
    async function play(engine) {
      const ball = engine.sprites.add({ x: 7, y: 5.5, texture: '#ff0' });
      engine.render();
      engine.environment.set({ lighting: 'smooth' });
      engine.update(0.3, { forward: 1 });
      engine.render();
      await engine.loadFeatures('smoothLight', 'saves');
      ball.set({ y: 6 });
      engine.lights.add({ x: 6, y: 7, radius: 4 });
      engine.update(0.3, { turn: 0.2 });
      return [engine.lightAt(7, 5), engine.save(), picture(engine)];
    }
    const { engine } = await start(level);
    const other = await createEngine({ width: engine.width, height: engine.height, backend: 'wasm' });
    other.load(await load(level));
    other.lens = engine.lens;
    return [await play(engine), await play(other)];
  }, LIT_ROOM);
  expect(plain).toEqual(waited);
});

test('when the effects cannot be had, a level that needs them is an error and a plain one still plays', async () => {
  const page = await blank();
  const heard = await page.evaluate(
    async (levels) => {
      const tag = document.body.appendChild(document.createElement('tile-cast'));
      const types = [];
      for (const level of levels) {
        tag.level = level;
        types.push((await Promise.race([once(tag, 'load'), once(tag, 'error')])).type);
        WebAssembly.compile = () => Promise.reject(new Error('offline'));
      }
      return types;
    },
    [ROOM, { ...ROOM, lighting: 'smooth' }, ROOM],
  );
  expect(heard).toEqual(['load', 'error', 'load']);
});

const MACHINES = Object.entries({
  lifts: { cells: [{ x: 7, y: 5, id: 'it', lift: { to: 0.5 } }] },
  pushWalls: { cells: [{ x: 7, y: 5, id: 'it', wall: '#0f0', push: { distance: 1 } }] },
  flight: { sprites: [{ x: 7, y: 5.5, id: 'it', texture: '#ff0', velocity: { y: 1 } }] },
}).map(([name, fields]) => [name, { ...ROOM, ...fields }]);

test.for(MACHINES)('%s work from the first step, and in a level that is loaded later', async ([, level]) => {
  const page = await open();
  const { before, first, later, expected } = await page.evaluate(async (given) => {
    function play(engine) {
      engine.use(engine.find('it')[0]);
      engine.update(0.4);
      return picture(engine);
    }
    const { engine } = await start(given);
    const before = picture(engine);
    const first = play(engine);

    const second = (await start(window.ROOM)).engine;
    second.load(await load(given));
    await new Promise((resolve) => second.on('features', resolve));

    const other = await createEngine({ width: engine.width, height: engine.height, backend: 'wasm' });
    other.load(await load(given));
    return { before, first, later: play(second), expected: play(other) };
  }, level);
  expect([first === expected, later === expected, before === expected]).toEqual([true, true, false]);
});

test('a call that needs a feature says how to get it, and works once it is there', async () => {
  const page = await open();
  const outcome = await page.evaluate(
    async (level) => {
      const { engine } = await start(level);
      const [sprite] = engine.sprites;
      const calls = [
        () => engine.save(),
        () => engine.findPath(engine.camera, sprite),
        () => sprite.walkTo({ x: 8, y: 5.5 }),
      ];
      const attempt = (call) => {
        try {
          return !!call();
        } catch ({ message }) {
          return /features: \['(\w+)'\]/.exec(message)[1];
        }
      };
      const heard = [[sprite.walking, ...calls.map(attempt)]];
      for (const feature of ['actors', 'saves']) {
        await engine.loadFeatures(feature);
        heard.push([sprite.walking, ...calls.map(attempt)]);
      }
      engine.update(2);
      return { heard, x: sprite.x };
    },
    { ...ROOM, ...sprite({}) },
  );
  expect(outcome).toEqual({
    heard: [
      [false, 'saves', 'actors', 'actors'],
      [false, 'saves', true, true],
      [true, true, true, true],
    ],
    x: 8,
  });
});

test('features that are asked for survive a change of level, and a misspelt one is refused', async () => {
  const page = await open();
  const outcome = await page.evaluate(async () => {
    const { engine } = await start(window.ROOM);
    const arrival = engine.loadFeatures('saves');
    engine.load(engine.level);
    await arrival;
    const refusal = await mount(canvas, { level: window.ROOM, features: ['save'] }).catch(
      ({ message }) => message,
    );
    return [engine.restore(engine.save()), refusal];
  });
  expect(outcome).toEqual([{ dropped: [] }, expect.stringContaining('Did you mean "saves"?')]);
});

test("the element's features are there at its load event", async () => {
  const page = await blank();
  const version = await page.evaluate(async (level) => {
    const tag = Object.assign(document.createElement('tile-cast'), { level, features: 'actors saves' });
    await once(document.body.appendChild(tag), 'load');
    return tag.engine.save().version;
  }, ROOM);
  expect(version).toBe(2);
});
