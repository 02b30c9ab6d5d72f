// X PixMap, version 3: a C array of strings, which hold the size, the colours and then the rows.
import cssColors from 'color-name';
import type { Image, Size } from '../../level/types';
import { quote } from '../context';

const STRING_OR_COMMENT = /"([^"\n]*)"|\/\*[^]*?(?:\*\/|$)/g;
/** The kinds of display that a colour may be given for, best first. `s` only gives it a name. */
const DISPLAYS = ['c', 'g', 'g4', 'm'];

/** The names that X11 and CSS do not agree on. */
const X11_COLORS: Record<string, number[]> = {
  gray: [190, 190, 190],
  green: [0, 255, 0],
  maroon: [176, 48, 96],
  purple: [160, 32, 240],
  navyblue: [0, 0, 128],
  violetred: [208, 32, 144],
  lightgoldenrod: [238, 221, 130],
  lightslateblue: [132, 112, 255],
};
const NAMED_COLORS = new Map<string, number[]>(Object.entries({ ...cssColors, ...X11_COLORS }));
/** How bright the shades 1 to 4 of a name are, such as `wheat3`. */
const SHADES = [255, 238, 205, 139];

export function decodeXpm(bytes: Uint8Array, checkSize: (size: Size) => void): Image {
  const strings = stringsOf(new TextDecoder('latin1').decode(bytes));
  const next = (): string => strings.next().value ?? fail('the file is cut short');
  const values = next().trim().split(/\s+/, 4).map(Number);
  const [width, height, colorCount, keyLength] = values;
  if (values.length < 4 || !values.every((value) => Number.isInteger(value) && value > 0))
    fail('its first string must give the width, the height, the colours and the characters a pixel');
  checkSize({ width, height });

  const colors = new Map<string, number>();
  for (let index = 0; index < colorCount; index++) {
    const line = next();
    colors.set(line.slice(0, keyLength), colorOf(line.slice(keyLength)));
  }
  const data = new Uint8Array(width * height * 4);
  const pixels = new DataView(data.buffer);
  for (let y = 0; y < height; y++) {
    const row = next();
    for (let x = 0; x < width; x++) {
      const key = row.slice(x * keyLength, (x + 1) * keyLength);
      const color =
        colors.get(key) ??
        fail(`row ${y + 1} ${key ? `has ${quote(key)}, which has no colour` : 'is too short'}`);
      pixels.setUint32((y * width + x) * 4, color);
    }
  }
  return { width, height, data };
}

function* stringsOf(source: string): Generator<string, undefined> {
  for (const [, string] of source.matchAll(STRING_OR_COMMENT)) if (string !== undefined) yield string;
}

/** The colour, as 0xRRGGBBAA, of a definition such as `m white c light blue`. */
function colorOf(definition: string): number {
  const words = ` ${definition.replace(/\s+/g, ' ')}`.split(/ (c|g4?|m|s)(?= )/);
  const display = DISPLAYS.find((key) => words.includes(key)) ?? fail(`${quote(definition)} is not a colour`);
  const given = words[words.indexOf(display) + 1].trim();
  const name = given.toLowerCase().replaceAll(' ', '').replace('grey', 'gray');
  if (name === 'none' || name === 'transparent') return 0;
  const [r, g, b] = channelsOf(name) ?? fail(`the colour ${quote(given)} is unknown. Write it as #rrggbb`);
  return (r << 24) | (g << 16) | (b << 8) | 255;
}

function channelsOf(name: string): number[] | undefined {
  if (/^#(?:[\da-f]{3}){1,4}$/.test(name)) {
    const digits = (name.length - 1) / 3;
    return [0, 1, 2].map((index) =>
      parseInt(
        name
          .slice(1 + index * digits, 1 + (index + 1) * digits)
          .repeat(2)
          .slice(0, 2),
        16,
      ),
    );
  }
  const [, base, number] = /^([a-z]+)(\d*)$/.exec(name) ?? [];
  const color = NAMED_COLORS.get(base);
  if (!color || !number) return color;
  if (base === 'gray') return +number > 100 ? undefined : color.map(() => Math.round(+number * 2.55));
  // Shade 1 is close to the named colour at its brightest.
  const scale = SHADES[+number - 1] / Math.max(...color);
  return scale > 0 ? color.map((channel) => Math.round(channel * scale)) : undefined;
}

function fail(cause: string): never {
  throw new Error(cause);
}
