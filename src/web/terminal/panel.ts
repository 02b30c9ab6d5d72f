// What the player types into: a real input over the foot of the view, with the output and buttons to choose.
import type { View } from '../api';
import { cover } from '../cover';
import { create } from '../dom';
import { watchGamepads } from '../input/gamepad';
import type { Terminal } from './api';
import css from './panel.css?inline';

const LONGEST_LINE = 500;
const TYPING_KEY = /^(.|Backspace|ArrowUp|ArrowDown)$/u;

/** Buttons of the standard gamepad. */
const PAD = { accept: 0, cancel: 1, up: 12, down: 13, left: 14, right: 15 };

export interface Panel {
  refresh(): void;
  /** Polls the gamepads. */
  frame(): void;
  remove(): void;
}

interface PanelOptions {
  color: string;
  background: string;
  log: boolean;
  leave: () => void;
}

/** The longest start that all the lines share. */
function sharedStart([first = '', ...others]: string[]): string {
  let start = first;
  while (!others.every((line) => line.startsWith(start))) start = start.slice(0, -1);
  return start;
}

export function openPanel({ canvas }: View, terminal: Terminal, options: PanelOptions): Panel {
  const { leave } = options;
  const log = create('div', { role: 'log', tabIndex: -1, className: options.log ? '' : 'unseen' });
  const prompt = create('span');
  const input = create('input', {
    ariaLabel: 'Command',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: false,
    enterKeyHint: 'send',
    maxLength: LONGEST_LINE,
  });
  const menu = create('menu', { role: 'group', ariaLabel: 'Suggested commands' });
  const form = create('form', { ariaLabel: 'Terminal', tabIndex: -1, part: 'terminal' });
  const host = create('div', { className: 'tilecast-terminal' });
  const close = create('button', { type: 'button', ariaLabel: 'Close', onclick: leave }, '✕');
  const world = create('div', { className: 'world', onclick: leave });
  /** How far back in the history the input is, and what was typed before going there. */
  let recalled = 0;
  let typed = '';
  /** The key that opened the terminal may still be down, and repeating. */
  let keysAreFresh = false;
  let byMouse = false;

  const buttons = (): HTMLButtonElement[] => [...menu.querySelectorAll('button')];
  const focused = (): Element | null => host.shadowRoot!.activeElement;

  function enter(line: string): void {
    recalled = 0;
    void terminal.run(line);
  }

  function recall(steps: number): void {
    if (recalled === 0) typed = terminal.draft;
    recalled = Math.min(Math.max(recalled + steps, 0), terminal.history.length);
    terminal.draft = recalled > 0 ? terminal.history.at(-recalled)! : typed;
  }

  function complete(): void {
    const lines = terminal.suggestions();
    const start = sharedStart(lines);
    if (start.length >= terminal.draft.trimStart().length) terminal.draft = start;
  }

  function choose(steps: number): void {
    const all = buttons();
    const index = all.indexOf(focused() as HTMLButtonElement);
    all.at(index < 0 ? Math.min(steps, 0) : (index + steps) % all.length)?.focus();
  }

  const poll = watchGamepads((button, down) => {
    if (!down) return;
    if (button === PAD.cancel) leave();
    else if (button === PAD.accept && focused() instanceof HTMLButtonElement)
      (focused() as HTMLElement).click();
    else if (button === PAD.left || button === PAD.up) choose(-1);
    else if (button === PAD.right || button === PAD.down || button === PAD.accept) choose(1);
  });

  function refresh(): void {
    const text = terminal.lines.join('\n');
    // Appending lets a screen reader say only what is new.
    const before = log.textContent;
    if (!text.startsWith(before)) log.textContent = text;
    else if (text !== before) log.append(text.slice(before.length));
    prompt.textContent = terminal.prompt;
    if (input.value !== terminal.draft) input.value = terminal.draft;
    suggest(terminal.suggestions());
    log.scrollTop = log.scrollHeight;
  }

  function suggest(lines: string[]): void {
    const old = buttons();
    if (old.map((button) => button.textContent).join('\n') === lines.join('\n')) return;
    const chosen = old.indexOf(focused() as HTMLButtonElement);
    const toButton = (line: string): Node =>
      create('button', { type: 'button', onclick: () => enter(line) }, line);
    menu.replaceChildren(...lines.map(toButton));
    if (chosen >= 0) (buttons()[Math.min(chosen, lines.length - 1)] ?? input).focus();
  }

  input.oninput = () => (terminal.draft = input.value);
  form.onsubmit = (event) => event.preventDefault();
  form.onkeydown = (event) => {
    // The page's own shortcuts cannot tell that this is typing, as it happens in a shadow tree.
    event.stopPropagation();
    if (event.isComposing) return;
    keysAreFresh ||= !event.repeat;
    // Typing goes to the input, wherever in the panel a click has left the focus.
    const isTyping = event.key === ' ' ? focused()?.localName !== 'button' : TYPING_KEY.test(event.key);
    if (keysAreFresh && isTyping && !event.ctrlKey && !event.metaKey) input.focus({ preventScroll: true });
    const inInput = focused() === input;
    if (!keysAreFresh) event.preventDefault();
    else if (event.key === 'Escape') leave();
    // Not by submitting, which a sandboxed frame forbids.
    else if (inInput && event.key === 'Enter') enter(input.value);
    else if (inInput && event.key === 'ArrowUp') recall(1);
    else if (inInput && event.key === 'ArrowDown') recall(-1);
    else if (inInput && event.key === 'Tab' && !event.shiftKey) complete();
    else return;
    event.preventDefault();
  };
  world.onmousedown = (event) => event.preventDefault();
  form.addEventListener('pointerdown', ({ pointerType }) => (byMouse = pointerType === 'mouse'));
  form.onclick = ({ detail }) => {
    const isSelecting = focused() === log && !!host.ownerDocument.getSelection()?.toString();
    if (detail && byMouse && !isSelecting) input.focus({ preventScroll: true });
  };

  form.append(log, create('div', { className: 'line' }, create('label', {}, prompt, input), close), menu);
  host.attachShadow({ mode: 'open' }).append(world, form);
  canvas.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const uncover = cover(canvas, host, css);
  // The log's height follows the view's, and its newest lines must stay in sight.
  const resizes = new ResizeObserver(() => (log.scrollTop = log.scrollHeight));
  resizes.observe(log);
  host.style.containerType = 'size';
  host.style.setProperty('--color', options.color);
  host.style.setProperty('--background', options.background);
  refresh();
  // A phone's keyboard would hide the view, so it comes only when the input is tapped.
  const first = matchMedia('(pointer: coarse)').matches ? buttons()[0] : undefined;
  (first ?? input).focus({ preventScroll: true });

  return {
    refresh,
    frame() {
      if (focused()) poll();
    },
    remove() {
      if (focused()) canvas.focus({ preventScroll: true });
      resizes.disconnect();
      uncover();
    },
  };
}
