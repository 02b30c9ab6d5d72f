// What the building tools make can be walked, ridden and seen, in the engine itself.
import { checkLevel } from 'tilecast';
import { describe, expect, test } from 'vitest';
import { tileAt } from '../../src/editor/model/grid';
import { withCellsEdited } from '../../src/editor/model/mixed';
import { editing, running, yard } from './support';

/** A house from 2, 2 to 10, 6, with the player inside it at the west end. */
function house() {
  const user = editing({ ...yard(14, 10), player: { x: 3.5, y: 4.5 } });
  user.use('Room', [2.5, 2.5], [10.5, 6.5]);
  user.use('Door', [3.5, 2.5]);
  return user;
}

function run(engine, seconds, input = {}) {
  for (let step = 0; step < seconds * 60; step++) engine.update(1 / 60, input);
  return { x: engine.camera.x, feet: engine.camera.z - 0.5 };
}

describe.each(['Stairs', 'Ramp'])('%s', (tool) => {
  test('drawn as the recipe says, lead the player to the room above', async () => {
    const { editor, use } = house();
    use(tool, [4.5, 4.5], [7.5, 4.5]);
    editor.goToStorey(1);
    use('Room', [2.5, 2.5], [10.5, 6.5]);
    use('Roof', [2.5, 2.5], [10.5, 6.5]);
    expect(run(await running(editor.level), 4, { forward: 1 })).toEqual({
      x: expect.closeTo(9.75, 1),
      feet: expect.closeTo(1.25),
    });
    expect(await checkLevel(editor.level)).toEqual({ errors: [], warnings: [] });
  });

  test('meet a platform, whichever end they are drawn from', async () => {
    for (const ends of [
      [4.5, 6.5],
      [6.5, 4.5],
    ]) {
      const { editor, use } = editing({ ...yard(14, 10), player: { x: 2.5, y: 4.5 } });
      use('Select', [7.5, 1.5], [12.5, 8.5]);
      use('Height', [8.5, 6.5], [8.5, 4.5]);
      use(tool, [ends[0], 4.5], [ends[1], 4.5]);
      expect(editor.level.storeys).toBeUndefined();
      expect(run(await running(editor.level), 3, { forward: 1 }).feet).toBeCloseTo(1);
    }
  });
});

test('stairs that are too short say how long they must be, and cut no hole', () => {
  const { editor, use } = house();
  use('Stairs', [4.5, 4.5], [5.5, 4.5]);
  expect([editor.notice.value!.text, editor.level.storeys]).toEqual([
    expect.stringContaining('4 cells'),
    undefined,
  ]);
});

test('a lift of several cells carries the player through the floor above', async () => {
  const { editor, use } = house();
  editor.edit('Add a storey', { ...editor.level, storeys: [{ map: Array(10).fill(' '.repeat(14)) }] });
  editor.goToStorey(1);
  use('Room', [2.5, 2.5], [10.5, 6.5]);
  editor.goToStorey(0);
  use('Lift', [3.5, 4.5], [4.5, 5.5]);
  const engine = await running(editor.level);
  engine.run({ do: 'on', target: 'lift' });
  run(engine, 2);
  expect(run(engine, 1.5, { forward: 1 })).toEqual({ x: expect.closeTo(7.8, 0), feet: expect.closeTo(1.25) });
});

test('a roof slopes up to its ridge from both sides, and ends the tower under it', async () => {
  const { editor, use } = house();
  use('Roof', [2.5, 2.5], [10.5, 6.5]);
  const engine = await running(editor.level);
  const heights = [2, 3, 4, 4.5, 6, 6.999].map((y) => engine.floorAt(2.5, y, 100));
  expect(heights).toEqual([1.3, 1.8, 2.3, 2.3, 1.8, 1.3].map((height) => expect.closeTo(height)));
});

test('raising a room’s floor keeps its head room, by dragging, in a form or with the brush', () => {
  const { editor, use } = house();
  const before = editor.level;
  const cell = { x: 5, y: 5, width: 1, height: 1 };
  const raised = { floorHeight: 0.5, ceilingHeight: 1.5 };
  expect(tileAt(withCellsEdited(before, cell, {}, { floorHeight: 0.5 }), cell)).toMatchObject(raised);
  use('Height', [3.5, 4.5], [3.5, 3.5]);
  expect([tileAt(editor.level, cell), tileAt(editor.level, { x: 1, y: 1 })]).toMatchObject([
    raised,
    yard().legend['.'],
  ]);
  editor.travel('undo');
  editor.layer.value = 'floor';
  editor.setBrush('floor', { floor: 'planks', floorHeight: 0.5 });
  use('Brush', [5.5, 5.5]);
  expect(tileAt(editor.level, cell)).toMatchObject(raised);
});

test.each(['all its like cells', 'a selection'])('a room raised as %s takes its door along', async (way) => {
  const { editor, use } = house();
  if (way === 'a selection') use('Select', [3.5, 3.5], [9.5, 5.5]);
  use('Height', [5.5, 4.5], [5.5, 3.5]);
  expect(tileAt(editor.level, { x: 3, y: 2 })).toMatchObject({ floorHeight: 0.5, ceilingHeight: 1.5 });
  const engine = await running(editor.level);
  engine.cells.at(3, 2).door!.open();
  engine.camera.angle = 270;
  run(engine, 3, { forward: 1 });
  expect(engine.camera.y).toBeLessThan(2);
});

test('a door stays where it is when the street, a ceiling or one cell moves', () => {
  const { editor, use } = house();
  const door = () => tileAt(editor.level, { x: 3, y: 2 });
  const before = door();
  use('Height', [3.5, 1.5], [3.5, 0.5]);
  use('Height', [3.5, 3.5, true], [3.5, 2.5, true]);
  editor.layer.value = 'ceiling';
  use('Height', [5.5, 4.5], [5.5, 3.5]);
  expect(
    [
      { x: 3, y: 1 },
      { x: 3, y: 3 },
      { x: 4, y: 3 },
    ].map((cell) => tileAt(editor.level, cell)),
  ).toMatchObject([{ floorHeight: 0.5 }, { floorHeight: 0.5 }, { ceilingHeight: 1.5 }]);
  expect(door()).toEqual(before);
});

test('a teleport takes two clicks, and may lead to another storey', async () => {
  const { editor, use, click } = house();
  use('Roof', [2.5, 2.5], [10.5, 6.5, true]);
  use('Teleport', [4.5, 4.5]);
  expect(editor.level.triggers).toBeUndefined();
  editor.goToStorey(1);
  click(8.5, 3.5);
  const engine = await running(editor.level);
  expect([run(engine, 0.4, { forward: 1 }).feet, engine.camera.y]).toEqual([
    expect.closeTo(1.25),
    expect.closeTo(3.5),
  ]);
});

test('a beam is aimed by a drag, and turned and widened by its handles', () => {
  const { editor, use } = editing();
  use('Light', [3, 3], [3, 7]);
  expect(editor.level.lights).toMatchObject([{ x: 3, y: 3, angle: 90, cone: 60, radius: 8 }]);
  use('Select', [3, 4.25], [6, 3]);
  use('Select', [4.62, 3.94], [6, 6]);
  expect(editor.level.lights).toMatchObject([{ x: 3, y: 3, angle: 0, cone: 90 }]);
});

test('a switch that is put on the middle of a wall faces out of doors', () => {
  const { editor, use } = house();
  use('Switch', [5.5, 6.3]);
  expect(editor.level.decals).toMatchObject([{ x: 5, y: 7, side: 'north' }]);
});
