import type { Level, LoadedLevel, Storey, StoreyRow } from './types';

const LINE_WIDTH = 110;

/** A level as JSON that reads and diffs well: a line for each row of the map and for each entry that fits. */
export function formatLevel(level: Level): string {
  const { images: _images, source: _source, ...fields } = level as LoadedLevel;
  const lines = Object.entries(fields).flatMap(([key, value]: [string, unknown]) => {
    if (value === undefined) return [];
    const label = `${JSON.stringify(key)}: `;
    if (key === 'map') return label + block('[]', formatRows(level.map), '  ');
    if (key === 'storeys') return label + block('[]', level.storeys!.map(formatStorey), '  ');
    const isCollection = Array.isArray(value) || ['textures', 'sounds', 'legend'].includes(key);
    // The round trip settles `undefined` and `toJSON` as JSON itself would.
    return formatValue(label, JSON.parse(JSON.stringify(value)), '  ', isCollection);
  });
  return `${block('{}', lines, '')}\n`;
}

function formatStorey({ map, ...fields }: Storey): string {
  const lines = members(JSON.parse(JSON.stringify(fields))).map(([label, value]) => label + inline(value));
  return block('{}', [...lines, `"map": ${block('[]', formatRows(map), '      ')}`], '    ');
}

/** Rows that are lists are padded so that their columns line up, unless that would bloat the file. */
function formatRows(map: StoreyRow[]): string[] {
  const keys = new Map<unknown, string>();
  for (const row of map) {
    if (typeof row !== 'string')
      for (const key of row) if (!keys.has(key)) keys.set(key, JSON.stringify(key));
  }
  let widest = 0;
  for (const text of keys.values()) widest = Math.max(widest, text.length);
  const width = widest <= 4 ? widest : 0;
  for (const [key, text] of keys) keys.set(key, text.padStart(width));
  return map.map((row) =>
    typeof row === 'string' ? JSON.stringify(row) : `[${row.map((key) => keys.get(key)).join(', ')}]`,
  );
}

function formatValue(label: string, value: unknown, indent: string, alwaysBreak = false): string {
  const line = alwaysBreak ? undefined : label + inline(value);
  if (typeof value !== 'object' || value === null) return line ?? label + inline(value);
  if (line !== undefined && indent.length + line.length < LINE_WIDTH) return line;
  const lines = members(value).map(([name, member]) => formatValue(name, member, `${indent}  `));
  return label + block(Array.isArray(value) ? '[]' : '{}', lines, indent);
}

function inline(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const body = members(value)
    .map(([label, member]) => label + inline(member))
    .join(', ');
  return Array.isArray(value) ? `[${body}]` : body ? `{ ${body} }` : '{}';
}

/** Each member with the text that goes before it. */
function members(value: object): [string, unknown][] {
  if (Array.isArray(value)) return value.map((member) => ['', member]);
  return Object.entries(value).map(([key, member]) => [`${JSON.stringify(key)}: `, member]);
}

function block([open, close]: string, lines: string[], indent: string): string {
  if (lines.length === 0) return open + close;
  return `${open}\n${indent}  ${lines.join(`,\n${indent}  `)}\n${indent}${close}`;
}
