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

/** Gives `host` a styled shadow tree. A strict Content Security Policy would refuse a `<style>`. */
export function fillShadow(host: Element, css: string, ...children: Node[]): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  const root = host.attachShadow({ mode: 'open', delegatesFocus: true });
  root.adoptedStyleSheets = [sheet];
  root.append(...children);
}
