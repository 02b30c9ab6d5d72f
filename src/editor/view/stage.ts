// The first-person view: draws each edit, takes clicks on surfaces, and plays the level.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { loadLevel, type Point, type View } from 'tilecast';
import type { Editor } from '../editor';
import { packed, wholeLevel } from '../files/linked';
import type { Session } from '../files/session';
import { playerOf } from '../model/geometry';
import { heightOf } from '../model/meaning';
import { own } from '../model/records';
import { placeOf } from '../model/shapes';
import { withFiles } from '../model/sources';
import { specOf } from '../model/things';
import { makePlayable } from '../player/game';
import { packOptions } from '../player/pack';
import { dependOn, inNextFrame } from '../reactive';
import type { Spot } from '../tools/tool';
import { flown } from './flight';
import { markSelection } from './marks';
import { playable, Preview } from './preview';

/** How far in front of a surface a click on it counts as being. */
const CLEARANCE = 0.05;

export class Stage {
  readonly preview: Preview;
  /** The keys that are flying the camera. */
  readonly held = new Set<string>();
  readonly error = signal<Preview['error']>(undefined);
  readonly redraw = inNextFrame((time) => this.draw(time));
  /** While a floor is being dragged, the camera that stands on it stays where it was. */
  private readonly eyeHeight = computed(() => {
    const { level, camera } = this.editor;
    return heightOf(level, camera.value, 'ground') + playerOf(level).eyeHeight;
  });
  private lastTime = 0;

  constructor(
    private readonly editor: Editor,
    private readonly session: Session,
    readonly view: View,
  ) {
    this.preview = new Preview(view.engine);
    view.on('overlay', (context) => {
      if (!editor.playing.peek() && !this.preview.error) markSelection(context, view, editor);
    });
    effect(() => {
      const from = editor.playing.value;
      if (from) return untracked(() => this.play(from));
      dependOn(editor.history.shown, session.images.decoded);
      this.redraw();
    });
    effect(() => {
      dependOn(editor.camera, editor.selection, this.eyeHeight);
      this.redraw();
    });
  }

  /** What shows under a pointer; nothing for the sky. */
  spotAt(pointer: { clientX: number; clientY: number; shiftKey: boolean }): Spot | undefined {
    const { engine } = this.view;
    this.catchUp();
    // A level with errors may have anything for its heights.
    if (!this.preview.error) this.aim();
    const pixel = this.view.toFrame(pointer);
    const hit = engine.pick(pixel.x, pixel.y);
    const ref = hit && this.preview.refOf(hit.thing);
    if (!ref) return undefined;
    const { point, cell, surface, face, distance } = hit;
    const nearer = (axis: keyof Point): number =>
      point[axis] + (engine.camera[axis] - point[axis]) * Math.min(CLEARANCE / distance, 1);
    const { storey } = specOf(this.editor.history.shown.peek(), ref) ?? {};
    return {
      ...placeOf({ x: nearer('x'), y: nearer('y'), storey }),
      shift: pointer.shiftKey,
      screenY: pointer.clientY,
      hit: { ref, cell: placeOf({ x: cell.x, y: cell.y, storey }), surface, face, z: point.z },
    };
  }

  private draw(time: number): void {
    const { editor, held } = this;
    const seconds = this.lastTime && Math.min((time - this.lastTime) / 1000, 0.1);
    if (held.size > 0) editor.camera.value = flown(editor.camera.value, held, seconds || 1 / 60);
    this.lastTime = held.size > 0 ? time : 0;

    if (editor.playing.value) return;
    if (held.size > 0) this.redraw();
    this.catchUp();
    this.aim();
    this.view.draw();
  }

  /** Once a frame, however many edits a fast drag has made since the last. */
  private catchUp(): void {
    this.preview.show(this.editor.history.shown.peek(), this.session.images.decoded.peek());
    this.error.value = this.preview.error;
  }

  private aim(): void {
    const { engine } = this.view;
    const { x, y, angle, pitch, lift } = this.editor.camera.peek();
    const z = this.eyeHeight.peek() + lift;
    Object.assign(engine.camera, { x, y, z, angle, pitch });
  }

  /** Returns what ends the game. */
  private play(from: 'start' | 'camera'): () => void {
    const { editor, view, preview, session } = this;
    const { images, sounds } = session;
    let stop: (() => void) | undefined;
    let isOver = false;
    async function start(): Promise<void> {
      const heard = withFiles(editor.level, 'sounds', (src) => own(sounds.decoded.peek(), src) ?? src);
      const options = packOptions(async (path) => packed(await wholeLevel(session, path), path));
      const level = await loadLevel(
        playable(packed(heard, session.name.value), images.decoded.peek()),
        options,
      );
      if (isOver) return;
      view.engine.load(level);
      const { x, y, storey, angle } = editor.camera.value;
      if (from === 'camera' && view.engine.cells.tile(x, y, storey)) {
        view.engine.player.set({ x, y, storey });
        view.engine.camera.angle = angle;
      }
      stop = makePlayable(view);
      view.controls = view.loop = true;
      view.canvas.focus();
    }
    this.held.clear();
    start().catch((error: Error) => {
      editor.playing.value = false;
      editor.say(
        `It cannot be played until this is mended: ${error.message.replaceAll(/^level: /gm, '')}`,
        true,
      );
    });
    return () =>
      batch(() => {
        isOver = true;
        stop?.();
        view.controls = view.loop = false;
        preview.load(editor.level, images.decoded.peek());
      });
  }
}
