/** Makes an element from properties, so that no text is ever parsed as markup. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Record<keyof HTMLElementTagNameMap[Tag], unknown>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties) as HTMLElementTagNameMap[Tag];
  element.append(...children);
  return element;
}

/**
 * Styles the shadow tree of `host`. A strict Content Security Policy would refuse a `<style>`. A sheet belongs to
 * one document, so call this again when `host` moves to another.
 */
export function styleShadow(host: Element, css: string): void {
  const window = host.ownerDocument.defaultView;
  if (!window) return;
  const sheet = new window.CSSStyleSheet();
  sheet.replaceSync(css);
  host.shadowRoot!.adoptedStyleSheets = [sheet];
}

type Events = HTMLElementEventMap & DocumentEventMap;

export type Listen = <Type extends keyof Events>(
  type: Type,
  listener: (event: Events[Type]) => unknown,
  target?: EventTarget,
) => void;

/** The listeners capture, so that they come before the page's own on the same target. */
export function listenUntil(signal: AbortSignal, usualTarget: EventTarget): Listen {
  return (type, listener, target = usualTarget) =>
    target.addEventListener(type, listener as EventListener, { signal, capture: true });
}

export function hasPointerLock(element: Element): boolean {
  return (element.getRootNode() as Document).pointerLockElement === element;
}

export function unlockPointer(element: Element): void {
  if (hasPointerLock(element)) element.ownerDocument.exitPointerLock();
}
