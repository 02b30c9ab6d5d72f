// Writes cells. Those that are alike share an entry of the legend, which grows as needed.
import { type Level, mapSize, type Place, type StoreyRow, rowKeys, type Tile } from 'tilecast';
import { flood } from './flood';
import {
  forEachRun,
  isNothing,
  type Key,
  NO_TILE,
  overrideAt,
  placeKey,
  rowWriter,
  tileAt,
  tileOf,
} from './grid';
import { cached, fingerprint, own, withFields } from './records';
import { type Area, holds } from './shapes';
import { mapOf, mapsOf, nothingIn, storeyOf, withMap, withStorey } from './storeys';

interface Run {
  from: number;
  to: number;
  key: Key;
}

/** Keys for new tiles, with those that suggest the kind first, so that the rows read as a picture. */
const BLOCK_KEYS = '#%@&XHMWBKNRZ$';
const DOOR_KEYS = 'D+/|';
const OPEN_KEYS = '.,_-:;~=';
const OTHER_KEYS = 'abcdefghijklmnopqrstuvwxyzACEFGIJLOPQSTUVY!?*^<>()[]{}';
const FIRST_LETTER_BEYOND_ASCII = 0xc0;

const tileFingerprint = cached<Tile, string>(fingerprint);

/** Gathers changes to the cells of one storey, and makes one new level of them. */
export class MapWriter {
  private legend: Level['legend'];
  private readonly rows = new Map<number, Run[]>();
  private readonly hasTextRows: boolean;
  private readonly isNumbered: boolean;
  private keys: Map<string, Key> | undefined;
  private readonly fresh: Record<string, Iterator<string, string>> = {};

  constructor(
    private readonly level: Level,
    private readonly storey = 0,
  ) {
    this.legend = level.legend;
    this.hasTextRows = mapsOf(level).some((map) => map.some((row) => typeof row === 'string'));
    this.isNumbered = !this.hasTextRows && typeof level.map[0][0] === 'number';
  }

  /** Gives the cells of a row from `from` up to `to` one key. */
  fill(y: number, from: number, to: number, key: Key): void {
    const runs = this.rows.get(y) ?? this.rows.set(y, []).get(y)!;
    runs.push({ from, to, key });
  }

  /** The key of a tile like this one, `preferred` if that is one. It joins the legend if there is none. */
  keyFor(tile: Tile, preferred: Key = null): Key {
    if (this.storey > 0 && Object.keys(tile).length === 0) return null;
    if (own(this.legend, `${preferred}`) === tile && this.canWrite(`${preferred}`)) return preferred;
    this.keys ??= new Map(
      Object.entries(this.legend)
        .filter(([key]) => this.canWrite(key))
        .reverse()
        .map(([key, known]) => [tileFingerprint(known), this.inRowForm(key)]),
    );
    let key = this.keys.get(tileFingerprint(tile));
    if (key === undefined) {
      key = this.inRowForm(this.freeKey(tile));
      this.keys.set(tileFingerprint(tile), key);
      if (this.legend === this.level.legend) this.legend = { ...this.legend };
      this.legend[`${key}`] = tile === NO_TILE ? {} : tile;
    }
    return key;
  }

  finish(): Level {
    const { legend, storey } = this;
    if (this.rows.size === 0) return legend === this.level.legend ? this.level : { ...this.level, legend };
    const level = withStorey({ ...this.level, legend }, storey);
    const map = [...mapOf(level, storey)];
    for (const [y, runs] of this.rows) map[y] = withRuns(map[y], runs);
    return withMap(level, storey, map);
  }

  private canWrite(key: string): boolean {
    return !isNothing(key, this.storey) && (!this.hasTextRows || rowKeys(key).length === 1);
  }

  private inRowForm(key: string): Key {
    return this.isNumbered && `${Number(key)}` === key ? Number(key) : key;
  }

  private freeKey({ wall, door }: Tile): string {
    const preferred = wall !== undefined ? BLOCK_KEYS : door ? DOOR_KEYS : OPEN_KEYS;
    const keys = (this.fresh[preferred] ??= this.isNumbered ? numbers() : characters(preferred));
    for (;;) {
      const key = keys.next().value;
      if (!Object.hasOwn(this.legend, key)) return key;
    }
  }
}

function withRuns(row: StoreyRow, runs: Run[]): StoreyRow {
  const isInOrder = runs.every(({ from }, at) => at === 0 || from >= runs[at - 1].to);
  if (typeof row !== 'string' || rowKeys(row) !== row || !isInOrder) {
    const keys = Array.from<Key>(row);
    for (const { from, to, key } of runs) keys.fill(key ?? nothingIn(row), from, to);
    return inFormOf(row, keys);
  }
  let [text, end] = ['', 0];
  for (const { from, to, key } of runs) {
    text += row.slice(end, from) + `${key ?? nothingIn(row)}`.repeat(to - from);
    end = to;
  }
  return text + row.slice(end);
}

export function inFormOf(row: StoreyRow, keys: Key[]): StoreyRow {
  return typeof row === 'string' ? keys.join('') : keys;
}

function* numbers(): Iterator<string, string> {
  for (let number = 0; ; number++) yield `${number}`;
}

function* characters(preferred: string): Iterator<string, string> {
  yield* preferred + OTHER_KEYS;
  for (let code = FIRST_LETTER_BEYOND_ASCII; ; code++) {
    const character = String.fromCodePoint(code);
    // Letters that are written from right to left would scramble a row on the screen.
    if (/[\p{Lu}\p{Ll}\p{sc=Han}\p{sc=Hangul}]/u.test(character)) yield character;
  }
}

/** Replaces the tile of each cell in `areas`, which are on one storey, with what `change` makes of it. */
export function paint(given: Level, areas: Area[], change: (tile: Tile) => Tile): Level {
  const storey = storeyOf(areas[0] ?? {});
  const level = withStorey(given, storey);
  const map = mapOf(level, storey);
  const writer = new MapWriter(level, storey);
  const replacements = new Map<Key, Key>();
  const replacement = (key: Key): Key => {
    const tile = tileOf(level, key, storey);
    const next = change(tile);
    const isSame = tileFingerprint(next) === tileFingerprint(tile) && (storey > 0 || tile !== NO_TILE);
    return replacements.set(key, isSame ? key : writer.keyFor(next)).get(key)!;
  };
  const overrides = new Map<number, Tile>();
  const paintOverridden = (key: Key, x: number, y: number): void => {
    const override = overrideAt(level, { x, y, storey });
    if (!override) return;
    const [tile, kept] = changeOverridden(tileOf(level, key, storey), override, change);
    writer.fill(y, x, x + 1, writer.keyFor(tile, key));
    if (Object.keys(kept).length < Object.keys(override).length)
      overrides.set(placeKey({ x, y, storey }), kept);
  };
  let y = 0;
  const paintRun = (key: Key, from: number, to: number): void => {
    const known = replacements.get(key);
    const next = known === undefined ? replacement(key) : known;
    if (next !== key) writer.fill(y, from, to, next);
    for (let x = from; level.cells && x < to; x++) paintOverridden(key, x, y);
  };
  const rows: ArrayLike<Key>[] = [];
  for (const area of areas) {
    for (y = Math.max(area.y, 0); y < Math.min(area.y + area.height, map.length); y++)
      forEachRun((rows[y] ??= rowKeys(map[y])), paintRun, area.x, area.x + area.width);
  }
  const painted = withOverrides(writer.finish(), overrides);
  return painted === level ? given : painted;
}

/** The cell's new tile, and the part of its override that the change leaves standing. */
function changeOverridden(base: Tile, override: Tile, change: (tile: Tile) => Tile): [Tile, Tile] {
  const whole = change({ ...base, ...override });
  const kept = Object.fromEntries(
    Object.entries(override).filter(([name, value]) => whole[name as keyof Tile] === value),
  );
  const beneath = Object.fromEntries(Object.keys(kept).map((name) => [name, base[name as keyof Tile]]));
  const tile = withFields(whole, beneath);
  const isSound = tile.wall === undefined ? !tile.push : !tile.door;
  return isSound ? [tile, kept] : [whole, {}];
}

function withOverrides(level: Level, changed: Map<number, Tile>): Level {
  if (changed.size === 0) return level;
  const cells = level.cells!.flatMap((cell) => {
    const fields = changed.get(placeKey(cell));
    if (!fields) return cell;
    changed.set(placeKey(cell), {});
    return Object.keys(fields).length > 0
      ? withFields({ x: cell.x, y: cell.y, storey: cell.storey }, fields as object)
      : [];
  });
  return withFields(level, { cells: cells.length > 0 ? cells : undefined });
}

/** Makes cells this very tile, whatever they were. */
export function replaceCells(level: Level, area: Area, tile: Tile): Level {
  const cells = level.cells?.filter((cell) => !holds({ ...area, storeys: 1 }, cell));
  const bare = cells?.length === level.cells?.length ? level : { ...level, cells };
  return paint(bare, [area], () => tile);
}

/** The cells that join one, and that `look` cannot tell from it. */
export function likeCells(level: Level, start: Place, look: (tile: Tile) => unknown): Area[] {
  const storey = storeyOf(start);
  const wanted = fingerprint(look(tileAt(level, start) ?? NO_TILE));
  const isLike = cached((tile: Tile) => fingerprint(look(tile)) === wanted);
  const { width, height } = mapSize(level.map);
  const mark = rowWriter((key) => +isLike(tileOf(level, key, storey)));
  return flood({ width, height }, start, (y, open) => {
    mark(mapOf(level, storey)[y] ?? '', open, y * width);
    for (let x = 0; level.cells && x < width; x++)
      if (overrideAt(level, { x, y, storey }))
        open[y * width + x] = +isLike(tileAt(level, { x, y, storey })!);
  });
}
