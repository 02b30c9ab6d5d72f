// The plan's canvas: draws when anything changes, and turns the pointer and the keyboard into the tools' spots.
import { effect } from '@preact/signals';
import { mapSize, type Point } from 'tilecast';
import { isEmpty } from '../model/clip';
import { playerOf } from '../model/geometry';
import { clamp, placeOf, within } from '../model/shapes';
import { storeyOfFinding } from '../problems/problems';
import { dependOn, inNextFrame } from '../reactive';
import { EYEDROPPER } from '../tools/paint';
import { SELECT } from '../tools/select';
import type { Spot } from '../tools/tool';
import type { Workspace } from '../workspace';
import { Backdrop } from './backdrop';
import { Pen } from './pen';
import { drawCamera, drawCursor, drawProblems, drawSelection } from './marks';
import { Pinch } from './pinch';
import { drawLinks } from './things';
import { Viewport } from './viewport';

const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

export class Board {
  readonly viewport = new Viewport();
  private readonly pinch = new Pinch(this.viewport);
  private readonly backdrop: Backdrop;
  private readonly drawSoon = inNextFrame(() => this.draw());
  private isPanning = false;
  private isSpaceHeld = false;
  private isKeyboard = false;
  /** Until the user pans or zooms, the whole map stays in sight. */
  private isFitted = true;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly workspace: Workspace,
  ) {
    const { editor, swatches, problems } = workspace;
    this.backdrop = new Backdrop(swatches);
    new ResizeObserver(() => this.resize()).observe(canvas);
    effect(() => this.goTo(editor.destination.value.at));
    effect(() => {
      const { history, selection, cursor, camera, tool, layer, storey, hidden, floating } = editor;
      dependOn(
        history.shown,
        selection,
        cursor,
        camera,
        tool,
        layer,
        storey,
        hidden,
        floating,
        swatches.version,
        problems,
      );
      this.redraw();
    });
    // The arrows and Enter can then place a paste that a button began.
    effect(() => {
      if (editor.floating.value) canvas.focus();
    });
    canvas.addEventListener('pointerdown', (event) => this.press(event));
    canvas.addEventListener('pointermove', (event) => this.move(event));
    canvas.addEventListener('lostpointercapture', (event) => this.release(event));
    canvas.addEventListener('pointerleave', () => (editor.cursor.value = undefined));
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('wheel', (event) => this.wheel(event), { passive: false });
    canvas.addEventListener('keydown', (event) => this.key(event) && event.preventDefault());
    for (const type of ['keydown', 'keyup'] as const)
      addEventListener(type, ({ code }) => code === 'Space' && (this.isSpaceHeld = type === 'keydown'));
    addEventListener('blur', () => (this.isSpaceHeld = false));
  }

  zoomBy(factor: number, about?: Point): void {
    this.viewport.zoomBy(factor, about);
    this.redraw(false);
  }

  draw(): void {
    const { canvas, viewport, workspace } = this;
    const { editor } = workspace;
    const level = editor.history.shown.peek();
    if (this.isFitted) viewport.fit(mapSize(level.map));
    const context = canvas.getContext('2d', { alpha: false })!;
    const { area, zoom } = viewport;
    this.backdrop.update(level, viewport, canvas, editor);
    context.reset();
    context.drawImage(this.backdrop.canvas, 0, 0);
    viewport.transform(context);
    context.lineJoin = 'round';
    const pen = new Pen(context, zoom, area);
    drawCamera(pen, editor, playerOf(level).fov);
    if (!editor.hidden.value.has('links')) drawLinks(pen, level, editor.storey.value);
    const problems = workspace.problems
      .peek()
      .filter((one) => storeyOfFinding(level, one) === editor.storey.value);
    drawProblems(pen, problems);
    drawSelection(pen, editor, level);

    const cursor = editor.cursor.peek();
    if (cursor && !this.isPanning) drawCursor(pen, editor, level, cursor, this.isKeyboard);
    // For whatever drives the page and needs to find a cell on it.
    canvas.dataset.viewport = [area.x, area.y, zoom].join();
  }

  private redraw(isFitted = this.isFitted): void {
    this.isFitted = isFitted;
    this.drawSoon();
  }

  private resize(): void {
    const { canvas } = this;
    const { width, height } = canvas.getBoundingClientRect();
    if (!width || !height) return;
    this.viewport.size = { width, height };
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    this.draw();
  }

  private goTo(at: Point | undefined): void {
    if (at) Object.assign(this.viewport, { center: at, zoom: Math.max(this.viewport.zoom, 32) });
    this.redraw(!at);
  }

  private spotAt(point: Point, shift: boolean): Spot {
    const { zoom } = this.viewport;
    const place = placeOf({ ...point, storey: this.workspace.editor.storey.value });
    return { ...place, shift, reach: clamp(10 / zoom, 0.3, 1), screenY: point.y * zoom };
  }

  private pointed(event: PointerEvent): Spot {
    const { left, top } = this.canvas.getBoundingClientRect();
    this.isKeyboard = false;
    return this.spotAt(
      this.viewport.toMap({ x: event.clientX - left, y: event.clientY - top }),
      event.shiftKey,
    );
  }

  private press(event: PointerEvent): void {
    this.pinch.press(event);
    // The first finger was taken for the tool.
    if (this.pinch.isOn) this.workspace.editor.cancel();
    if (!event.isPrimary) return;
    // First, so that a field being typed in is saved to what was selected then.
    this.canvas.focus();
    this.canvas.setPointerCapture(event.pointerId);
    this.isPanning = event.button !== 0 || this.isSpaceHeld;
    if (!this.isPanning)
      this.workspace.editor.press(this.pointed(event), event.altKey ? EYEDROPPER : undefined);
  }

  private move(event: PointerEvent): void {
    const { editor } = this.workspace;
    this.pinch.move(event);
    if (this.pinch.isOn) return this.redraw(false);
    if (!event.isPrimary) return;
    if (this.isPanning) {
      this.viewport.pan(event.movementX, event.movementY);
      return this.redraw(false);
    }
    const spot = this.pointed(event);
    editor.cursor.value = spot;
    editor.drag(spot);
  }

  private release(event: PointerEvent): void {
    this.pinch.release(event);
    this.isPanning = false;
    this.workspace.editor.release();
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const { deltaX, deltaY, deltaMode, ctrlKey, offsetX, offsetY } = event;
    if (deltaX !== 0 && !ctrlKey) {
      this.viewport.pan(-deltaX, -deltaY);
      return this.redraw(false);
    }
    // A pinch comes as a wheel with Ctrl held, in small steps.
    const travel = clamp(deltaY * (deltaMode ? 30 : 1) * (ctrlKey ? 4 : 1), -120, 120);
    this.zoomBy(2 ** (-travel / 400), { x: offsetX, y: offsetY });
  }

  /** Arrows move a cursor, or the selection; Enter presses the tool there. Returns whether the key was taken. */
  private key({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const { editor } = this.workspace;
    const tool = editor.tool.value;
    const step = ARROWS[key];
    if (ctrlKey || metaKey || altKey || (!step && key !== 'Enter')) return key === ' ';
    if (step && shiftKey && tool === SELECT && !editor.isDragging && !isEmpty(editor.selection.value)) {
      editor.mover.nudge(step);
      return true;
    }
    const ghost = editor.mover.floating;
    if (ghost) {
      if (step) editor.mover.nudge(step);
      else editor.finish();
      return true;
    }
    const from = editor.cursor.value ?? editor.camera.value;
    // Edges and things lie between the middles of cells. A hair inside a cell, an edge is that cell's.
    const parts = tool.aim === 'cell' ? 1 : 2;
    const along = (axis: keyof Point): number =>
      (parts === 1 ? Math.floor(from[axis]) + 0.5 : Math.round(from[axis] * 2) / 2 + 0.001) +
      (step?.[axis] ?? 0) / parts;
    const spot = this.spotAt(within(mapSize(editor.level.map), { x: along('x'), y: along('y') }), shiftKey);
    this.isKeyboard = true;
    editor.cursor.value = spot;
    if (!this.isFitted) this.viewport.include(spot);
    if (step) editor.drag(spot);
    else if (editor.isDragging) editor.finish();
    else {
      editor.press(spot);
      if (!tool.spans) editor.release();
    }
    return true;
  }
}
