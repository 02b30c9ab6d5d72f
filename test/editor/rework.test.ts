// Moving, copying, turning, deleting and renaming keep a level whole.
import fc from 'fast-check';
import { checkLevel, formatLevel } from 'tilecast';
import { describe, expect, test } from 'vitest';
import { tileAt, tilesIn } from '../../src/editor/model/grid';
import { common, MIXED, withCellsEdited, withThingsEdited } from '../../src/editor/model/mixed';
import { resize } from '../../src/editor/model/resize';
import { renameTexture } from '../../src/editor/model/textures';
import { tidy } from '../../src/editor/model/tidy';
import { tilesetsOf } from '../../src/editor/model/tilesets';
import { TURNS } from '../../src/editor/model/transform';
import { ART, editing, running, WORKS, yard } from './support';

function withRoomSelected() {
  const user = editing(WORKS);
  user.use('Select', [1.5, 1.5], [5.5, 4.5]);
  return user;
}

/** Where a pose in the room ends up, worked out within the room's own box. */
function poseAfter(turns, corner, { x, y, angle }) {
  let [u, v, width, height] = [x - 1, y - 1, 5, 4];
  for (const turn of turns) {
    if (turn === 'clockwise') [u, v, width, height, angle] = [height - v, u, height, width, angle + 90];
    if (turn === 'anticlockwise') [u, v, width, height, angle] = [v, width - u, height, width, angle - 90];
    if (turn === 'flipEastWest') [u, angle] = [width - u, 180 - angle];
    if (turn === 'flipNorthSouth') [v, angle] = [height - v, -angle];
  }
  return { x: corner.x + u, y: corner.y + v, angle: (angle + 720) % 360 };
}

/** Looks round the room, throws its switch and steps on its trigger. `at` places a pose of the original. */
function play(engine, at, isMirrored = false) {
  const views = [20, 110, 200, 290].map((angle) => {
    const camera = { ...at({ x: 3.37, y: 3.21, angle }), z: 0.47, pitch: 0, fov: 100 };
    const pixels = new Uint32Array(engine.render({ camera }).pixels.slice().buffer);
    return Array.from(pixels, (pixel, index) => (isMirrored ? pixels[index + 47 - 2 * (index % 48)] : pixel));
  });
  const standAt = (pose) => {
    engine.player.set(at(pose));
    Object.assign(engine.camera, at(pose));
  };
  standAt({ x: 2.5, y: 5.6, angle: 270 });
  engine.use();
  for (let step = 0; step < 90; step++) engine.update(1 / 60);
  const door = at({ x: 3.5, y: 4.5, angle: 0 });
  const openness = engine.cells.at(door.x, door.y).door.openness;
  standAt({ x: 2.4, y: 3.5, angle: 0 });
  for (let step = 0; step < 3; step++) engine.update(1 / 60);
  return { views: views.flat(), openness, lit: [...engine.lights].filter(({ spec }) => spec.on).length };
}

test('a room that is moved or copied, turned and flipped, looks and plays as the original did', async () => {
  const engine = await running(WORKS, 48, 32);
  const original = play(engine, (pose) => pose);
  expect([original.openness, original.lit]).toEqual([1, 1]);
  const place = fc.integer({ min: 9, max: 10 });
  const turning = fc.array(fc.constantFrom(...Object.keys(TURNS)), { maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom('move', 'copy', 'cut'), turning, place, place, (verb, turns, x, y) => {
      const { editor, use, click } = withRoomSelected();
      if (verb === 'move') use('Select', [3.5, 3], [x + 0.5, y]);
      else {
        editor.mover[verb]();
        editor.mover.paste();
      }
      for (const turn of turns) editor.mover.turn('Turn', TURNS[turn]);
      if (verb !== 'move') click(x + 0.5, y + 0.4);
      const at = (pose) => poseAfter(turns, editor.selection.value.area, pose);
      engine.load(JSON.parse(formatLevel(editor.level)));
      const now = play(engine, at, turns.filter((turn) => turn.startsWith('flip')).length % 2 === 1);

      const differing = now.views.filter((pixel, index) => pixel !== original.views[index]);
      expect(differing.length / now.views.length).toBeLessThan(0.003);
      expect([now.openness, now.lit]).toEqual([1, 1]);
      const exit = at({ x: 4.4, y: 2.5, angle: 30 });
      expect([engine.camera.x, engine.camera.y, (engine.camera.angle + 360) % 360]).toEqual(
        [exit.x, exit.y, exit.angle].map((value) => expect.closeTo(value, 3)),
      );
      if (verb === 'copy') expect(engine.cells.at(3, 4).door!.openness).toBe(0);
    }),
    { seed: 5, numRuns: 60 },
  );
});

describe('a paste', () => {
  test('floats clear of the original, changes nothing until it is placed, and can be given up', () => {
    const { editor } = withRoomSelected();
    editor.mover.duplicate();
    expect([editor.level, editor.history.shown.value.map[1]]).toEqual([WORKS, '.##########...']);
    editor.cancel();
    expect(editor.history.shown.value).toBe(WORKS);
  });

  test('that is dragged on gives back what it covered', () => {
    const { editor, use, click } = withRoomSelected();
    editor.mover.duplicate();
    click(4.5, 4);
    use('Select', [4.5, 4], [10.5, 10]);
    expect(editor.level.map.slice(0, 6)).toEqual(WORKS.map.slice(0, 6));
    expect(editor.level.decals![0]).toEqual(WORKS.decals![0]);
  });

  test('after a cut keeps the links from outside', () => {
    const { editor, use, click } = editing(WORKS);
    use('Select', [3.5, 2.5]);
    editor.mover.cut();
    expect(editor.level.decals![0].switch!.targets).toEqual(['gate']);
    editor.mover.paste();
    click(8.5, 8.5);
    expect([editor.level.decals, editor.level.lights![0].id]).toEqual([WORKS.decals, 'lamp']);
  });

  test('into another level has no link to what stayed behind', () => {
    const { editor, use, click } = editing(WORKS);
    use('Select', [2.5, 5.1]);
    editor.mover.copy();
    editor.replace('New', yard());
    editor.mover.paste();
    click(2.5, 1.5);
    expect(editor.level.decals![0].switch).toEqual({});
  });
});

test('four turns leave the level as it was', () => {
  const { editor } = withRoomSelected();
  for (let turn = 0; turn < 4; turn++) editor.mover.turn('Turn', TURNS.clockwise);
  expect(formatLevel(editor.level)).toBe(formatLevel(WORKS));
});

test('a teleport from elsewhere follows the area that it leads to', () => {
  const { editor, use, click } = editing(WORKS);
  use('Teleport', [10.5, 1.5]);
  click(3.5, 3.5);
  use('Select', [1.5, 1.5], [5.5, 4.5]);
  editor.mover.nudge({ x: 0, y: 6 });
  expect(editor.level.triggers![1]).toEqual({ x: 10, y: 1, onEnter: [{ do: 'teleport', x: 3.5, y: 9.5 }] });
});

test('a named start turns with its room, and a copy of it gets another name', () => {
  const { editor, click } = withRoomSelected();
  editor.mover.duplicate();
  editor.mover.turn('Flip', TURNS.flipNorthSouth);
  click(8.5, 8);
  expect(editor.level.starts).toEqual({ ...WORKS.starts, 'inside-2': { x: 8.5, y: 7.5, angle: 270 } });
});

test('a switch on an outer wall stays on it against the edge of the map', () => {
  const { editor } = withRoomSelected();
  editor.mover.nudge({ x: 0, y: 20 });
  expect(editor.level.decals![0]).toMatchObject({ x: 2, y: 13, side: 'south' });
});

test('a building moves with its storeys', () => {
  const { editor, use } = editing(yard(14, 10));
  use('Room', [1.5, 2.5], [4.5, 4.5]);
  use('Roof', [1.5, 2.5], [4.5, 4.5]);
  const roof = editor.level.storeys![0].map[2] as string;
  use('Select', [1.5, 2.5], [4.5, 4.5]);
  editor.mover.nudge({ x: 5, y: 0 });
  expect(editor.level.storeys![0].map[2]).toBe(`     ${roof.slice(0, -5)}`);
});

describe('names', () => {
  const DOOR = { x: 3, y: 4, width: 1, height: 1 };

  test('painting over a linked door takes its links away, and says so', async () => {
    const { editor, use } = editing(WORKS);
    use('Brush', [3.5, 4.5]);
    expect(editor.level.decals![0].switch!.targets).toEqual(['lamp']);
    expect(editor.notice.value!.text).toContain('“gate”');
  });

  test('a door that a moving area covers has its links only while it is in the open', () => {
    const { editor, use } = editing(WORKS);
    use('Select', [3.5, 6.5], [5.5, 5.5]);
    const targetsAfter = (y) => (editor.mover.nudge({ x: 0, y }), editor.level.decals![0].switch!.targets);
    expect([-1, -1, 2].map(targetsAfter)).toEqual([['lamp'], ['lamp'], ['gate', 'lamp']]);
  });

  test('links follow a changed id, and locks a renamed pickup', () => {
    const renamed = withCellsEdited(WORKS, DOOR, { id: 'gate' }, { id: 'front' });
    expect(renamed.decals![0].switch!.targets).toEqual(['front', 'lamp']);
    const locked = { ...WORKS, sprites: [{ ...WORKS.sprites![0], pickup: 'a' }] };
    locked.legend = { ...WORKS.legend, D: { door: { texture: '#fff', key: 'a' } } };
    const edited = withThingsEdited(
      locked,
      [{ list: 'sprites', index: 0 }],
      { pickup: 'a' },
      { pickup: 'b' },
    );
    expect(edited.legend.D.door!.key).toBe('b');
  });

  test('the eyedropper takes no id and no link', () => {
    const { editor, use } = editing(WORKS);
    use('Eyedropper', [3.5, 2.5]);
    use('Eyedropper', [3.5, 4.5]);
    use('Eyedropper', [2.5, 5.1]);
    expect(JSON.stringify(editor.brushes.value)).not.toMatch(/"(id|targets|path)"/);
  });

  test('the brush follows a texture to its new name, and back on Undo', async () => {
    const { editor, use } = editing({ ...yard(), textures: { mine: '#123' } });
    editor.setBrush('wall', { wall: 'mine' });
    editor.edit('Rename', renameTexture(editor.level, 'mine', 'blue'));
    use('Brush', [4.5, 4.5]);
    expect(tileAt(editor.level, { x: 4, y: 4 })!.wall).toBe('blue');
    editor.travel('undo');
    editor.travel('undo');
    use('Brush', [4.5, 4.5]);
    expect((await checkLevel(tidy(editor.level, yard(), ART))).errors).toEqual([]);
  });
});

test('a mixed area shows as mixed, and takes the value of its first cell like any other', () => {
  const area = { x: 2, y: 2, width: 3, height: 1 };
  const shown = common(tilesIn(WORKS, area));
  expect([shown.floor, shown.ceiling]).toEqual([MIXED, '#222']);
  const level = withCellsEdited(WORKS, area, shown, { ...shown, floor: '#654' });
  expect(tileAt(level, { x: 4, y: 2 })).toEqual({ ...WORKS.legend['/'], floor: '#654' });
});

test('a start that is cut off comes to stand on a floor, and a teleport that is cut off goes', () => {
  const level = resize({ ...WORKS, player: { x: 9.5, y: 2.5 } }, { x: 0, y: 0, width: 4, height: 4 });
  expect([level.player, level.triggers![0].onEnter]).toEqual([{ x: 3.5, y: 2.5 }, undefined]);
});

test('a tileset has every tile of its sheet that is not blank, with its margin and spacing', () => {
  const sheet = { width: 30, height: 20, data: new Uint8Array(30 * 20 * 4).fill(255, 0, 30 * 10 * 4) };
  const tiles = tilesetsOf({ 'set/1': { src: 'a.png', rect: [11, 1, 8, 8] } }, { 'a.png': sheet });
  expect(Object.entries(tiles).map(([name, { rect }]) => [name, rect[0]])).toEqual([
    ['set/0', 1],
    ['set/1', 11],
    ['set/2', 21],
  ]);
});
