// Lines of text and links, shown over a view.
import type { View } from './api';
import { cover } from './cover';
import { create } from './dom';
import css from './messages.css?inline';

/** Milliseconds for which a message stays: a start, and more for each letter. */
const [SHORTEST, PER_LETTER] = [3000, 60];

export type Message = { text: string } | { url: string };

interface Shown {
  box: HTMLElement;
  /** The engine's time when it was raised. */
  time: number;
  hide(): void;
}

const shown = new WeakMap<View, Shown>();

/** Messages of one moment show together, and a later one takes their place. */
function show(view: View, line: HTMLElement, time: number): void {
  if (!view.engine.level) return;
  const before = shown.get(view);
  const lines = before?.time === time ? [...before.box.children].filter((old) => !old.isEqualNode(line)) : [];
  before?.hide();
  const box = create('p', { role: 'alert', part: 'message' }, ...lines, line);
  const host = create('div', { className: 'tilecast-message' });
  host.attachShadow({ mode: 'open' }).append(box);
  host.setAttribute('exportparts', 'message');
  const uncover = cover(view.canvas, host, css);
  const timer = setTimeout(hide, SHORTEST + PER_LETTER * box.textContent.length);
  const stop = view.on('destroy', hide);
  function hide(): void {
    clearTimeout(timer);
    stop();
    uncover();
    shown.delete(view);
  }
  shown.set(view, { box, time, hide });
}

/** A link opens at once only if the visitor has just used something. It is also shown, in case that is blocked. */
export function showMessage(view: View, message: Message, time: number, wasUsed: boolean): void {
  if ('text' in message) return show(view, create('div', {}, message.text), time);
  const anchor = create(
    'a',
    { href: message.url, target: '_blank', rel: 'noopener noreferrer' },
    message.url,
  );
  show(view, anchor, time);
  if (wasUsed && navigator.userActivation?.isActive) anchor.click();
}
