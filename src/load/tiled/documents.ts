import { type Type, validate } from '../../level/validate';
import { type ImportContext, quote, refuse } from '../context';
import { parseJson } from '../json';
import { resolve } from '../locate';
import { readText } from '../text';

export async function parseDocument(text: string, name: string): Promise<Record<string, unknown>> {
  return /^\s*</.test(text)
    ? (await import('./xml')).parseTiledXml(text, name)
    : Object(parseJson(text, name));
}

/** Reads a tileset or template that the map refers to. `src` is its path from the map. */
export async function readDocument<Output>(
  src: string,
  type: 'tileset' | 'template',
  schema: Type<Output>,
  { name, files }: ImportContext,
): Promise<Output> {
  const place = `${name}: ${type} ${src}`;
  const url = resolve(src, files.url);
  const document =
    url.href === files.url.href ? undefined : await parseDocument(await readText(files, url, place), place);
  // Tiled never writes a tileset that points to another, nor a template made from a template.
  const onward = document?.source ?? Object(document?.object).template;
  if (!document || onward) {
    refuse(
      place,
      `this refers ${document ? `on to ${quote(onward)}` : 'back to the map'}; files must not refer to one another in a chain or loop.`,
    );
  }
  if (document.type && document.type !== type)
    refuse(place, `expected a ${type}, but this is a ${quote(document.type)}.`);
  return validate(schema, document, place, 'level');
}

/** Tiled puts alpha first. */
export function colorOf(argb: string): string | undefined {
  const [, alpha = 'ff', rgb] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(argb) ?? [];
  return rgb && `#${rgb}${alpha}`.toLowerCase().replace(/ff$/, '');
}
