// The tools that change cells.
import { Brush, Eraser, House, PaintBucket, Pipette, Slash, Square } from 'lucide';
import type { Level, Place, Tile } from 'tilecast';
import type { Editor } from '../editor';
import { withOpenings } from '../model/climbs';
import { NO_TILE, tileAt } from '../model/grid';
import { likeCells, paint } from '../model/paint';
import { pick, withFields } from '../model/records';
import { rewritten } from '../model/references';
import { type Area, areaBetween, grown, line, outline } from '../model/shapes';
import { storeyOf } from '../model/storeys';
import { partOf, type Ref, remove, specOf, type ThingRef, withTheirLights } from '../model/things';
import { build, opened } from '../model/tiles';
import { type BrushName, LAYER_FIELDS, painter, withHeadRoom } from './brushes';
import { DECAL, LIGHT, SPRITE, THIN_WALL } from './place';
import { paintSurface, textureOn } from './surfaces';
import { candidatesAt, cellAt, type Gesture, type Spot, startingAt, type Tool } from './tool';

function paintLayer(editor: Editor, level: Level, areas: Area[]): void {
  const layer = editor.layer.value;
  const brush = editor.brushes.value[layer];
  editor.show(build(level, areas, painter(layer, brush)), brush);
}

/** Hands on the cells that the pointer has crossed since it was last seen. */
function trail(start: Spot, visit: (cells: Area[], spot: Spot) => void): Gesture {
  let last: Place = cellAt(start);
  return startingAt(start, (spot) =>
    visit(line(spot.hit ? cellAt(spot) : last, (last = cellAt(spot))), spot),
  );
}

function textureInHand(editor: Editor): string | undefined {
  const layer = editor.layer.value;
  return layer === 'light' || layer === 'tile' ? undefined : editor.brushes.value[layer][layer];
}

export const BRUSH: Tool = {
  name: 'Brush',
  key: 'b',
  icon: Brush,
  hint: 'Drag on the plan to paint. In the view, click a surface to paint it; with Shift, its whole block.',
  aim: 'cell',
  brush: 'layer',
  dragsInView: true,
  press: (editor, start) =>
    trail(start, (cells, { hit, shift }) => {
      const level = editor.history.shown.value;
      const texture = textureInHand(editor);
      if (!hit || texture === undefined) return paintLayer(editor, level, cells);
      // A stroke keeps to the kind of surface that it began on.
      if (hit.surface !== start.hit?.surface) return;
      editor.show(paintSurface(level, hit.ref, texture, shift ? { surface: hit.surface } : hit), [texture]);
    }),
};

export const LINE: Tool = {
  name: 'Line',
  key: 'l',
  icon: Slash,
  hint: 'Drag from one end to the other.',
  aim: 'cell',
  brush: 'layer',
  spans: true,
  press: (editor, start) =>
    startingAt(start, (spot) => paintLayer(editor, editor.level, line(cellAt(start), cellAt(spot)))),
};

export const RECTANGLE: Tool = {
  name: 'Rectangle',
  key: 'r',
  icon: Square,
  hint: 'Drag from corner to corner. Hold Shift for the outline alone.',
  aim: 'cell',
  brush: 'layer',
  spans: true,
  press: (editor, start) =>
    startingAt(start, (spot) => {
      const area = areaBetween(cellAt(start), cellAt(spot));
      paintLayer(editor, editor.level, spot.shift ? outline(area) : [area]);
    }),
};

export const ROOM: Tool = {
  name: 'Room',
  key: 'o',
  icon: House,
  hint: 'Drag from corner to corner for walls, a floor and a ceiling. Then give it a door.',
  aim: 'cell',
  brush: 'room',
  spans: true,
  press(editor, start) {
    const { room } = editor.brushes.value;
    const bare = withFields(room, { wall: undefined, upper: undefined });
    const inside = room.ceilingHeight === undefined ? withHeadRoom(bare) : bare;
    const wall = withFields<Tile>({}, pick(room, ['wall', 'upper', 'floorHeight']));
    return startingAt(start, (spot) => {
      const area = areaBetween(cellAt(start), cellAt(spot));
      const floored = withOpenings(
        build(editor.level, [grown(area, -1)], () => inside),
        grown(area, -1),
      );
      // A room drawn against another keeps the doors in their shared wall.
      const walled = build(floored, outline(area), (tile) => (tile.door ? tile : room.wall ? wall : inside));
      editor.show(walled, room);
    });
  },
};

export const FILL: Tool = {
  name: 'Fill',
  key: 'g',
  icon: PaintBucket,
  hint: 'Click to paint all the like cells that join this one.',
  aim: 'cell',
  brush: 'layer',
  press(editor, spot) {
    const [{ level }, layer] = [editor, editor.layer.value];
    const look = (tile: Tile): unknown => (layer === 'tile' ? tile : [tile.wall, !tile.door, tile[layer]]);
    paintLayer(editor, level, likeCells(level, cellAt(spot), look));
  },
};

export const ERASER: Tool = {
  name: 'Eraser',
  key: 'e',
  icon: Eraser,
  hint: 'Click or drag to take away things, blocks, doors and a storey’s floors. Hold Shift to take away ceilings.',
  aim: 'cell',
  press(editor, start) {
    const takesThings = !start.shift && candidatesAt(editor, start)[0].list !== 'map';
    const takesCeilings = start.shift || start.hit?.surface === 'ceiling';
    // A stroke that starts on a block leaves the floors that it crosses.
    const first = cellAt(start);
    const takesFloors = storeyOf(first) > 0 && opened(editor.level, first) === tileAt(editor.level, first);
    return trail(start, (cells, spot) => {
      let level = editor.history.shown.value;
      if (takesThings) {
        const [ref] = candidatesAt(editor, spot);
        if (ref.list !== 'map' && ref.list !== 'player') level = remove(level, withTheirLights(level, [ref]));
      } else if (takesCeilings) {
        level = paint(level, cells, painter('ceiling', {}));
      } else {
        for (const cell of cells)
          level = paint(level, [cell], () => (takesFloors ? NO_TILE : opened(level, cell)));
      }
      editor.show(level);
    });
  },
};

const TOOLS_OF: Partial<Record<ThingRef['list'], Tool>> = {
  walls: THIN_WALL,
  decals: DECAL,
  sprites: SPRITE,
  lights: LIGHT,
};

/** A look without what ties it to its own place: its id, its links, its storey and its path. */
function withoutTies<Spec extends object>(list: Ref['list'], spec: Spec): Spec {
  const part = partOf(list);
  const unplaced = rewritten(part, spec, (role, value, path) =>
    role === 'place' && path.length > 0 ? undefined : value,
  );
  return rewritten(part, unplaced, (role, value) =>
    ['id', 'target', 'storey'].includes(role) ? undefined : value,
  );
}

export const EYEDROPPER: Tool = {
  name: 'Eyedropper',
  key: 'i',
  icon: Pipette,
  hint: 'Click anything to go on with more of it. With Shift, take the whole tile. Alt-click does this with any tool.',
  aim: 'point',
  press(editor, spot) {
    const [ref] = candidatesAt(editor, spot);
    const tool = ref.list === 'map' ? undefined : TOOLS_OF[ref.list];
    if (tool) {
      const spec = withoutTies(ref.list, specOf(editor.level, ref)!);
      editor.setBrush(
        tool.brush as BrushName,
        withFields(spec, { x: undefined, y: undefined, side: undefined }),
      );
      return editor.choose(tool);
    }
    const tile = withoutTies('map', tileAt(editor.level, cellAt(spot)) ?? NO_TILE);
    const seen = spot.hit?.surface;
    const plain = seen === 'ceiling' || seen === 'upper' ? seen : tile.wall === undefined ? 'floor' : 'wall';
    const layer = spot.shift || (tile.door && seen !== 'floor') ? 'tile' : plain;
    const brush = layer === 'tile' ? tile : withFields<Tile>({}, pick(tile, LAYER_FIELDS[layer]));
    const face = layer === 'wall' &&
      spot.hit && { wall: textureOn(editor.level, ref, spot.hit), faces: undefined };
    editor.setBrush(layer, withFields(brush, face || {}));
    editor.layer.value = layer;
    if (editor.tool.value.brush !== 'layer') editor.choose(BRUSH);
  },
};
