import { TilecastError } from '../../level/errors';
import type { DisplayOptions } from '../api';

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
