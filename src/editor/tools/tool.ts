import type { IconNode } from 'lucide';
import type { Hit, Point } from 'tilecast';
import type { Editor } from '../editor';
import { thingsAt } from '../model/geometry';
import { cellRef, type Ref } from '../model/things';
import type { BrushName } from './brushes';

export type Surface = Pick<Hit, 'surface' | 'face'>;

/** A place that was pointed at, on the plan or in the view. */
export interface Spot extends Point {
  /** Whether Shift is held. */
  shift?: boolean;
  /** How near a thing must be to count as under the pointer, in cells. */
  reach?: number;
  /** In the view: what is there. The spot itself is then just in front of it. */
  hit?: Surface & { ref: Ref; cell: Point; z: number };
}

/** Follows the pointer until it is let go. */
export interface Gesture {
  (spot: Spot): void;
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
export const cellAt = (spot: Spot): Point => spot.hit?.cell ?? cellRef(spot);

/** All that may be meant, the likeliest first and the cell last. */
export function candidatesAt(editor: Editor, spot: Spot): Ref[] {
  return spot.hit
    ? [spot.hit.ref]
    : [...thingsAt(editor.history.shown.value, spot, spot.reach), cellRef(spot)];
}

/** Runs a gesture where it starts, too. */
export function startingAt(spot: Spot, gesture: Gesture): Gesture {
  gesture(spot);
  return gesture;
}
