// The tools that point at the level, and those that place its viewpoints.
import { MousePointer2, PersonStanding, Video } from 'lucide';
import { mapSize } from 'tilecast';
import type { Editor } from '../editor';
import { NOTHING } from '../model/clip';
import { withFields } from '../model/records';
import { areaBetween, contains, distance, snap, within } from '../model/shapes';
import { add, isSameThing, lastOf, PLAYER, type ThingRef } from '../model/things';
import { dragHandle, heading } from './aim';
import { pointAt } from './place';
import { candidatesAt, type Gesture, type Spot, startingAt, type Tool } from './tool';

/** A hand that moves less than this many cells means a click. */
const SLACK = 0.15;

/** Drags the selection. If it is let go where it was taken, that is a `click`. */
function carry(editor: Editor, start: Spot, click?: () => void): Gesture {
  const grip = editor.mover.grab();
  let hasMoved = false;
  const drag: Gesture = (spot) => {
    if (!(hasMoved ||= distance(start, spot) > SLACK)) return;
    const parts = spot.shift ? 100 : 4;
    grip.show({ x: snap(spot.x - start.x, parts), y: snap(spot.y - start.y, parts) });
  };
  drag.end = () => (hasMoved ? grip.end() : click?.());
  return drag;
}

function carryCamera({ camera }: Editor): Gesture {
  return ({ x, y }) => (camera.value = { ...camera.value, x, y });
}

function marquee(editor: Editor, start: Spot): Gesture {
  const size = mapSize(editor.level.map);
  return (spot) => {
    if (distance(start, spot) < SLACK) return;
    const area = areaBetween(within(size, start), within(size, spot));
    editor.selectArea(spot.shift ? { ...area, storeys: 1 } : area);
  };
}

export const SELECT: Tool = {
  name: 'Select',
  key: 'v',
  icon: MousePointer2,
  hint: 'Click anything, on the plan or in the view, to edit it. Drag over an area to select it; drag a selection to move it.',
  aim: 'point',
  spans: true,
  keepsSelection: true,
  worksOffMap: true,
  press(editor, spot) {
    const { area, things } = editor.selection.value;
    const aiming = dragHandle(editor, spot);
    if (aiming) return aiming;
    if (area && !spot.hit && contains(area, spot) && area.width * area.height > 1) return carry(editor, spot);
    const candidates = candidatesAt(editor, spot);
    const [ref] = candidates;
    if (ref.list === 'map') {
      if (!spot.hit && distance(spot, editor.camera.value) < SLACK * 2) return carryCamera(editor);
      const isSelected = area && !spot.hit && contains(area, spot);
      if (contains(mapSize(editor.level.map), ref)) editor.select(ref, spot.hit);
      else editor.selection.value = NOTHING;
      return isSelected ? carry(editor, spot) : marquee(editor, spot);
    }
    const isSelected = (other: ThingRef): boolean =>
      !area && things.some((thing) => isSameThing(thing, other));
    const under = candidates.filter((other) => other.list !== 'map');
    if (spot.shift) {
      const others = (area ? [] : things).filter((thing) => !isSameThing(thing, ref));
      editor.selection.value = { things: isSelected(ref) ? others : [...others, ref] };
    } else if (!under.some(isSelected)) {
      editor.select(ref);
    } else {
      // Things that lie on one another are selected in turn.
      return carry(editor, spot, () =>
        editor.select(under[(under.findIndex(isSelected) + 1) % under.length]),
      );
    }
    return carry(editor, spot);
  },
};

export const START: Tool = {
  name: 'Start',
  key: '8',
  icon: PersonStanding,
  hint: 'Click where the player starts, and drag the way they face. With Shift, add a named start for other levels to lead to.',
  aim: 'point',
  spans: true,
  press(editor, start) {
    const { level } = editor;
    const point = pointAt(level, { ...start, shift: false });
    return startingAt(start, (spot) => {
      const angle = heading(point, spot, 5) ?? level.player?.angle ?? 0;
      const player = withFields({ ...level.player, ...point, angle }, { storey: point.storey });
      editor.show(start.shift ? add(level, 'starts', { ...point, angle }) : { ...level, player });
      editor.select(start.shift ? lastOf(editor.history.shown.value, 'starts') : PLAYER);
    });
  },
};

export const CAMERA: Tool = {
  name: 'Camera',
  key: 'c',
  icon: Video,
  hint: 'Click to drop the camera, and drag the way it looks. W, A, S and D move it with any tool.',
  aim: 'point',
  spans: true,
  keepsSelection: true,
  worksOffMap: true,
  press: ({ camera }, start) =>
    startingAt(start, (spot) => {
      const angle = heading(start, spot, 1) ?? camera.value.angle;
      camera.value = { x: start.x, y: start.y, storey: start.storey, angle, pitch: 0, lift: 0 };
    }),
};
