// What a level's JSON holds that does not survive being parsed and written again.
import { visit } from 'jsonc-parser';
import type { Finding } from 'tilecast';

/** `loadLevel` adds these to a level, so `formatLevel` leaves them out. */
const RESERVED_FIELDS = ['images', 'source'];
/** This many digits name any number exactly, and some programs always write them all. */
const FULL_DIGITS = 17;

export interface Loss extends Finding {
  /** What would be lost, such as `the number 12345678901234567890`. */
  what: string;
  /** Whether the level, as it is read, may differ from what its author meant. */
  isError: boolean;
}

export function lossesIn(text: string): Loss[] {
  const losses: Loss[] = [];
  const objects: Map<string, number>[] = [];
  visit(text, {
    onObjectBegin: () => void objects.push(new Map()),
    onObjectEnd: () => objects.pop(),
    onObjectProperty(name, _offset, _length, line, _column, parent) {
      const lines = objects.at(-1)!;
      const isDropped =
        objects.length === 1
          ? RESERVED_FIELDS.includes(name)
          : name === '__proto__' && /^(?:textures|legend)$/.test(parent().join());
      if (isDropped) {
        const message = 'this name is reserved, so the field is ignored. Rename it or take it out.';
        const what = `the field ${JSON.stringify(name)}`;
        losses.push({ path: [...parent(), name], message, what, isError: false });
      }
      if (lines.has(name)) {
        const where =
          lines.get(name) === line ? `line ${line + 1}` : `lines ${lines.get(name)! + 1} and ${line + 1}`;
        const message = `this field is given twice, on ${where}, and only the last counts. Keep one.`;
        const what = `the first of two fields ${JSON.stringify(name)}`;
        losses.push({ path: [...parent(), name], message, what, isError: true });
      }
      lines.set(name, line);
    },
    onLiteralValue(value: unknown, offset, length, _line, _column, path) {
      if (typeof value !== 'number') return;
      const written = text.slice(offset, offset + length);
      if (isKept(written, value)) return;
      const message = `the number ${written} is read as ${value}. Shorten it, or put it in quotes to keep it as text.`;
      const isError = Math.abs(value) > Number.MAX_SAFE_INTEGER;
      losses.push({ path: path(), message, what: `the number ${written}`, isError });
    },
  });
  return losses;
}

function isKept(written: string, value: number): boolean {
  if (written === `${value}`) return true;
  if (!Number.isFinite(value)) return false;
  const digits = significantDigits(written);
  if (digits === significantDigits(`${value}`)) return true;
  return written.includes('.') && digits === significantDigits(value.toPrecision(FULL_DIGITS));
}

function significantDigits(number: string): string {
  return /[1-9](?:\d*[1-9])?/.exec(number.replace(/e.*|\./gi, ''))?.[0] ?? '';
}
