import { visit } from 'jsonc-parser';

/** `loadLevel` adds these to a level, so `formatLevel` leaves them out. */
const RESERVED_FIELDS = ['images', 'source'];

/** Something in a level's JSON that would not survive being parsed and written again, if there is any. */
export function lossOnSaving(text: string): string | undefined {
  let loss: string | undefined;
  const objects: Set<string>[] = [];
  visit(text, {
    onObjectBegin: () => void objects.push(new Set()),
    onObjectEnd: () => objects.pop(),
    onObjectProperty(name, _offset, _length, _line, _column, path) {
      const names = objects.at(-1)!;
      const isDropped =
        objects.length === 1
          ? RESERVED_FIELDS.includes(name)
          : name === '__proto__' && /^(?:textures|legend)$/.test(path().join());
      if (isDropped) loss ??= `the field ${JSON.stringify(name)}`;
      if (names.has(name)) loss ??= `the first of two fields ${JSON.stringify(name)}`;
      names.add(name);
    },
    onLiteralValue(value: unknown, offset, length) {
      if (typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return;
      const written = text.slice(offset, offset + length);
      if (/^-?\d+$/.test(written) && written !== `${value}`) loss ??= `the number ${written}`;
    },
  });
  return loss;
}
