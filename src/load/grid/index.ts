// Grids: rows of plain values, from an array, a spreadsheet, a drawing, a program or a JSON object.
import { type ImportContext, type Imported, quote, refuse } from '../context';
import { canonical, isNumber } from './cells';
import { type Candidate, chooseGrid } from './choose';
import type { Reading } from './floor';
import { levelOf, type Marks } from './level';
import { rowsOfList } from './lists';
import { facingOf, isDoor, isThing, placingsOf, startAmong } from './marks';
import { gridsInObject, statedStart } from './object';
import { gridsInText } from './program';

const NO_NUMBER = /^(?![+-]?\d)/;
const DOOR_MARK = /^(?:[d|+=/-]|(?:.*[.:_])?door)$/i;

/** `value` is the caller's array or object, or the parsed JSON of the file's `text`. */
export function importGrid(value: unknown, text: string | undefined, context: ImportContext): Imported {
  const reading = chooseGrid(candidatesOf(value, text, context), context);
  if (context.bytes) checkIsLevel(reading, context);
  const marks = marksOf(reading, context);
  const stated = marks.start === undefined ? statedStart(value) : undefined;
  return { level: levelOf(reading, { ...marks, place: stated }, context) };
}

function candidatesOf(value: unknown, text: string | undefined, context: ImportContext): Candidate[] {
  if (Array.isArray(value) && text === undefined) {
    const rows = value.map((row) => (ArrayBuffer.isView(row) ? Array.from(row as Uint8Array) : row));
    return [{ size: rows.length, isWholeFile: true, read: (own) => rowsOfList(rows, [], own) }];
  }
  // A flat list in a file has its width in its line breaks, which only the text knows.
  const isFlat = Array.isArray(value) && !value.some((item) => item && typeof item === 'object');
  return typeof value === 'object' && value && !isFlat
    ? gridsInObject(value)
    : gridsInText(text!, context.name);
}

/** With a legend, or with the grid named, the caller has shown that it is meant. */
function checkIsLevel({ fitness, room, cells }: Reading, { name, options }: ImportContext): void {
  if (fitness > 0 || options.legend || options.level !== undefined) return;
  const lack =
    room.cells.length === cells.length
      ? 'no walls'
      : room.cells.length > 0
        ? 'hardly any room to stand in'
        : 'no open cell';
  refuse(
    name,
    `read as a grid, it has ${lack}. If it is a map, say what its values mean with the option legend.`,
  );
}

function marksOf(reading: Reading, { options, notes }: ImportContext): Marks {
  const placings = placingsOf(reading, NO_NUMBER);
  const isAmongDigits = isNumber(reading.keys[reading.cells[0]]) || reading.keys.includes('0');
  const start =
    options.player === undefined ? startAmong(placings, isAmongDigits) : canonical(`${options.player}`);
  if (start !== undefined && options.player === undefined)
    notes.add(`${quote(start)} is taken as the player's start.`);
  const facing = start === undefined ? undefined : facingOf(start, isAmongDigits);
  // A legend leaves no need to guess.
  const others = options.legend ? [] : placings.filter(({ key }) => key !== start);
  const doors = others.filter((placing) => DOOR_MARK.test(placing.key) && isDoor(placing));
  const things = others.filter((placing) => !doors.includes(placing) && isThing(placing));
  return {
    start,
    facing,
    doors: doors.map(({ key }) => key),
    things: new Map(things.map(({ key }) => [key, undefined])),
  };
}
