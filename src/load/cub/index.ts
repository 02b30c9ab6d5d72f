// The .cub scenes of cub3D, the raycaster that students of the 42 schools write.
import { isColor } from '../../level/color';
import type { Image, Texture, Tile } from '../../level/types';
import { type ImportContext, type Imported, quote } from '../context';
import { canonical, gridOf } from '../grid/cells';
import { givenLegend, type Reading, readingOf } from '../grid/floor';
import { levelOf, type Marks } from '../grid/level';
import { facingOf, isDoor, placingsOf } from '../grid/marks';
import { DEFAULT_DOOR, DEFAULT_SKY, distinctColors } from '../looks';
import { parseScene } from './scene';
import { ImageFinder } from './textures';

const FACES = { north: 'NO', south: 'SO', west: 'WE', east: 'EA' };
const SPRITE_SETTINGS = ['S', 'SP', 'SPR', 'SPRITE'];
const DOOR_SETTINGS = ['D', 'DO', 'DR', 'DOOR'];

export async function importCub(text: string, context: ImportContext): Promise<Imported> {
  const { looks, rows } = parseScene(text, context);
  const grid = gridOf(rows, { ...context, notes: new Set() });
  const finder = new ImageFinder(context);
  const textures: Record<string, Texture> = {};
  const standIns = distinctColors();
  /** The texture of the first of these settings that the scene has. */
  const lookOf = async (name: string, settings: string[], standIn?: string): Promise<string | undefined> => {
    const look = settings.map((setting) => looks.get(setting)).find(Boolean);
    if (look === undefined || isColor(look)) return look;
    const src = await finder.find(look);
    textures[name] = src ?? standIn ?? standIns.next().value;
    return name;
  };

  const faces: Record<string, string> = {};
  for (const [side, setting] of Object.entries(FACES))
    faces[side] = (await lookOf(side, [setting, side.toUpperCase()])) ?? standIns.next().value;
  const ceiling = await lookOf('ceiling', ['C', 'CT']);
  const floor = await lookOf('floor', ['F', 'FT']);
  const ground: Tile = { ...(floor && { floor }), ...(ceiling && { ceiling }) };
  const wall: Tile = { wall: faces.north, faces };
  const given = new Map<string, Tile>([
    ['0', ground],
    ['1', wall],
    ['', grid.keys.includes('0') ? {} : ground],
  ]);
  if (grid.keys.includes('D'))
    given.set('D', {
      ...ground,
      door: { texture: (await lookOf('door', DOOR_SETTINGS, DEFAULT_DOOR)) ?? DEFAULT_DOOR },
    });
  for (const key of 'NSEW') given.set(key, ground);
  for (const [key, tile] of givenLegend(context)) given.set(key, tile);

  const reading = readingOf(grid, given, []);
  const marks = { ...startOf(reading, context), doors: [] as string[], things: new Map() } satisfies Marks;
  for (const placing of placingsOf(reading, /./)) {
    const { key, outline } = placing;
    if (key === marks.start) continue;
    // Each program has further marks of its own, and some give them a setting of the same name.
    const texture = await lookOf(
      `mark-${key}`,
      key === '2' ? [key, ...SPRITE_SETTINGS] : /[FC]/.test(key) ? [] : [key],
    );
    // One letter in a corridor is more likely a key or a goal.
    const isDoorway = isDoor(placing) && (placing.count > 1 || !/[a-ce-z]/i.test(key));
    const isSprite = texture ? outline === 0 || key === '2' : outline === 0 && !isDoorway && !/\d/.test(key);
    if (isSprite) {
      marks.things.set(key, texture && { texture, height: 1 });
      if (texture && textures[texture]) textures[texture] = cutOut(textures[texture], finder.images);
    } else if (texture) given.set(key, { wall: texture });
    else if (isDoorway) marks.doors.push(key);
    else context.notes.add(`The scene does not say what ${quote(key)} is, so it is a plain block.`);
  }
  closeOutside(reading, marks, context);
  noteStandIns(finder, context);

  const level = levelOf(reading, marks, context);
  const sky = ceiling && isColor(ceiling) ? ceiling : DEFAULT_SKY;
  return { level: { ...level, textures: { ...textures, ...level.textures }, sky }, images: finder.images };
}

function startOf({ keys, cells, counts }: Reading, { options, notes }: ImportContext): Marks {
  if (options.player !== undefined) return { start: canonical(`${options.player}`) };
  const isStart = keys.map((key) => /^[NSEW]$/.test(key));
  const start = keys[cells.find((index) => isStart[index]) ?? -1] as string | undefined;
  const count = counts.reduce((sum, each, index) => sum + (isStart[index] ? each : 0), 0);
  if (count > 1) notes.add(`${count} cells mark the start. The first is taken.`);
  return { start, facing: start === undefined ? undefined : facingOf(start, true) };
}

/** Spaces are outside the level, so one that lies beside a floor is a wall. */
function closeOutside(
  { keys, cells, width, given }: Reading,
  { things, doors }: Marks,
  { options, notes }: ImportContext,
): void {
  const [space, wall] = [keys.indexOf(''), keys.indexOf('1')];
  if (space < 0 || wall < 0 || !keys.includes('0') || (options.legend && ' ' in options.legend)) return;
  const isFloor = keys.map(
    (key) =>
      key !== '' && (given.has(key) ? !given.get(key)!.wall : things!.has(key) || doors!.includes(key)),
  );
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== space) continue;
    const x = cell % width;
    const isBeside =
      (x > 0 && isFloor[cells[cell - 1]]) ||
      (x < width - 1 && isFloor[cells[cell + 1]]) ||
      isFloor[cells[cell - width]] ||
      isFloor[cells[cell + width]];
    if (!isBeside) continue;
    cells[cell] = wall;
    notes.add('Some floors touch the outside. Walls are put there.');
  }
}

/** Older scenes draw their sprites on black, which their programs leave out. */
function cutOut(src: Texture, images: Record<string, Image>): Texture {
  const corner = typeof src === 'string' ? images[src]?.data.subarray(0, 4).join() : undefined;
  return corner === '0,0,0,255' ? { src: src as string, colorKey: '#000000' } : src;
}

function noteStandIns({ failures, isFencedIn }: ImageFinder, { notes }: ImportContext): void {
  const missing = [...failures.keys()].filter((path) => !failures.get(path));
  const remedy = isFencedIn
    ? " To look further up, name the project's folder with the option root (--root)."
    : '';
  if (missing.length > 0)
    notes.add(`Colours stand in for the textures that were not found: ${missing.join(', ')}.${remedy}`);
  for (const cause of failures.values()) if (cause) notes.add(`A colour stands in for ${cause}`);
}
