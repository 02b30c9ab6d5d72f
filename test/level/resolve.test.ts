import {
  colorBytes,
  formatLevel,
  forEachReference,
  isColor,
  type Level,
  parseLevel,
  resolve,
  stackAt,
} from 'tilecast';
import { expect, test } from 'vitest';

const town = (fields: Partial<Level> = {}): Level =>
  parseLevel({
    legend: {
      '.': { floor: 'gray' },
      '#': { wall: 'red', upper: 'blue', upperHeight: 2 },
      '=': { floor: 'tan', faces: { bottom: 'black' } },
      '/': { floor: 'tan', floorHeight: 0.5, slope: { toward: 'west', rise: 0.25 } },
      T: { wall: 'red', height: 0.4, ceiling: 'white' },
      B: { wall: 'red' },
      _: {},
    },
    map: ['..#T/.'],
    storeys: [{ map: ['=B  /_'] }, { map: [[null, '=', null, null, null, null]], z: 4, thickness: 0.5 }],
    ...fields,
  });

const spans = (level: Level, x: number) =>
  stackAt(resolve(level), { x, y: 0 })!.solids.map(({ kind, bottom, top }) => `${kind} ${bottom.z} ${top.z}`);

test.each([
  ['a floor on a storey is a slab', 0, ['floor -Infinity 0', 'floor 1 1.25']],
  ['a block on a storey starts below its foot', 1, ['floor -Infinity 0', 'block 1 2.25', 'floor 3.5 4']],
  ['an upper ends at upperHeight', 2, ['block -Infinity 1', 'upper 1 2']],
  ['furniture keeps its ceiling', 3, ['block -Infinity 0.4', 'ceiling 1 1']],
  ['a slope is highest along the edge that it names', 4, ['floor -Infinity 0.75', 'floor 1.75 2']],
  ['a tile with no floor or wall has no slab', 5, ['floor -Infinity 0']],
])('%s', (_, x, expected) => expect(spans(town(), x)).toEqual(expected));

test('a storey that overlaps what is below it is cut back', () => {
  const level = town({ cells: [{ x: 0, y: 0, wall: 'red', height: 1.1 }] });
  expect(spans(level, 0)).toEqual(['block -Infinity 1.1', 'floor 1.1 1.25']);
});

test('things stand on their storey, on slopes and on furniture', () => {
  const places = [{ x: 0.5, storey: 1 }, { x: 4.5 }, { x: 3.5 }, { x: 2.5, z: 0.2 }, { x: 2.5, storey: 2 }];
  const { things } = resolve(town({ sprites: places.map((at) => ({ ...at, y: 0.5, texture: 'red' })) }));
  expect(things.sprite.map(({ elevation }) => elevation)).toEqual([1.25, 0.625, 0.4, 0.2, 4]);
  expect(things.sprite[0]).toMatchObject({ opacity: 1, hidden: false });
});

test('things keep their keys when the list is reordered', () => {
  const sprites = [{ id: 'cat' }, { pickup: 'coin' }, {}].map((own) => ({
    x: 1,
    y: 0,
    texture: 'red',
    ...own,
  }));
  const keys = (list: typeof sprites) => resolve(town({ sprites: list })).things.sprite.map(({ key }) => key);
  expect(keys(sprites.toReversed()).toReversed()).toEqual(keys(sprites));
  expect(new Set(keys([...sprites, ...sprites])).size).toBe(6);
});

test('empty storeys add no kinds of cell', () => {
  const empty = Array.from({ length: 31 }, () => ({ map: ['      '] }));
  expect(resolve(town({ storeys: empty })).stacks.map(({ tiles }) => tiles.length)).toEqual([1, 1, 1, 1]);
  expect(() => town({ storeys: [...empty, empty[0]] })).toThrow(/33 storeys.*limit is 32/);
});

test('a storey of the wrong size, or one that is not there, is refused with its place', () => {
  expect(() => town({ storeys: [{ map: ['=='] }] })).toThrow(/storeys\[0\]\.map\[0\]: this row has 2 cells/);
  const onEnter = [{ do: 'teleport', x: 1, y: 0, storey: 3 } as const];
  expect(() => town({ triggers: [{ x: 0, y: 0, onEnter }] })).toThrow(
    /onEnter\[0\]\.storey: there is no storey 3/,
  );
});

test('a level with storeys is the same after it is written out', () => {
  expect(JSON.parse(formatLevel(town()))).toEqual(town());
});

test('references are found by the roles of their fields', () => {
  const found: string[] = [];
  const onUse = [
    { do: 'open', target: 'gate' },
    { do: 'teleport', x: 1, y: 2, angle: 90 },
  ];
  const wall = { x: 0, y: 0, side: 'east', texture: 'a', door: { key: 'k' }, onUse, data: { texture: 'b' } };
  forEachReference('wall', wall, (role, _, path) => found.push(`${role} ${path.join('.')}`));
  expect(found).toEqual([
    'place ',
    'side side',
    'texture texture',
    'item door.key',
    'target onUse.0.target',
    'place onUse.1',
    'angle onUse.1.angle',
  ]);
});

test.each([
  ['Tomato', [255, 99, 71, 255]],
  ['rgb(1, 2, 3)', [1, 2, 3, 255]],
  ['rgba(1,2,3,.5)', [1, 2, 3, 128]],
  ['RGB(100% 0% 50% / 20%)', [255, 0, 128, 51]],
  ['#1234', [17, 34, 51, 68]],
])('%s is a colour', (color, bytes) => expect([isColor(color), colorBytes(color)]).toEqual([true, bytes]));

test.each(['rgb(1, 2)', 'rgb(1, 2, x)', 'constructor', 'red.png'])('%s is no colour', (text) => {
  expect(isColor(text)).toBe(false);
});
