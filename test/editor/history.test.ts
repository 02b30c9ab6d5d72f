import { serialize } from 'node:v8';
import fc from 'fast-check';
import { createEngine, formatLevel, mapSize, parseLevel } from 'tilecast';
import { expect, test } from 'vitest';
import { AFTER, apply, BEFORE, diff } from '../../src/editor/model/patch';
import { editable } from '../../src/editor/model/read';
import { resize } from '../../src/editor/model/resize';
import { renameTexture } from '../../src/editor/model/textures';
import { tidy } from '../../src/editor/model/tidy';
import { TOOLS } from '../../src/editor/tools';
import { LAYERS } from '../../src/editor/tools/brushes';
import { Preview } from '../../src/editor/view/preview';
import { ART, editing, EVERYTHING, yard } from './support';

const NUMBERED = {
  ...yard(),
  legend: { 0: {}, 1: { wall: '#a00' } },
  map: yard().map.map((row) => Array.from(row as string, (key) => +(key === '#'))),
};

const place = fc.integer({ min: -8, max: 100 }).map((eighths) => eighths / 8);
const point = fc.tuple(place, place, fc.boolean());
const small = fc.integer({ min: -2, max: 2 });

/** Anything that a user can do, as a function of what `editing` returns. */
const action = fc.oneof(
  {
    weight: 8,
    arbitrary: fc
      .tuple(
        fc.constantFrom(...TOOLS.map(({ name }) => name)),
        fc.constantFrom(...LAYERS),
        fc.array(point, { minLength: 1, maxLength: 3 }),
      )
      .map(([name, layer, points]) => ({ editor, use }) => {
        editor.layer.value = layer;
        use(name, ...points);
      }),
  },
  {
    weight: 3,
    arbitrary: fc
      .tuple(point, point, point, fc.constantFrom('delete', 'paste', 'nudge', 'drag'))
      .map(([a, b, c, verb]) => ({ editor, use }) => {
        use('Select', a, b);
        editor.copy();
        if (verb === 'drag') use('Select', b, c);
        else if (verb === 'paste') editor.paste(undefined, { x: c[0], y: c[1] });
        else editor[verb]({ x: 1, y: -1 });
      }),
  },
  fc.tuple(small, small, small, small).map(([x, y, wider, higher]) => ({ editor }) => {
    const { width, height } = mapSize(editor.level.map);
    editor.edit(
      'Resize',
      resize(editor.level, { x, y, width: Math.max(width + wider, 1), height: Math.max(height + higher, 1) }),
    );
  }),
  fc.nat().map(
    (number) =>
      ({ editor }) =>
        editor.edit('Rename', renameTexture(editor.level, 'plain', `plain${number}`)),
  ),
  fc.constantFrom('undo', 'redo').map(
    (way) =>
      ({ editor }) =>
        editor.travel(way),
  ),
);
const story = fc.tuple(
  fc.constantFrom(yard(), NUMBERED, EVERYTHING),
  fc.array(action, { minLength: 8, maxLength: 25 }),
);

test('a patch leads from either value to the other, with the fields in their order', () => {
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 3 }),
    fc.dictionary(
      fc.constantFrom('a', 'b', '1', '__proto__'),
      fc.string({ unit: fc.constantFrom('a', '🧱'), maxLength: 60 }),
    ),
    fc.array(fc.nat(2), { minLength: 40, maxLength: 41 }),
  );
  fc.assert(
    fc.property(value, value, (before, after) => {
      const patch = diff(before, after);
      expect(JSON.stringify(patch ? apply(before, patch, AFTER) : before)).toBe(JSON.stringify(after));
      expect(JSON.stringify(patch ? apply(after, patch, BEFORE) : after)).toBe(JSON.stringify(before));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('any edits leave a sound level, and undo and redo pass through every state to the letter', () => {
  fc.assert(
    fc.property(story, ([level, actions]) => {
      const user = editing(level);
      const { editor } = user;
      const { history } = editor;
      const texts = new Map([[history.last.value, formatLevel(level)]]);
      const expectKnown = () => expect(formatLevel(editor.level)).toBe(texts.get(history.last.value));
      const stop = history.committed.subscribe(
        (now) => texts.has(history.last.value) || texts.set(history.last.value, formatLevel(now)),
      );
      for (const act of actions) {
        act(user);
        parseLevel(editor.level);
        expectKnown();
      }
      stop();
      for (const [way, step] of [
        ['undo', history.last],
        ['redo', history.next],
      ] as const) {
        while (step.value) {
          editor.travel(way);
          expectKnown();
        }
      }
    }),
    { seed: 2, numRuns: 150 },
  );
});

test('after any edits the live view draws what a fresh load of the saved file does', async () => {
  const [live, fresh] = await Promise.all([0, 1].map(() => createEngine({ width: 64, height: 40 })));
  fc.assert(
    fc.property(story, ([level, actions]) => {
      const user = editing(level);
      const preview = new Preview(live);
      const images = {};
      const stop = user.editor.history.shown.subscribe((shown) => preview.show(shown, images));
      for (const act of actions) act(user);
      stop();
      expect(preview.error).toBeUndefined();
      fresh.load(JSON.parse(formatLevel(tidy(user.editor.level, level, ART))));
      for (const angle of [10, 100, 190, 280]) {
        const camera = { x: 3.37, y: 2.41, z: 0.53, angle, pitch: 0, fov: 100 };
        expect(
          Buffer.from(live.render({ camera }).pixels).equals(Buffer.from(fresh.render({ camera }).pixels)),
        ).toBe(true);
      }
    }),
    { seed: 3, numRuns: 60 },
  );
});

test('opening and saving keeps every field in its place', () => {
  const text = formatLevel(EVERYTHING);
  const opened = editable(JSON.parse(text), 'all.json');
  expect(formatLevel(tidy(opened, opened, ART))).toBe(text);
  expect(JSON.parse(text)).toEqual(EVERYTHING);
});

test('whatever the editor has made, opening and saving it changes nothing', () => {
  fc.assert(
    fc.property(story, ([level, actions]) => {
      const user = editing(level);
      for (const act of actions) act(user);
      const text = formatLevel(tidy(user.editor.level, level, ART));
      const opened = editable(JSON.parse(text), 'level');
      expect(formatLevel(tidy(opened, opened, ART))).toBe(text);
      expect(opened.data).toEqual(level.data);
      expect(Object.keys(opened.legend)).toEqual(expect.arrayContaining(Object.keys(level.legend)));
    }),
    { seed: 4, numRuns: 50 },
  );
});

test('a step of history is as small on a large map as on a small one', () => {
  const bytesOn = (side) => {
    const { editor, use } = editing(yard(side, side));
    use('Room', [2, 2], [12, 12]);
    return serialize(editor.history.last.value).length;
  };
  expect(bytesOn(1024)).toBe(bytesOn(16));
  expect(bytesOn(16)).toBeLessThan(2000);
});

test('a drag is one step, a cancelled one is none, and so is one that changes nothing', () => {
  const { editor, use } = editing();
  use('Brush', [2, 2], [5, 2], [5, 5]);
  const painted = editor.level;
  use('Brush', [2, 2]);
  editor.press({ x: 8, y: 8 });
  editor.cancel();
  expect(editor.history.shown.value).toBe(painted);
  editor.travel('undo');
  expect(editor.level).toEqual(yard());
});
