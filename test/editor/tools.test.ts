import { checkLevel, formatLevel, parseLevel } from 'tilecast';
import { describe, expect, test } from 'vitest';
import { LEVEL, optionsOf } from '../../src/editor/model/declarations';
import { startOf } from '../../src/editor/form/hints';
import { slicesOf } from '../../src/editor/model/slices';
import { tileAt } from '../../src/editor/model/grid';
import { MapWriter, paint } from '../../src/editor/model/paint';
import { linksIn } from '../../src/editor/model/links';
import { editable } from '../../src/editor/model/read';
import { resize } from '../../src/editor/model/resize';
import { renameTexture } from '../../src/editor/model/textures';
import { tidy } from '../../src/editor/model/tidy';
import { namesOn, SHELVES, take } from '../../src/editor/tools/shelves';
import { ART, editing, EVERYTHING, running, toolNamed, yard } from './support';

/** `#` for a block, `D` for a door, `,` indoors and `.` outdoors. */
function picture(level) {
  const mark = ({ wall, door, ceiling }) => (wall ? '#' : door ? 'D' : ceiling ? ',' : '.');
  return level.map.map((row, y) => Array.from(row, (_, x) => mark(tileAt(level, { x, y }))).join(''));
}

describe('drawing', () => {
  test('a room has walls round a floor and a ceiling, and a door goes in its wall', () => {
    const { editor, use } = editing(yard(8, 6));
    use('Room', [6.5, 3.5], [3.5, 0.5]);
    use('Door', [3.5, 2.5]);
    expect(picture(editor.level)).toEqual([
      '########',
      '#..#,,##',
      '#..D,,##',
      '#..#####',
      '#......#',
      '########',
    ]);
    expect(tileAt(editor.level, { x: 3, y: 2 })).toMatchObject({
      floor: 'planks',
      ceiling: 'ceiling',
      upper: 'tower-b',
    });
  });

  test('a slanting line has no gap for a fill to leak through', () => {
    const { editor, use } = editing(yard(7, 6));
    use('Line', [1.5, 4.5], [4.5, 1.5]);
    editor.layer.value = 'ceiling';
    use('Fill', [1.5, 1.5]);
    expect(picture(editor.level)).toEqual(['#######', '#,,##.#', '#,##..#', '###...#', '##....#', '#######']);
  });

  test('a rectangle is filled, or with Shift an outline, and the eraser opens it', () => {
    const { editor, use } = editing(yard(9, 7));
    use('Rectangle', [2, 2], [4, 4, true]);
    use('Rectangle', [6, 2], [7, 3]);
    use('Eraser', [3.5, 4.5]);
    expect(picture(editor.level).slice(2, 5)).toEqual(['#.###.###', '#.#.#.###', '#.#.#...#']);
  });

  test('a fence follows the grid line, and drawing over it from the other side replaces it', () => {
    const { editor, use } = editing();
    use('Thin wall', [2, 3.05], [5, 3.2]);
    expect(editor.level.walls).toEqual([2, 3, 4].map((x) => ({ x, y: 3, side: 'north', texture: 'fence' })));
    take(
      editor,
      SHELVES.find(({ name }) => name === 'Fences')!,
      'railing',
    );
    use('Thin wall', [4.5, 2.9]);
    expect(editor.level.walls!.slice(2)).toEqual([
      { x: 4, y: 2, side: 'south', texture: 'railing', height: 0.5 },
    ]);
  });

  test('the eyedropper takes up what it is put to', () => {
    const { editor, use } = editing();
    use('Eyedropper', [0.5, 4.5]);
    expect(editor.tool.value.name).toBe('Brush');
    use('Brush', [4.5, 4.5]);
    expect(tileAt(editor.level, { x: 4, y: 4 })!.wall).toBe('#a00');
  });

  test('in the view the brush paints the one face that was clicked', () => {
    const { editor } = editing();
    const cell = { x: 0, y: 3 };
    editor.press(
      {
        x: 1.05,
        y: 3.5,
        hit: { ref: { list: 'map', ...cell }, cell, surface: 'block', face: 'east', z: 0.5 },
      },
      toolNamed('Brush'),
    );
    editor.release();
    expect(tileAt(editor.level, cell)).toEqual({ wall: '#a00', faces: { east: 'brick' } });
  });

  test('painting a cell keeps the rest of its override', () => {
    const level = paint(EVERYTHING, [{ x: 2, y: 2, width: 1, height: 1 }], (tile) => ({
      ...tile,
      floor: '#00f',
    }));
    expect(level.cells![0]).toEqual({ x: 2, y: 2, id: 'spot', data: 1 });
    expect(tileAt(level, { x: 2, y: 2 })).toMatchObject({ floor: '#00f', id: 'spot' });
  });

  test('a map of text rows stays one with thousands of kinds of tile', () => {
    const writer = new MapWriter(yard(50, 50));
    for (let at = 0; at < 1200; at++)
      writer.fill(Math.floor(at / 50), at % 50, (at % 50) + 1, writer.keyFor({ floorHeight: at + 1 }));
    const level = writer.finish();
    expect(parseLevel(level).map.every((row) => typeof row === 'string')).toBe(true);
    expect(tileAt(level, { x: 49, y: 23 })).toEqual({ floorHeight: 1200 });
  });
});

describe('links', () => {
  function wired() {
    const user = editing({ ...yard(), ambient: 0.5 });
    user.use('Room', [5, 2], [9, 6]);
    user.use('Door', [5.5, 4.5]);
    user.use('Sprite', [3.5, 7.5]);
    user.use('Switch', [4.9, 3.5]);
    user.use('Link', [5.5, 4.5]);
    user.use('Link', [3.5, 7.5]);
    return user;
  }

  test('a switch that is linked by clicks opens its door and lights its lamp', async () => {
    const { level } = wired().editor;
    expect(await checkLevel(level)).toEqual({ errors: [], warnings: [] });
    expect(linksIn(level).map(({ to }) => [to.x, to.y])).toEqual([
      [5.5, 4.5],
      [3.5, 7.5],
    ]);
    const engine = await running(level);
    Object.assign(engine.camera, { x: 4.2, y: 3.5, angle: 0 });
    expect(engine.use()).toBe(true);
    for (let step = 0; step < 90; step++) engine.update(1 / 60);
    expect(engine.cells.at(5, 4).door!.openness).toBe(1);
    expect([level.lights![0].on, [...engine.lights][0].spec.on]).toEqual([false, true]);
  });

  test('a second click unlinks', () => {
    const { editor, use } = wired();
    use('Link', [5.5, 4.5]);
    expect(editor.level.decals![0].switch!.targets).toEqual(['light']);
  });
});

describe('selections', () => {
  test('an area moves with what stands in it, and leaves ground behind', () => {
    const { editor, use } = editing(yard(9, 5));
    use('Brush', [2.5, 2.5]);
    use('Light', [3.5, 2.5]);
    use('Select', [2.5, 1.5], [3.5, 2.5]);
    use('Select', [2.5, 1.5], [5.4, 2.6]);
    expect(picture(editor.level).slice(2, 4)).toEqual(['#.......#', '#....#..#']);
    expect(editor.level.lights).toMatchObject([{ x: 6.5, y: 3.5 }]);
  });

  test('a copy can be pasted into another level, and brings its textures', () => {
    const { editor, use, click } = editing(EVERYTHING);
    use('Select', [0.2, 0.2], [4.5, 2.5]);
    editor.mover.copy();
    editor.replace('New', yard());
    editor.mover.paste();
    click(7.5, 6.5);
    expect(tileAt(parseLevel(editor.level), { x: 7, y: 7 })).toEqual(tileAt(EVERYTHING, { x: 2, y: 2 }));
    expect(editor.level.decals).toEqual([{ ...EVERYTHING.decals![0], x: 6, y: 6 }]);
  });

  test('a lamp is moved and deleted with its light', () => {
    const { editor, use } = editing();
    use('Sprite', [3.5, 3.5]);
    use('Select', [3.5, 3.5], [5, 4]);
    expect([editor.level.sprites, editor.level.lights]).toMatchObject([[{ x: 5, y: 4 }], [{ x: 5, y: 4 }]]);
    editor.delete();
    expect(editor.level.sprites ?? editor.level.lights).toBeUndefined();
  });
});

test('growing the map to the north-west moves everything with it, paths and teleports included', () => {
  const level = parseLevel(resize(EVERYTHING, { x: -2, y: -1, width: 10, height: 6 }));
  expect(level.player).toMatchObject({ x: 3.5, y: 2.5 });
  expect(level.lights![0].path).toEqual([{ x: 5.5, y: 3.5 }]);
  expect(level.legend.P.onUse).toMatchObject([{ x: 3.5, y: 3.5 }]);
  expect(tileAt(level, { x: 4, y: 3 })!.id).toBe('spot');
});

test('a texture is renamed wherever it is used', () => {
  const text = formatLevel(renameTexture(EVERYTHING, 'plain', 'other'));
  expect(text).toBe(formatLevel(EVERYTHING).replaceAll('"plain"', '"other"'));
});

test('tiles and stock art that were painted over are not saved', () => {
  const { editor, use } = editing();
  use('Brush', [3, 3]);
  use('Eraser', [3.5, 3.5]);
  expect(tidy(editor.level, yard(), ART)).toEqual({ ...yard(), textures: {} });
});

test('a level with errors opens to be mended, unless it has no sound map', () => {
  const faulty = { ...yard(), sky: 'nowhere', ambiant: 1 };
  expect(editable(faulty, 'a.json')).toEqual(faulty);
  expect(() => editable({ ...yard(), map: ['##', '#'] }, 'a.json')).toThrow(
    'a.json: map[1]: this row has 1 cells',
  );
  expect(() => editable({ ...yard(), version: 2 }, 'a.json')).toThrow('Upgrade');
});

test('every stock texture is on one shelf', () => {
  expect(SHELVES.flatMap((shelf) => namesOn(shelf, ART))).toEqual(Object.keys(ART));
});

test('every field of the format starts as a value that its schema allows', () => {
  const starts = (schema, owner, name) =>
    (optionsOf(schema) ?? [schema]).flatMap((option) => [
      [option, startOf(option, owner, name), name],
      ...Object.entries(option.properties ?? {}).flatMap(([field, inner]) => starts(inner, name, field)),
      ...[option.items ?? [], option.additionalProperties || []]
        .flat()
        .flatMap((inner) => starts(inner, owner, name)),
    ]);
  const { map: _map, version: _version, ...fields } = LEVEL.properties!;
  const all = Object.entries(fields).flatMap(([name, schema]) => starts(schema, 'level', name));
  const faults = all.filter(
    ([{ minimum, maximum, pattern, minLength }, value]) =>
      value < minimum ||
      value > maximum ||
      (pattern && !new RegExp(pattern).test(value)) ||
      value.length < minLength,
  );
  expect(all.length).toBeGreaterThan(200);
  expect(faults.map(([, value, name]) => [name, value])).toEqual([]);
});

test('a sheet is sliced between its margin and its spacing', () => {
  const slices = slicesOf({ width: 36, height: 19 }, { width: 16, height: 16, margin: 1, spacing: 2 });
  expect(slices.map(({ x, y }) => [x, y])).toEqual([
    [1, 1],
    [19, 1],
  ]);
});
