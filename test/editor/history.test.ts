import { serialize } from 'node:v8';
import fc from 'fast-check';
import { createEngine, formatLevel, mapSize, parseLevel } from 'tilecast';
import { expect, test } from 'vitest';
import { AFTER, apply, BEFORE, diff } from '../../src/editor/model/patch';
import { editable } from '../../src/editor/model/read';
import { resize, withoutTopStorey } from '../../src/editor/model/resize';
import { MIXED, withCellsEdited, withThingsEdited } from '../../src/editor/model/mixed';
import { withStorey } from '../../src/editor/model/storeys';
import { TURNS } from '../../src/editor/model/transform';
import { renameTexture } from '../../src/editor/model/textures';
import { tidy } from '../../src/editor/model/tidy';
import { TOOLS } from '../../src/editor/tools';
import { LAYERS } from '../../src/editor/tools/brushes';
import { Preview } from '../../src/editor/view/preview';
import { ART, editing, EVERYTHING, WORKS, yard } from './support';

const NUMBERED = {
  ...yard(),
  legend: { 0: {}, 1: { wall: '#a00' } },
  map: yard().map.map((row) => Array.from(row as string, (key) => +(key === '#'))),
};

const REWORKS = ['delete', 'cut', 'copy', 'paste', 'duplicate', 'nudge', 'drag', 'turn'];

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
    weight: 6,
    arbitrary: fc
      .tuple(point, point, point, fc.constantFrom(...REWORKS), fc.constantFrom(...Object.values(TURNS)))
      .map(([a, b, c, verb, turn]) => ({ editor, use, click }) => {
        const { mover } = editor;
        use('Select', a, ...(a[2] ? [] : [b]));
        if (verb === 'drag') use('Select', b, c);
        if (verb === 'nudge') mover.nudge({ x: 1, y: -1 });
        if (verb === 'delete') editor.delete();
        if (verb === 'cut' || verb === 'copy') mover[verb]();
        if (verb === 'cut' || verb === 'paste') mover.paste();
        if (verb === 'duplicate') mover.duplicate();
        if (verb === 'turn' || editor.floating.value) mover.turn('Turn', turn);
        if (editor.floating.value) click(c[0], c[1]);
      }),
  },
  fc.nat(2).map((storey) => ({ editor }) => {
    editor.edit('Add a storey', withStorey(editor.level, storey));
    editor.goToStorey(storey);
  }),
  fc.constant(({ editor }) => editor.level.storeys && editor.edit('Remove', withoutTopStorey(editor.level))),
  fc
    .tuple(point, fc.constantFrom('gate', 'lamp', 'other', undefined))
    .map(([at, id]) => ({ editor, use }) => {
      use('Select', at);
      const { level, selection } = editor;
      const { area, things } = selection.value;
      if (area) editor.edit('Id', withCellsEdited(level, area, { id: MIXED }, { id }));
      else if (!['player', 'starts'].includes(things[0]?.list))
        editor.edit('Id', withThingsEdited(level, things, { id: MIXED }, { id }));
    }),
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
  fc.constantFrom(yard(), NUMBERED, EVERYTHING, WORKS),
  fc.array(action, { minLength: 8, maxLength: 25 }),
);

/** The ids and places that the level's text refers to and that are not on its map. */
function deadLinks(level) {
  const rows = [level, ...(level.storeys ?? [])].flatMap(({ map }, storey) =>
    map.flatMap((row) => Array.from(row).filter((key) => !storey || (key !== ' ' && key !== null))),
  );
  const text = JSON.stringify({ ...level, legend: [...new Set(rows)].map((key) => level.legend[key]) });
  const all = (pattern) => Array.from(text.matchAll(pattern), ([, found]) => JSON.parse(found));
  const { width, height } = mapSize(level.map);
  return [
    ...all(/"(?:targets?|attach)":("[^"]*"|\[[^\]]*\])/g)
      .flat()
      .filter((id) => !all(/"id":("[^"]*")/g).includes(id)),
    ...all(/({"do":"teleport"[^}]*})/g).filter(({ x, y }) => x < 0 || y < 0 || x > width || y > height),
  ];
}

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

test('any edits leave every name and link sound, and undo and redo pass through every state to the letter', () => {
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
        expect(deadLinks(parseLevel(editor.level))).toEqual([]);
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
    { seed: 2, numRuns: 250 },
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
