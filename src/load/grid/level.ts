// Makes a level of a grid whose floor is known.
import { didYouMean } from '../../level/errors';
import { LIMITS } from '../../level/limits';
import type { Level, PlayerSpec, Point, SpriteSpec, Tile } from '../../level/types';
import { type ImportContext, quote, refuse } from '../context';
import { DEFAULT_DOOR, DEFAULT_SKY, distinctColors, TOKEN_SIZE } from '../looks';
import { mapRows } from '../rows';
import { bestRoom, findStart, Ground, groundOf, standAt, type Terrain, terrainOf } from '../start';
import { isNumber } from './cells';
import type { Reading } from './floor';

/** What a grid's values stand for, besides floors and blocks. */
export interface Marks {
  start?: string;
  facing?: number;
  /** The start, where the file gives it in numbers. */
  place?: Point;
  doors?: string[];
  /** With no look, a thing is a small square of a colour of its own. */
  things?: Map<string, Omit<SpriteSpec, 'x' | 'y'> | undefined>;
  /** The look of a block. Default: a colour of its own. */
  colorOf?: (key: string) => string;
}

export function levelOf(reading: Reading, marks: Marks, context: ImportContext): Level {
  const { name, options, notes } = context;
  const colors = distinctColors();
  const tiles = tilesOf(reading, marks, colors, context);
  const terrain = terrainOf(
    reading.cells,
    reading.width,
    reading.keys.map((key) => groundOf(tiles.get(key)!)),
  );
  if (!terrain.cells.includes(Ground.open))
    refuse(name, 'read as a grid, it has no open cell. Use 0, "." or a blank for those, or give a legend.');
  if (!terrain.cells.includes(Ground.solid)) notes.add('The map has no walls.');
  else if (bestRoom(terrain).gaps > 0) notes.add('The map is not enclosed: the player can walk to its edge.');

  const blank = blankKey(reading);
  const legend = Object.fromEntries([...tiles].map(([key, tile]) => [key || blank, tile]));
  const map = mapRows(
    reading.cells,
    reading.width,
    reading.keys.map((key) => key || blank),
  );
  const sprites = spritesOf(reading, marks, colors, name);
  return {
    version: 1,
    ...(options.textures && { textures: options.textures }),
    legend,
    map,
    ...(sprites.length > 0 && { sprites }),
    sky: DEFAULT_SKY,
    player: playerOf(reading, marks, terrain, context),
  };
}

function tilesOf(
  { keys, given, open }: Reading,
  { start, doors = [], things = new Map(), colorOf }: Marks,
  colors: Generator<string, never>,
  { options, notes }: ImportContext,
): Map<string, Tile> {
  const floor =
    ['0', '.', '_', '', '-1'].map((key) => given.get(key)).find((tile) => tile && !tile.wall) ?? {};
  const blocks: string[] = [];
  const tileOf = (key: string): Tile => {
    if (given.has(key)) return given.get(key)!;
    if (doors.includes(key)) return { ...floor, door: { texture: DEFAULT_DOOR } };
    if (key === start || things.has(key)) return { ...floor };
    if (open.has(key)) return key === '' ? { ...floor } : {};
    blocks.push(key);
    return { wall: colorOf?.(key) ?? colors.next().value };
  };
  const byValue = (a: string, b: string): number => Number(a) - Number(b) || (a < b ? -1 : 1);
  const tiles = new Map(keys.toSorted(byValue).map((key) => [key, tileOf(key)]));
  if (options.legend && blocks.length > 0)
    notes.add(`The legend lacks ${quote(blocks)}: each is a plain block.`);
  if (doors.length > 0) notes.add(`Taken as doors, since they stand in doorways: ${quote(doors)}.`);
  const tokens = [...things.keys()].filter((key) => !things.get(key));
  if (tokens.length > 0)
    notes.add(`Taken as things in the rooms, and shown as small sprites: ${quote(tokens)}.`);
  return tiles;
}

/** A blank is written as the grid's own open cell, unless it means something else. */
function blankKey({ keys, given, open }: Reading): string {
  if (given.has('') || !open.has('')) return ' ';
  const own = ['0', '.', '_'].find(
    (key) => keys.includes(key) && (given.has(key) ? !given.get(key)!.wall : open.has(key)),
  );
  const isNumeric = !keys.includes('0') && keys.every((key) => !key || isNumber(key));
  return own ?? (isNumeric ? '0' : keys.includes('.') ? ' ' : '.');
}

function spritesOf(
  { keys, cells, width }: Reading,
  { things }: Marks,
  colors: Generator<string, never>,
  name: string,
): SpriteSpec[] {
  if (!things?.size) return [];
  const token = (key: string): Omit<SpriteSpec, 'x' | 'y'> => ({
    texture: colors.next().value,
    width: TOKEN_SIZE,
    height: TOKEN_SIZE,
    data: { class: key },
  });
  const looks = keys.map((key) => things.has(key) && (things.get(key) ?? token(key)));
  const sprites: SpriteSpec[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    const look = looks[cells[cell]];
    if (
      look &&
      sprites.push({ x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5, ...look }) > LIMITS.sprites
    )
      refuse(name, `its marks make more than the limit of ${LIMITS.sprites} sprites.`, 'limit');
  }
  return sprites;
}

function playerOf(
  { keys, cells, width }: Reading,
  { start, facing, place }: Marks,
  terrain: Terrain,
  { name, notes }: ImportContext,
): PlayerSpec {
  const stated = place && { x: Math.floor(place.x), y: Math.floor(place.y) };
  if (stated && stated.x < width && terrain.cells[stated.y * width + stated.x] === Ground.open) {
    notes.add(`The player starts in cell ${stated.x}, ${stated.y}, which the file gives.`);
    return standAt(terrain, stated);
  }
  if (start === undefined) {
    const player = findStart(terrain)!;
    notes.add(`The player starts at ${player.x}, ${player.y}, as nothing marks a start.`);
    return player;
  }
  const cell = cells.indexOf(keys.indexOf(start));
  if (cell < 0)
    refuse(name, `no cell holds the player's mark ${quote(start)}.${didYouMean(start, keys)}`, 'argument');
  const player = standAt(terrain, { x: cell % width, y: Math.floor(cell / width) });
  return { ...player, angle: facing ?? player.angle };
}
