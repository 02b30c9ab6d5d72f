import type { Feature } from '../../engine';
import { TilecastError } from '../../level/errors';
import type { DisplayOptions } from '../api';

/** Every attribute, and what its property gives. */
export const ATTRIBUTES = {
  src: 'text',
  poster: 'text',
  alt: 'text',
  resolution: 'text',
  backend: 'text',
  features: 'text',
  width: 'number',
  height: 'number',
  fov: 'number',
  controls: 'flag',
  minimap: 'flag',
  muted: 'flag',
} as const;

/** Gives each attribute a property that reflects it. As frameworks expect, `null` or `undefined` removes it. */
export function reflectAttributes(prototype: Element): void {
  for (const [name, kind] of Object.entries(ATTRIBUTES)) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: Element) {
        const text = this.getAttribute(name) ?? '';
        if (kind === 'flag') return this.hasAttribute(name);
        return kind === 'number' && Number.isFinite(+text) ? +text : text;
      },
      set(this: Element, value: string | null | undefined) {
        if (kind === 'flag') this.toggleAttribute(name, !!value || value === '');
        else if (value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, value);
      },
    });
  }
}

/** What every element has, whatever its attribute says. */
export const USUAL_FEATURES: Feature[] = [];

/** Reads the `features` attribute. The engine checks the names. */
export function featuresOf(element: Element): Feature[] {
  return [...USUAL_FEATURES, ...((element.getAttribute('features')?.match(/[^\s,]+/g) ?? []) as Feature[])];
}

/** Reads the `resolution` and `fov` attributes. */
export function displayOptions(element: Element): DisplayOptions & { adaptive: boolean } {
  const resolution = element.getAttribute('resolution')?.trim() || 'auto';
  const fov = element.getAttribute('fov')?.trim();
  const match = /^(?:auto|(adaptive)|(?:(\d+)\s*[x×]\s*)?(\d+)p?)$/i.exec(resolution);
  if (!match) {
    const forms = '"320x200", a height such as "200", "auto" or "adaptive"';
    throw new TilecastError('argument', `<tile-cast>: resolution: expected ${forms}, not "${resolution}".`);
  }
  const [width, height, degrees] = [match[2], match[3], fov].map((text) => (text ? +text : undefined));
  return { width, height, fov: degrees, adaptive: !!match[1] };
}

/**
 * The `width` and `height` attributes as a rule that the page's own CSS overrides. As on a `<video>`, each is
 * pixels or a percentage, anything else is ignored, and pixels for both give the shape.
 */
export function sizeRule(element: Element): string {
  const [width, height] = ['width', 'height'].map((name) => {
    const [, amount, unit] = /^\s*(\d+(?:\.\d+)?)(%|px)?\s*$/i.exec(element.getAttribute(name) ?? '') ?? [];
    return amount ? amount + (unit === '%' ? '%' : 'px') : 'auto';
  });
  const hasShape = width.endsWith('px') && height.endsWith('px');
  const shape = hasShape ? `aspect-ratio: ${parseFloat(width)} / ${parseFloat(height)}` : '';
  return `:host { width: ${width}; height: ${height}; ${shape} }`;
}
