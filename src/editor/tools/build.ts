// The tools that build upward.
import { ArrowUpDown, ChartNoAxesColumnIncreasing, MoveVertical, Triangle, TriangleRight } from 'lucide';
import { type Level, mapSize, type Place, type Tile } from 'tilecast';
import type { Editor } from '../editor';
import { type Built, withClimb, withLift, withRoof } from '../model/climbs';
import { doorwaysOf } from '../model/doorways';
import { tileAt } from '../model/grid';
import { likeCells, paint } from '../model/paint';
import { pick } from '../model/records';
import { type Area, areaBetween, cellOf, holds, snap, within } from '../model/shapes';
import { changedTile, filledTile, heightField } from '../model/tiles';
import { cellAt, type Gesture, type Spot, startingAt, type Tool } from './tool';

const ROOF_PITCH = 0.5;
/** A drag changes a height by one step for each so many pixels. */
const HEIGHT_STEP = 0.125;
const PIXELS_A_STEP = 10;

/** Builds between where the drag began and where it is, and says what came of it. */
function building(
  editor: Editor,
  start: Spot,
  look: Tile,
  make: (from: Place, to: Place, spot: Spot) => Built,
): Gesture {
  const from = cellAt(start);
  return startingAt(start, (spot) => {
    const { x, y } = cellAt(spot);
    const { level, report } = make(from, { ...from, ...within(mapSize(editor.level.map), { x, y }) }, spot);
    editor.show(level, look);
    editor.say(report);
  });
}

const climbing = (kind: 'stairs' | 'ramp'): Pick<Tool, 'aim' | 'brush' | 'spans' | 'press'> => ({
  aim: 'cell',
  brush: 'steps',
  spans: true,
  press(editor, start) {
    const { steps } = editor.brushes.value;
    return building(editor, start, steps, (from, to) => withClimb(editor.level, from, to, steps, kind));
  },
});

export const STAIRS: Tool = {
  name: 'Stairs',
  key: 'u',
  icon: ChartNoAxesColumnIncreasing,
  hint: 'Drag from the first step to the last. They meet the floor beyond, or else climb to the storey above.',
  ...climbing('stairs'),
};

export const RAMP: Tool = {
  name: 'Ramp',
  key: 'm',
  icon: TriangleRight,
  hint: 'Drag from its foot to its head. It meets the floor beyond, or else climbs to the storey above.',
  ...climbing('ramp'),
};

export const LIFT: Tool = {
  name: 'Lift',
  key: 'j',
  icon: ArrowUpDown,
  hint: 'Drag over its floor. It rises to the highest floor beside it, or else to the storey above.',
  aim: 'cell',
  brush: 'lift',
  spans: true,
  press(editor, start) {
    const { lift } = editor.brushes.value;
    return building(editor, start, lift, (from, to) => withLift(editor.level, areaBetween(from, to), lift));
  },
};

export const ROOF: Tool = {
  name: 'Roof',
  key: 'f',
  icon: Triangle,
  hint: 'Drag over a building from corner to corner. Hold Shift for a flat roof that can be walked on.',
  aim: 'cell',
  brush: 'roof',
  spans: true,
  press(editor, start) {
    const { roof } = editor.brushes.value;
    return building(editor, start, roof, (from, to, { shift }) =>
      withRoof(editor.level, areaBetween(from, to), roof, shift ? 0 : ROOF_PITCH),
    );
  },
};

type Height = 'floorHeight' | 'ceilingHeight' | 'height';

const NAMES: Record<Height, string> = { floorHeight: 'Floor', ceilingHeight: 'Ceiling', height: 'Block' };

/** A block keeps some height, and a ceiling stays above its floor. */
function raised(tile: Tile, name: Height, by: number): Tile {
  const isBlock = tile.wall !== undefined;
  const hasIt = { floorHeight: true, ceilingHeight: tile.ceiling !== undefined, height: isBlock }[name];
  if (!hasIt) return tile;
  const now = filledTile(tile);
  const least = { floorHeight: -Infinity, ceilingHeight: now.floorHeight + HEIGHT_STEP, height: HEIGHT_STEP }[
    name
  ];
  return changedTile(tile, heightField(name, Math.max(now[name] + by, least)));
}

function cellsToRaise(editor: Editor, level: Level, start: Spot, name: Height): Area[] {
  const cell = cellAt(start);
  const { area } = editor.selection.value;
  if (start.shift) return [cellOf(cell)];
  const fields = { floorHeight: 'floor', ceilingHeight: 'ceiling', height: 'wall' } as const;
  const cells =
    area && holds({ ...area, storeys: 1 }, cell)
      ? [area]
      : likeCells(level, cell, (tile) => [pick(tile, ['wall', fields[name], name]), !tile.door, !tile.lift]);
  return name === 'floorHeight' ? [...cells, ...doorwaysOf(level, cells)] : cells;
}

export const HEIGHT: Tool = {
  name: 'Height',
  key: 'h',
  icon: MoveVertical,
  hint: 'Drag a floor, a ceiling or a block up or down. All the like cells move, or the selection; with Shift, one cell.',
  aim: 'cell',
  layers: ['floor', 'ceiling'],
  spans: true,
  dragsInView: true,
  keepsSelection: true,
  press(editor, start) {
    const { level } = editor;
    const cell = cellAt(start);
    const tile = tileAt(level, cell);
    if (!tile || (start.hit && start.hit.ref.list !== 'map')) return;
    const isCeiling = start.hit ? start.hit.surface === 'ceiling' : editor.layer.value === 'ceiling';
    const name = isCeiling ? 'ceilingHeight' : tile.wall === undefined ? 'floorHeight' : 'height';
    const cells = cellsToRaise(editor, level, start, name);
    editor.say('Drag up or down.');
    return ({ screenY = 0 }) => {
      const by = Math.round(((start.screenY ?? 0) - screenY) / PIXELS_A_STEP) * HEIGHT_STEP;
      editor.show(by ? paint(level, cells, (other) => raised(other, name, by)) : level);
      editor.say(`${NAMES[name]} height: ${snap(filledTile(raised(tile, name, by))[name])}`);
    };
  },
};
