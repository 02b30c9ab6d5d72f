// The pointer and the keys in the view, while the level is being edited.
import type { Editor } from '../editor';
import { NOTHING } from '../model/clip';
import { EYEDROPPER } from '../tools/paint';
import { SELECT } from '../tools/select';
import type { Spot } from '../tools/tool';
import { advanced, turned, VIEW_KEYS, WALKING_KEYS } from './flight';
import type { Stage } from './stage';

/** A pointer that travels fewer pixels than this has clicked. */
const SLACK = 4;

type Pointer = Pick<MouseEvent, 'clientX' | 'clientY' | 'shiftKey' | 'altKey'>;

export function listenToView(
  stage: Stage,
  editor: Editor,
  isForPage: (event: KeyboardEvent) => boolean,
): void {
  const { canvas } = stage.view;
  let drag: { from: PointerEvent; last: PointerEvent; mode: 'undecided' | 'look' | 'tool' } | undefined;
  /** A drag that leaves for the sky goes on from here. */
  let lastSpot: Spot | undefined;

  function listen<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void {
    canvas.addEventListener(type, (event) => editor.playing.value || listener(event), { passive: false });
  }

  function press(pointer: Pointer): void {
    const spot = (lastSpot = stage.spotAt(pointer));
    if (spot) editor.press(spot, pointer.altKey ? EYEDROPPER : undefined);
    else if (editor.tool.value === SELECT) editor.selection.value = NOTHING;
  }

  listen('pointerdown', (event) => {
    canvas.focus();
    canvas.setPointerCapture(event.pointerId);
    const mode = event.button !== 0 ? 'look' : editor.tool.value.dragsInView ? 'tool' : 'undecided';
    drag = { from: event, last: event, mode };
    if (mode === 'tool') press(event);
  });
  listen('pointermove', (event) => {
    if (!drag) return;
    const { from, last } = drag;
    if (drag.mode === 'undecided' && Math.hypot(event.x - from.x, event.y - from.y) > SLACK)
      drag.mode = 'look';
    if (drag.mode === 'look')
      editor.camera.value = turned(editor.camera.value, event.x - last.x, event.y - last.y);
    if (drag.mode === 'tool')
      lastSpot = stage.spotAt(event) ?? (lastSpot && { ...lastSpot, screenY: event.clientY });
    if (drag.mode === 'tool' && lastSpot) editor.drag(lastSpot);
    drag.last = event;
  });
  listen('lostpointercapture', () => {
    if (drag?.mode === 'undecided') press(drag.from);
    drag = undefined;
    editor.release();
  });
  listen('contextmenu', (event) => event.preventDefault());
  listen('wheel', (event) => {
    event.preventDefault();
    editor.camera.value = advanced(
      editor.camera.value,
      -Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) / 200, 0.5),
      0,
    );
  });
  listen('keydown', ({ key, shiftKey, altKey }) => {
    if (key !== 'Enter') return;
    const { x, y, width, height } = canvas.getBoundingClientRect();
    press({ clientX: x + width / 2, clientY: y + height / 2, shiftKey, altKey });
    editor.release();
  });

  addEventListener('keydown', (event) => {
    const isFlying =
      WALKING_KEYS.includes(event.code) || (event.target === canvas && VIEW_KEYS.includes(event.code));
    if (!isFlying || !isForPage(event)) return;
    event.preventDefault();
    stage.held.add(event.code);
    stage.redraw();
  });
  addEventListener('keyup', ({ code }) => stage.held.delete(code));
  addEventListener('blur', () => stage.held.clear());
}
