// The tools that add things.
import {
  DoorOpen,
  Fence,
  Image,
  Lightbulb,
  SquareDashed,
  SquareTerminal,
  ToggleRight,
  TreeDeciduous,
} from 'lucide';
import { type Level, LIMITS, mapSize, type Place, type Side, type WallSpec } from 'tilecast';
import type { Editor } from '../editor';
import { shareAlong } from '../model/geometry';
import { heightOf, isBlock, resolvedAt } from '../model/meaning';
import { own, withFields } from '../model/records';
import { areaBetween, cellOf, clamp, contains, distance, type Edge, edgesBetween } from '../model/shapes';
import { fromBeyond, nearestEdge, placeOf, snap, within } from '../model/shapes';
import { storeyOf } from '../model/storeys';
import { scaleOf, textureSpec } from '../model/textures';
import { add, addWalls, cellRef, lastOf, type ListName, type Spec, update } from '../model/things';
import { buildCell, withDoor } from '../model/tiles';
import { heading } from './aim';
import { LINK } from './link';
import { candidatesAt, cellAt, type Spot, startingAt, type Tool } from './tool';

/** The angle of a beam that is dragged out of a light, in degrees. */
const BEAM = 60;
/** The height of the middle of a decal that was placed on the plan. */
const DECAL_HEIGHT = 0.55;

const textureOf = ({ level, supply }: Editor, name = ''): ReturnType<typeof textureSpec> =>
  textureSpec(own(level.textures, name) ?? own(supply.value, name) ?? {});

/** On a grid of quarter cells, or freely with Shift. */
export function pointAt(level: Level, { x, y, storey, shift, hit }: Spot): Place {
  const [fine, coarse] = [100, 4].map((parts) => ({ x: snap(x, parts), y: snap(y, parts), storey }));
  const isFine = shift || hit || (isBlock(level, coarse) && !isBlock(level, fine));
  return within(mapSize(level.map), isFine ? fine : coarse);
}

/** Adds a thing and selects it, so that its fields are at hand. */
function place(editor: Editor, list: ListName, spec: Spec, level = editor.level): void {
  editor.show(add(level, list, spec), spec);
  editor.select(lastOf(editor.history.shown.value, list));
}

export const THIN_WALL: Tool = {
  name: 'Thin wall',
  key: 't',
  icon: Fence,
  hint: 'Drag along the grid lines for a fence, window or railing. Shift-click a cell for a diagonal.',
  aim: 'edge',
  brush: 'thinWall',
  spans: true,
  press(editor, start) {
    const { thinWall } = editor.brushes.value;
    const [, height] = scaleOf(textureOf(editor, thinWall.texture));
    const look = { ...thinWall, ...(height < 1 && { height: thinWall.height ?? height }) };
    const cell = placeOf(cellOf(start));
    const side = start.x - cell.x < 0.5 === start.y - cell.y < 0.5 ? 'nw-se' : 'sw-ne';
    return startingAt(start, (spot) => {
      const edges = start.shift ? [{ ...cell, side }] : edgesBetween(mapSize(editor.level.map), start, spot);
      editor.show(
        addWalls(
          editor.level,
          edges.map((edge) => ({ ...edge, ...look }) as WallSpec),
        ),
        look,
      );
    });
  },
};

export const DOOR: Tool = {
  name: 'Door',
  key: '1',
  icon: DoorOpen,
  hint: 'Click a wall to put a door in it, or a thin wall to make it a gate.',
  aim: 'cell',
  brush: 'door',
  press(editor, spot) {
    const { level } = editor;
    const { door } = editor.brushes.value;
    const gate = candidatesAt(editor, spot).find(({ list }) => list === 'walls');
    const { texture, axis: _axis, ...motion } = door;
    const cell = cellAt(spot);
    if (gate) editor.show(update(level, gate, { door: motion, texture }), door);
    else editor.show(buildCell(level, cell, withDoor(level, cell, door)), door);
    editor.select(gate ?? cellRef(cell));
  },
};

export const SPRITE: Tool = {
  name: 'Sprite',
  key: '2',
  icon: TreeDeciduous,
  hint: 'Click to place it; a glowing one brings its own light. Shift places it off the grid.',
  aim: 'point',
  brush: 'sprite',
  press(editor, start) {
    const { sprite, lamp } = editor.brushes.value;
    const texture = textureOf(editor, sprite.texture);
    const [, height] = scaleOf(texture);
    return startingAt(start, (spot) => {
      const point = pointAt(editor.level, spot);
      const light = { ...point, z: snap((sprite.z ?? 0) + height * 0.8, 10), ...lamp };
      const level = texture.glow ? add(editor.level, 'lights', light) : editor.level;
      place(editor, 'sprites', { ...point, texture: sprite.texture, ...sprite }, level);
    });
  },
};

export const LIGHT: Tool = {
  name: 'Light',
  key: '3',
  icon: Lightbulb,
  hint: 'Click to place a light, or drag to aim a beam. It shows best when the level’s ambient light is low.',
  aim: 'point',
  brush: 'lamp',
  spans: true,
  press(editor, start) {
    const { lamp } = editor.brushes.value;
    const point = pointAt(editor.level, start);
    return startingAt(start, (spot) => {
      const angle = heading(start, spot, spot.shift ? 1 : 5);
      // Light fades to nothing at its radius, so that must reach past what the beam is aimed at.
      const radius = clamp(snap(distance(start, spot) * 2, 4), 1, LIMITS.lightRadius);
      const beam = angle !== undefined && { cone: lamp.cone ?? BEAM, angle, radius };
      place(editor, 'lights', { ...point, ...lamp, ...beam });
    });
  },
};

/**
 * The nearest edge that has something to hang a decal on, named by the cell that the decal faces into. In the
 * middle of a block, a face that is out of doors comes first.
 */
export function hangingEdge(level: Level, spot: Place): Edge | undefined {
  const isOpen = (cell: Place): boolean => contains(mapSize(level.map), cell) && !isBlock(level, cell);
  const hasThinWall = (edge: Edge): boolean =>
    !!level.walls?.some(
      (wall) =>
        wall.x === edge.x &&
        wall.y === edge.y &&
        wall.side === edge.side &&
        storeyOf(wall) === storeyOf(edge),
    );
  const bears = (edge: Edge): boolean =>
    isBlock(level, edge)
      ? isOpen(fromBeyond(edge))
      : isBlock(level, fromBeyond(edge)) || [edge, fromBeyond(edge)].some(hasThinWall);
  const isOutside = (edge: Edge): boolean =>
    bears(edge) && resolvedAt(level, fromBeyond(edge))?.ceiling === undefined;
  const isInMiddle = isBlock(level, spot) && [spot.x, spot.y].every((at) => Math.abs((at % 1) - 0.5) < 0.35);
  const outer = nearestEdge(spot, isOutside);
  const edge = isInMiddle && isOutside(outer) ? outer : nearestEdge(spot, bears);
  return !bears(edge) ? undefined : isBlock(level, edge) ? fromBeyond(edge) : edge;
}

/** Hangs a decal at its texture's true size. Returns whether there was a wall for it. */
function hang(editor: Editor, spot: Spot, look: Partial<Spec>): boolean {
  const { level } = editor;
  const isUpright = spot.hit && spot.hit.face !== 'top' && spot.hit.face !== 'bottom';
  const edge = isUpright ? nearestEdge(spot) : hangingEdge(level, spot);
  if (!edge) {
    editor.say('Click on a wall, or just in front of one.');
    return false;
  }
  const [across, up] = scaleOf(textureOf(editor, look.texture));
  const { width = across, height = up } = look;
  const middle = isUpright ? spot.hit!.z - heightOf(level, spot, 'floor') : DECAL_HEIGHT;
  const offset =
    isUpright && width <= 1
      ? clamp(snap(shareAlong(edge, edge.side as Side, spot) - width / 2, 20), 0, snap(1 - width))
      : undefined;
  const z = look.z ?? (height === 1 ? 0 : Math.max(snap(middle - height / 2, 20), 0));
  const unlessUsual = (value: number, usual: number): number | undefined =>
    value === usual ? undefined : value;
  const patch = { width: unlessUsual(width, 1), height: unlessUsual(height, 1), z: unlessUsual(z, 0) };
  place(
    editor,
    'decals',
    withFields<Spec>({ ...edge, ...look }, { ...patch, offset: offset ?? look.offset }),
  );
  return true;
}

export const SWITCH: Tool = {
  name: 'Switch',
  key: '4',
  icon: ToggleRight,
  hint: 'Click a wall to put a switch on it. Then click what it works.',
  aim: 'edge',
  brush: 'switch',
  press(editor, spot) {
    if (hang(editor, spot, editor.brushes.value.switch)) editor.choose(LINK);
  },
};

export const DECAL: Tool = {
  name: 'Decal',
  key: '5',
  icon: Image,
  hint: 'Click a wall to hang a poster or sign on it. In the view it goes just where you click.',
  aim: 'edge',
  brush: 'decal',
  press: (editor, spot) => void hang(editor, spot, editor.brushes.value.decal),
};

export const TERMINAL: Tool = {
  name: 'Terminal',
  key: '6',
  icon: SquareTerminal,
  hint: 'Click a wall to put a computer on it.',
  aim: 'edge',
  brush: 'terminal',
  press: (editor, spot) => void hang(editor, spot, editor.brushes.value.terminal),
};

export const TRIGGER: Tool = {
  name: 'Trigger',
  key: '7',
  icon: SquareDashed,
  hint: 'Drag over an area that notices the player. Then link it, or give it actions.',
  aim: 'cell',
  spans: true,
  press: (editor, start) => startingAt(start, (spot) => place(editor, 'triggers', areaBetween(start, spot))),
};
