// What a listener hears, rendered offline in Chromium. `chord` is a low and a high pitch, and `beep` a middle one.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import stock from '../../examples/art/sounds.json';
import { complaintsOf, launchChromium, serve } from '../support/browser.ts';
import { HALL, level, SOUND_FILES } from './support.ts';

const FILES = {
  ...SOUND_FILES,
  '/studio.html': '<script type="module" src="/test/audio/studio.js"></script>',
  '/deep/level.json': JSON.stringify(level({ sounds: { beep: 'near.wav' }, sound: { music: 'beep' } })),
  '/deep/near.wav': SOUND_FILES['/beep.wav'],
};

// Each performance has its own engine and context, so one page serves them all.
let browser, server, page, complaints;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchChromium(), serve(FILES)]);
  page = await browser.newPage();
  complaints = complaintsOf(page);
  await page.goto(`${server.url}/studio.html`);
  await page.waitForFunction('globalThis.perform');
}, 900_000);
afterAll(() => Promise.all([browser?.close(), server?.close()]));

async function perform(spec, scenes, seconds = 1) {
  const result = await page.evaluate(`perform(${JSON.stringify(spec)}, [${scenes.join()}], ${seconds})`);
  expect(complaints.splice(0).filter((text) => !text.includes('404'))).toEqual([]);
  return result;
}

async function listen(spec, scenes, seconds = 1) {
  const { heard, errors } = await perform(spec, scenes, seconds);
  expect(errors).toEqual([]);
  return heard;
}

const wait = () => {};
const both = ([left, right]) => Math.hypot(left, right);
const radio = (x, y, fields = {}) => ({
  id: 'radio',
  x,
  y,
  texture: '#f00',
  sound: { loop: 'chord' },
  ...fields,
});
const [AUDIBLE, SILENT] = [0.02, 0.001];

describe('a sound in a place', () => {
  test('on the left is louder on the left, and changes ears when the player turns round', async () => {
    const [north, south, west] = await listen(level({ sprites: [radio(2.5, 3.5)] }), [
      wait,
      ({ engine }) => (engine.camera.angle = 90),
      ({ engine }) => (engine.camera.angle = 180),
    ]);
    expect(north.low[0]).toBeGreaterThan(3 * north.low[1]);
    expect(south.low[1]).toBeGreaterThan(3 * south.low[0]);
    expect(west.low[0]).toBeCloseTo(west.low[1], 3);
  });

  test('follows its thing, fades with distance, and is silent beyond its range', async () => {
    const sounds = { chord: { src: '/chord.wav', range: 4 } };
    const [near, far, beyond, back] = await listen(level({ sounds, sprites: [radio(6.5, 3.5)] }), [
      wait,
      ({ engine }) => engine.sprites.get('radio').set({ x: 8 }),
      ({ engine }) => engine.sprites.get('radio').set({ x: 9.7 }),
      ({ engine }) => engine.sprites.get('radio').set({ x: 6.5 }),
    ]);
    expect(both(far.low)).toBeGreaterThan(0.005);
    expect(both(far.low)).toBeLessThan(both(near.low) / 2);
    expect(beyond.peak).toBeLessThan(SILENT);
    expect(both(back.low)).toBeCloseTo(both(near.low), 3);
  });

  const rooms = (fields) =>
    level({
      legend: { D: { id: 'door', door: { texture: '#840', seconds: 0.1 } } },
      map: ['###########', '#.........#', '#####D#####', '#.........#', '###########'],
      ...fields,
    });
  const openDoor = ({ engine }) => engine.door('door').open();
  const brightness = ({ low, high }) => both(high) / both(low);

  test('behind a shut door is quieter and has lost its treble, until the door opens', async () => {
    const closeDoor = ({ engine }) => engine.door('door').close();
    const [shut, opened, again] = await listen(
      rooms({ sprites: [radio(5.5, 1.5)] }),
      [wait, openDoor, closeDoor],
      1.5,
    );
    expect(both(shut.low)).toBeGreaterThan(AUDIBLE);
    expect(both(shut.low)).toBeLessThan(both(opened.low) / 2);
    expect(brightness(shut)).toBeLessThan(0.03);
    expect(brightness(opened)).toBeGreaterThan(0.9);
    expect(brightness(again)).toBeLessThan(0.03);
  });

  test('round a corner is less muffled through an open door than through a shut one', async () => {
    const [shut, opened] = await listen(rooms({ sprites: [radio(8.5, 1.5)] }), [wait, openDoor], 1.5);
    expect(brightness(shut)).toBeLessThan(0.03);
    expect(brightness(opened)).toBeGreaterThan(0.3);
    expect(brightness(opened)).toBeLessThan(0.9);
  });

  const upstairs = (hole, fields = {}) =>
    level({
      legend: { '=': { floor: '#840', sound: { music: 'beep' } } },
      storeys: [{ map: HALL.map((_, y) => (y === 3 ? `=====${hole}=====` : '===========')) }],
      ...fields,
    });

  test('on the storey above is muffled by the floor, but not through a hole in it', async () => {
    const sprites = [radio(5.5, 3.4, { storey: 1 })];
    const [floored] = await listen(upstairs('=', { sprites }), [wait]);
    const [holed] = await listen(upstairs(' ', { sprites }), [wait]);
    expect(brightness(floored)).toBeLessThan(0.03);
    expect(brightness(holed)).toBeGreaterThan(0.9);
    expect(holed.low[0]).toBeCloseTo(holed.low[1], 3);
  });

  test('is muffled from the storey above too, where the player hears that storey’s music', async () => {
    const climb = ({ engine }) => engine.player.set({ x: 5.5, y: 3.5, storey: 1 });
    const [below, above] = await listen(upstairs('=', { sprites: [radio(5.5, 2.5)] }), [wait, climb], 1.5);
    expect([brightness(below) > 0.9, both(below.middle) < SILENT]).toEqual([true, true]);
    expect([brightness(above) < 0.03, both(above.middle) > AUDIBLE]).toEqual([true, true]);
  });

  test('is not muffled by the door or the block that makes it', async () => {
    const legend = {
      D: { id: 'door', door: { texture: '#840', locked: true }, sound: { refused: 'chord' } },
    };
    const [rattle] = await listen(rooms({ legend }), [({ engine }) => engine.use(engine.cells.get('door'))]);
    expect(brightness(rattle)).toBeGreaterThan(0.9);
  });
});

describe('with no code, a level plays', () => {
  const door = { id: 'it', x: 5, y: 2, side: 'north', texture: '#840', door: { seconds: 0.1 } };
  const lever = { id: 'it', x: 5, y: 1, side: 'north', texture: '#840', switch: {} };
  const use = ({ engine }) => engine.use(engine.find('it')[0]);
  const walk = ({ input }) => (input.forward = 0.5);

  test.each([
    ['open', 'walls', door, use],
    ['close', 'walls', { ...door, door: { open: true, seconds: 0.1 } }, use],
    ['refused', 'walls', { ...door, door: { key: 'key' } }, use],
    ['switch', 'decals', lever, use],
    ['use', 'decals', lever, use],
    ['pickup', 'sprites', { x: 5.5, y: 2.6, texture: '#f00', pickup: 'key' }, walk],
    ['enter', 'triggers', { x: 5, y: 2 }, walk],
  ])('the level’s "%s" sound, unless the thing has its own', async (cue, list, thing, act) => {
    const sound = { [cue]: 'beep' };
    const [before, usual] = await listen(level({ sound, [list]: [thing] }), [wait, act], 0.8);
    expect(before.peak).toBe(0);
    expect(both(usual.middle)).toBeGreaterThan(AUDIBLE);
    const [own] = await listen(
      level({ sound, [list]: [{ ...thing, sound: { [cue]: 'chord' } }] }),
      [act],
      0.8,
    );
    expect(both(own.low)).toBeGreaterThan(AUDIBLE);
    expect(both(own.middle)).toBeLessThan(SILENT);
  });

  test('the footsteps of the floor that the player walks on or lands on', async () => {
    const floors = {
      sound: { step: 'beep' },
      legend: { w: { sound: { step: 'chord' } } },
      map: ['w'.repeat(11), ...Array(6).fill('.'.repeat(11))],
    };
    const [standing, walking] = await listen(level(floors), [wait, ({ input }) => (input.strafe = 1)]);
    expect(standing.peak).toBe(0);
    expect([both(walking.middle) > AUDIBLE, both(walking.low) < SILENT]).toEqual([true, true]);
    const jump = ({ engine }) => engine.update(0.1, { jump: true });
    const [landed] = await listen(level({ ...floors, player: { x: 5.5, y: 0.5 } }), [jump], 1.5);
    expect(landed.peak).toBeGreaterThan(0.2);
  });

  test.each([
    ['a secret wall', { wall: '#888', push: { distance: 1, speed: 0.9 } }],
    ['a lift', { lift: { to: 1, speed: 0.9 } }],
  ])('the sound of %s for as long as it moves', async (_, tile) => {
    const cells = [{ x: 5, y: 2, id: 'it', ...tile, sound: { move: 'beep' } }];
    const [moving, stopped] = await listen(level({ cells }), [use, wait]);
    expect(both(moving.middle)).toBeGreaterThan(AUDIBLE);
    expect(stopped.peak).toBeLessThan(SILENT);
  });

  test('a loop while its thing is switched on, also after a restore', async () => {
    const lights = [{ id: 'alarm', x: 5.5, y: 2.5, on: false, sound: { loop: 'beep' } }];
    const [off, on, offAgain, restored] = await listen(level({ lights }), [
      wait,
      ({ engine }) => engine.run({ do: 'on', target: 'alarm' }),
      (stage) => ((stage.save = stage.engine.save()), stage.engine.run({ do: 'off', target: 'alarm' })),
      ({ engine, save }) => engine.restore(save),
    ]);
    expect(Math.max(off.peak, offAgain.peak)).toBeLessThan(SILENT);
    expect(both(on.middle)).toBeGreaterThan(AUDIBLE);
    expect(both(restored.middle)).toBeCloseTo(both(on.middle), 3);
  });

  test('the ambience and music of the trigger, or else the cell, or else the level', async () => {
    const places = {
      sound: { ambience: ['chord'] },
      cells: [{ x: 1, y: 1, sound: { ambience: '', music: 'beep' } }],
      triggers: [{ x: 1, y: 1, width: 0.5, sound: { music: '' } }],
    };
    const [outside, inCell, inTrigger] = await listen(
      level(places),
      [
        wait,
        ({ engine }) => engine.player.set({ x: 1.7, y: 1.5 }),
        ({ engine }) => engine.player.set({ x: 1.3 }),
      ],
      3,
    );
    expect([both(outside.low) > AUDIBLE, both(outside.middle) < SILENT]).toEqual([true, true]);
    expect([both(inCell.low) < SILENT, both(inCell.middle) > AUDIBLE]).toEqual([true, true]);
    expect(inTrigger.peak).toBeLessThan(SILENT);
  });

  test('the sounds of the next level, from paths that start at its own file', async () => {
    const next = async ({ engine, audio, loadLevel }) => {
      engine.load(await loadLevel('/deep/level.json'));
      await audio.ready;
    };
    const [, after] = await listen(level({ sprites: [radio(5.5, 2.5)] }), [wait, next]);
    expect(both(after.middle)).toBeGreaterThan(AUDIBLE);
    expect(both(after.low)).toBeLessThan(SILENT);
  });
});

describe('code', () => {
  test('plays a sound anywhere, changes the volume, mutes, and stops it', async () => {
    const [full, half, muted, stopped] = await listen(level(), [
      (stage) => (stage.playback = stage.audio.play('beep', { at: { x: 8, y: 3.5 }, loop: true })),
      ({ audio }) => (audio.volume = 0.5),
      ({ audio }) => (audio.muted = true),
      ({ audio, playback }) => ((audio.muted = false), playback.stop()),
    ]);
    expect(full.middle[1]).toBeGreaterThan(3 * full.middle[0]);
    expect(half.middle[1] / full.middle[1]).toBeCloseTo(0.5, 2);
    expect(Math.max(muted.peak, stopped.peak)).toBeLessThan(SILENT);
  });

  test('cannot make the output clip with a thousand sounds at once', async () => {
    const [din] = await listen(level(), [
      ({ audio }) => Array.from({ length: 1000 }, () => audio.play('beep')),
    ]);
    expect(din.peak).toBeGreaterThan(0.5);
    expect(din.peak).toBeLessThanOrEqual(1);
  });

  test('is told which option of play is wrong', async () => {
    const { errors } = await perform(
      level(),
      [({ audio }) => audio.play('beep', { at: { x: NaN, y: 1 } })],
      0.4,
    );
    expect(errors).toEqual([expect.stringMatching(/^thrown: play: at\.x: /)]);
  });
});

test('a missing, broken or misspelt sound is reported once, and the others play', async () => {
  const sounds = { beep: '/beep.wav', lost: '/lost.wav', broken: '/broken.wav' };
  const playAll = ({ audio }) => ['lost', 'broken', 'beap', 'beap', 'beep'].map((name) => audio.play(name));
  const { heard, errors } = await perform(level({ sounds, sound: { music: 'lost' } }), [playAll]);
  expect(errors.toSorted()).toEqual([
    'level: no sound is named "beap". Did you mean "beep"?',
    expect.stringContaining('level: sounds["broken"]: /broken.wav: cannot be decoded'),
    expect.stringContaining('level: sounds["lost"]: /lost.wav: cannot be read: HTTP 404'),
  ]);
  expect(both(heard[0].middle)).toBeGreaterThan(AUDIBLE);
});

test('every stock sound decodes', async () => {
  const entries = Object.entries(stock).map(([name, spec]) => [
    name,
    { ...spec, src: `/examples/art/${spec.src}` },
  ]);
  const [jazz] = await listen(level({ sounds: Object.fromEntries(entries), sound: { music: 'jazz' } }), [
    wait,
  ]);
  expect(jazz.peak).toBeGreaterThan(0.1);
});
