// The clipboard, and moving, turning and pasting the selection.
import { batch, signal } from '@preact/signals';
import type { Level, Point } from 'tilecast';
import type { Editor } from './editor';
import { type Clip, isEmpty, NOTHING, type Selection } from './model/clip';
import { idsIn } from './model/ids';
import { boundsNow, centeredOn, fitsMap, laid, movedBy, type Placement, turnedBy } from './model/placement';
import { withoutLinksTo } from './model/references';
import { storeyOf } from './model/storeys';
import { isSameThing, withTheirLights } from './model/things';
import { IDENTITY, type Transform } from './model/transform';
import type { Gesture } from './tools/tool';

const HINT = 'Click to place it. Q turns it, Z flips it, and Escape gives up.';

export class Mover {
  /** `cutTo` is the level that a cut left. */
  readonly clipboard = signal<{ clip: Clip; cutTo?: Level } | undefined>(undefined);
  /** A paste that has not been placed yet. It counts only while the editor is floating. */
  readonly ghost = signal<Placement | undefined>(undefined);
  /** How the selection came to be where it is, so that a further move gives back the ground that it covers now. */
  private last: { placement: Placement; level: Level; selection: Selection } | undefined;

  constructor(private readonly editor: Editor) {}

  get floating(): Placement | undefined {
    return this.editor.floating.value === HINT ? this.ghost.value : undefined;
  }

  copy(): void {
    if (!isEmpty(this.editor.selection.value)) this.clipboard.value = { clip: this.editor.selected };
  }

  cut(): void {
    const clip = this.editor.selected;
    if (isEmpty(clip)) return;
    this.editor.delete();
    this.clipboard.value = { clip, cutTo: this.editor.level };
  }

  /** Straight after a cut it is a move, so the links to what was cut come back. */
  paste(): void {
    const { level } = this.editor;
    const { clip, cutTo } = this.clipboard.value ?? {};
    if (clip) this.float('Paste', { clip, onto: cutTo === level ? undefined : level, transform: IDENTITY });
  }

  duplicate(): void {
    const clip = this.editor.selected;
    if (!isEmpty(clip)) this.float('Duplicate', { clip, onto: clip.level, transform: IDENTITY });
  }

  nudge(by: Point): void {
    this.rework('Move', (placement) => movedBy(placement, by));
  }

  turn(label: string, turn: Transform): void {
    this.rework(label, (placement) => {
      const turned = turnedBy(placement, turn);
      if (!placement.onto && !fitsMap(turned))
        this.editor.say('Turned that way, it would not fit on the map.');
      return placement.onto || fitsMap(turned) ? turned : placement;
    });
  }

  /** Starts a drag of the selection, and returns what shows it so far from where it was taken. */
  grab(): { show: (by: Point) => void; end: () => void } {
    const taken = this.lifted();
    let placement = taken;
    return {
      show: (by) => this.show((placement = movedBy(taken, by))),
      end: () => this.remember(placement),
    };
  }

  private lifted(): Placement {
    const { last, editor } = this;
    const isSame = last?.level === editor.level && last.selection === editor.selection.value;
    return isSame ? last.placement : { clip: editor.selected, transform: IDENTITY };
  }

  private remember(placement: Placement): void {
    this.last = { placement, level: this.editor.level, selection: this.editor.selection.value };
  }

  private show(placement: Placement): void {
    this.editor.selection.value = selectionOf(this.lay(placement));
  }

  /** What an earlier step has covered, and this one still does, must not get its links back. */
  private lay(placement: Placement): Clip {
    const clip = laid(placement);
    const isGone = (id: string): boolean => !idsIn(clip.level).has(id) && !idsIn(this.editor.level).has(id);
    this.editor.show(
      withoutLinksTo(clip.level, [...idsIn(placement.onto ?? placement.clip.level)].filter(isGone)),
    );
    return clip;
  }

  private rework(label: string, change: (placement: Placement) => Placement): void {
    const { editor, floating } = this;
    if (floating) return this.hover(change(floating));
    if (isEmpty(editor.selection.value) || editor.isDragging) return;
    const placement = change(this.lifted());
    batch(() => {
      this.show(placement);
      editor.edit(label, editor.history.shown.value);
    });
    this.remember(placement);
  }

  private hover(placement: Placement): void {
    this.ghost.value = placement;
    this.lay(placement);
  }

  /** It appears at the pointer, or else beside the original. */
  private float(label: string, placement: Placement): void {
    const { editor } = this;
    editor.cancel();
    const [cursor, storey] = [editor.cursor.value, editor.storey.value];
    const bounds = boundsNow(placement);
    const [across, down] = [bounds.width || 1, bounds.height || 1];
    const beside = [
      { x: across, y: 0 },
      { x: -across, y: 0 },
      { x: 0, y: down },
      { x: 0, y: -down },
    ].map((by) => movedBy(placement, by, storey - storeyOf(bounds)));
    const isClear = ({ transform: { x, y } }: Placement): boolean =>
      Math.abs(x) >= across || Math.abs(y) >= down;
    const moves: Gesture = (spot) => this.hover(centeredOn(this.ghost.value!, spot));
    moves.end = () => {
      editor.selection.value = selectionOf(laid(this.ghost.value!));
      this.remember(this.ghost.value!);
    };
    batch(() => {
      editor.selection.value = NOTHING;
      this.hover(cursor ? centeredOn(placement, { ...cursor, storey }) : (beside.find(isClear) ?? beside[0]));
      editor.float(label, HINT, moves);
    });
  }
}

/** A lamp counts as one thing. */
function selectionOf({ level, area, things }: Clip): Selection {
  if (area) return { area, things };
  const sprites = things.filter(({ list }) => list === 'sprites');
  const lights = withTheirLights(level, sprites).slice(sprites.length);
  return { things: things.filter((ref) => !lights.some((light) => isSameThing(light, ref))) };
}
