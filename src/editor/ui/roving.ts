const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** Lets the arrows move the focus among a container's buttons, by rows too where they wrap. */
export function moveFocus(event: KeyboardEvent): void {
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll('button')];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const way = STEPS[event.key];
  if (at < 0 || !way) return;
  event.preventDefault();
  const onward = way > 0 ? buttons.slice(at + 1) : buttons.slice(0, at).reverse();
  const isVertical = event.key === 'ArrowDown' || event.key === 'ArrowUp';
  const inColumn = isVertical
    ? onward.find((button) => button.offsetLeft === buttons[at].offsetLeft)
    : undefined;
  (inColumn ?? onward[0])?.focus();
}
