// What the touch controls look like: the stick, a button for each `Touch:` binding, and the way out.
import type { Point } from '../../level/types';
import { cover } from '../cover';
import { create } from '../dom';
import type { Port } from './controls';
import css from './touch-pad.css?inline';

/** In CSS pixels. */
export const STICK_REACH = 48;
const BUTTON_MARGIN = 6;

export const LEAVE = 'leave';
const PREFIX = 'Touch:';

/** These get smaller buttons, beyond Use and the game's own. */
const MINOR_ACTIONS = ['jump', 'crouch', 'run'];

export interface TouchPad {
  readonly host: HTMLElement;
  /** Shows the controls if they are wanted. They go by themselves once they are not. */
  show: () => void;
  /** The source of the button under a pointer, or `LEAVE`. */
  buttonAt(pointer: MouseEvent): string | undefined;
  isOnLeft(pointer: MouseEvent): boolean;
  /** With no `centre`, the stick goes back to its corner. */
  moveStick(tilt: Point, centre?: MouseEvent): void;
}

export function createTouchPad(port: Port, isWanted: () => boolean, leave: () => void): TouchPad {
  const { canvas, actions, bound, allows, isStill, signal, listen } = port;
  const knob = create('div');
  const stick = create('div', { className: 'stick' }, knob);
  const menu = create('menu');
  const exit = create('button', { value: LEAVE, className: LEAVE, tabIndex: -1, onclick: leave }, '✕ Leave');
  const host = create('div', { className: 'tilecast-touch' });
  const root = host.attachShadow({ mode: 'open' });
  let offered = '';
  let uncover: (() => void) | undefined;

  function offerButtons(): void {
    const sources = Object.entries(bound())
      .filter(([action]) => allows(action))
      .flatMap(([action, all]) => all.map((source) => ({ source, minor: MINOR_ACTIONS.includes(action) })))
      .filter(({ source }) => source.startsWith(PREFIX))
      .toSorted((a, b) => +a.minor - +b.minor);
    const now = JSON.stringify(sources);
    if (now === offered) return;
    offered = now;
    menu.replaceChildren();
    for (const { source, minor } of sources) {
      if (buttons().some(({ value }) => value === source)) continue;
      const properties = { value: source, className: minor ? 'minor' : '', tabIndex: -1 };
      menu.append(create('button', properties, source.slice(PREFIX.length)));
    }
  }

  /** The way out must not hide under a page's sticky header. */
  function placeExit(): void {
    const { x, y, width, height } = host.getBoundingClientRect();
    const scope = canvas.getRootNode() as Document;
    const isClear = (down: number): boolean =>
      [canvas, host].includes(scope.elementFromPoint(x + width / 2, y + down + 8) as HTMLElement);
    let down = 0;
    while (down < height / 2 && !isClear(down)) down += 16;
    exit.style.top = `${down < height / 2 ? down : 0}px`;
  }

  const buttons = (): HTMLButtonElement[] => [...root.querySelectorAll('button')];

  function refresh(): void {
    if (!isWanted()) return hide();
    // While the player is held still, a swipe scrolls the page, so there is nothing to leave.
    stick.hidden = exit.hidden = isStill();
    offerButtons();
    placeExit();
    for (const button of buttons()) button.classList.toggle('down', actions.pressed.has(button.value));
  }

  function hide(): void {
    uncover?.();
    uncover = undefined;
  }

  function show(): void {
    if (uncover || !isWanted()) return;
    uncover = cover(canvas, host, css, refresh);
    refresh();
  }

  function showAnew(): void {
    hide();
    show();
  }

  root.append(stick, menu, exit);
  listen('fullscreenchange', showAnew, canvas.ownerDocument);
  signal.addEventListener('abort', hide);

  return {
    host,
    show,
    buttonAt: ({ clientX, clientY }) =>
      buttons().find((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        const [across, down] = [clientX - x - width / 2, clientY - y - height / 2];
        const beyond = Math.max(Math.abs(across) - width / 2, Math.abs(down) - height / 2);
        return width > 0 && beyond < BUTTON_MARGIN;
      })?.value,
    isOnLeft({ clientX }) {
      const { x, width } = host.getBoundingClientRect();
      return clientX < x + width / 2;
    },
    moveStick(tilt, centre) {
      const { x, y } = host.getBoundingClientRect();
      stick.style.left = centre ? `${centre.clientX - x}px` : '';
      stick.style.top = centre ? `${centre.clientY - y}px` : '';
      knob.style.translate = `${tilt.x * STICK_REACH}px ${tilt.y * STICK_REACH}px`;
    },
  };
}
