import type { IconNode } from 'lucide';
import type { Hit, Place } from 'tilecast';
import type { Editor } from '../editor';
import { thingsAt } from '../model/geometry';
import { cellOf, placeOf } from '../model/shapes';
import { cellRef, type Ref } from '../model/things';
import type { BrushName, Layer } from './brushes';

export type Surface = Pick<Hit, 'surface' | 'face'>;

/** A place that was pointed at, on the plan or in the view. */
export interface Spot extends Place {
  /** Whether Shift is held. */
  shift?: boolean;
  /** How near a thing must be to count as under the pointer, in cells. */
  reach?: number;
  /** How far down the screen the pointer is, in pixels. */
  screenY?: number;
  /** In the view: what is there. The spot itself is then just in front of it. */
  hit?: Surface & { ref: Ref; cell: Place; z: number };
}

/** Follows the pointer until it is let go. */
export interface Gesture {
  (spot: Spot): void;
  /** What the user has still to do, if letting go does not finish it. It then follows the pointer on. */
  awaits?: () => string | undefined;
  end?: () => void;
}

export interface Tool {
  name: string;
  /** Its shortcut. */
  key: string;
  icon: IconNode;
  hint: string;
  /** What the plan marks under the pointer. */
  aim: 'cell' | 'edge' | 'point';
  /** Its settings; `layer` means those of the layer being painted. */
  brush?: BrushName | 'layer';
  /** The layers to choose among, when they are not all of them. */
  layers?: Layer[];
  /** Whether it takes two presses of Enter, for a start and an end. */
  spans?: boolean;
  /** Whether a drag in the view works the tool, rather than turning the camera. */
  dragsInView?: boolean;
  keepsSelection?: boolean;
  worksOffMap?: boolean;
  /** Starts its work, and shows it with `editor.show`. Letting go makes that one step of the history. */
  press(editor: Editor, spot: Spot): Gesture | void;
}

/** The cell that is meant: in the view, the one that the surface belongs to. */
export const cellAt = (spot: Spot): Place => placeOf(cellOf(spot.hit?.cell ?? spot));

/** All that may be meant, the likeliest first and the cell last. */
export function candidatesAt(editor: Editor, spot: Spot): Ref[] {
  if (spot.hit) return [spot.hit.ref];
  const things = thingsAt(editor.history.shown.value, spot, spot.reach);
  return [...things.filter(({ list }) => list === 'player' || !editor.hidden.value.has(list)), cellRef(spot)];
}

/** Runs a gesture where it starts, too. */
export function startingAt(spot: Spot, gesture: Gesture): Gesture {
  gesture(spot);
  return gesture;
}
