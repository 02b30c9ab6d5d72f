// The text of a .cub scene: settings in any order, and a map.
import { LIMITS } from '../../level/limits';
import { type ImportContext, quote, refuse } from '../context';
import { MOST_PIECES } from '../grid/cells';
import { looksLikeName } from '../grid/quoted';
import { withoutSpacing } from '../grid/text';

export interface Scene {
  /** A colour or an image's path, by the setting's name. */
  looks: Map<string, string>;
  rows: string[][];
}

/** An index may come before it, and further frames after it. */
const PATH = /^\s*(?:\d+\s+)?["']?(.*?\.[a-z]\w+|[^\s"']*\/[^\s"']*)(?=["'\s;,]|$)/i;
const TAB = '    ';

export function parseScene(text: string, { name, notes }: ImportContext): Scene {
  const looks = new Map<string, string>();
  const blocks: string[][] = [[]];
  const unknown: number[] = [];
  const lines = text.split(/\r\n?|\n/, MOST_PIECES + 1);
  if (lines.length > MOST_PIECES)
    refuse(name, `it has more rows than the limit of ${LIMITS.mapSide}.`, 'limit');
  lines.forEach((line, index) => {
    if (line.trim() === '') return;
    const setting = settingOf(line, `${name}: line ${index + 1}`);
    if (!setting && isRow(line)) return void blocks.at(-1)!.push(line.trimEnd().replaceAll('\t', TAB));
    if (setting && !looks.has(setting[0])) looks.set(...setting);
    // The window's size is the page's business.
    if (!setting && !/^\s*R\s/i.test(line)) unknown.push(index + 1);
    if (!/^\s*(?:\/\/|#)/.test(line)) blocks.push([]);
  });
  const rows = blocks.reduce((a, b) => (b.join('').length > a.join('').length ? b : a));
  if (rows.length === 0) refuse(name, 'this .cub scene has settings but no map.');
  if (blocks.filter((block) => block.length > 0).length > 1)
    notes.add('Settings divide its rows. The largest part is the map.');
  if (unknown.length > 0)
    notes.add(
      `Left out, as neither settings that are known nor rows: line ${unknown.slice(0, 10).join(', ')}.`,
    );
  return { looks, rows: withoutSpacing(rows.map((row) => Array.from(row))) };
}

function settingOf(line: string, place: string): [string, string] | undefined {
  const [, key, value] =
    /^\s*((?:NO|SO|WE|EA)(?![a-z])|[FC](?=\d+\s*,)|[a-z]\w*(?=[\s:=])|[^\s#](?=\s))[\s:=]*(.*)/i.exec(
      line.slice(0, 1000),
    ) ?? [];
  if (!key) return undefined;
  const name = key.length > 1 || /[fcs]/.test(key) ? key.toUpperCase() : key;
  if (/^[-+]?\d*\s*,/.test(value)) {
    const bytes = value
      .replace(/\s*(?:#|\/\/).*/, '')
      .split(',')
      .map((part) => (part.trim() ? Number(part) : NaN));
    if (bytes.length === 3 && bytes.every((byte) => Number.isInteger(byte) && byte >= 0 && byte <= 255))
      return [name, `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`];
    if (/^[FC]$/.test(name))
      refuse(place, `expected three numbers from 0 to 255, such as 220,100,0, not ${quote(value.trim())}.`);
  }
  const look = /^#[\da-f]{6}\b/i.exec(value)?.[0] ?? PATH.exec(value)?.[1];
  return look === undefined ? undefined : [name, look];
}

/** A row starts with a wall or with open ground, and no setting does. */
function isRow(line: string): boolean {
  return /^\s*\d/.test(line)
    ? !line.includes(',')
    : /^\s*[^\s/]\S*1/.test(line) && /1\s*$|11/.test(line) && !looksLikeName(line);
}
