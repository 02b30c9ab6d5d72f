// Reads and writes the map. Cells that are alike share an entry of the legend, which grows as needed.
import { type CellOverride, type Level, type MapRow, type Point, rowKeys, type Tile } from 'tilecast';
import { cached, fingerprint, own, withFields } from './records';
import { type Area, contains } from './shapes';

export type Key = string | number;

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

const placeKey = (x: number, y: number): number => y * 4096 + x;

/** A later override of a cell is laid over an earlier one. */
const overridesOf = cached((cells: CellOverride[]) => {
  const byPlace = new Map<number, Tile>();
  for (const { x, y, ...fields } of cells)
    byPlace.set(placeKey(x, y), { ...byPlace.get(placeKey(x, y)), ...fields });
  return byPlace;
});

const tileFingerprint = cached<Tile, string>(fingerprint);

export function overrideAt({ cells }: Level, x: number, y: number): Tile | undefined {
  return cells && overridesOf(cells).get(placeKey(x, y));
}

export function keyAt({ map }: Level, { x, y }: Point): Key | undefined {
  return rowKeys(map[Math.floor(y)] ?? '')[Math.floor(x)];
}

/** What a cell is, its override included; `undefined` off the map. */
export function tileAt(level: Level, point: Point): Tile | undefined {
  const key = keyAt(level, point);
  if (key === undefined) return undefined;
  const tile = own(level.legend, `${key}`) ?? {};
  const override = overrideAt(level, Math.floor(point.x), Math.floor(point.y));
  return override ? { ...tile, ...override } : tile;
}

/** Calls `visit` for each stretch of like cells in a row, or in part of it. */
export function forEachRun(
  row: MapRow,
  visit: (key: Key, from: number, to: number) => void,
  from = 0,
  to = Infinity,
): void {
  const keys = rowKeys(row);
  const end = Math.min(to, keys.length);
  for (let start = Math.max(from, 0), x = start; start < end; start = x) {
    // Comparing codes is several times quicker than comparing strings of one character.
    if (typeof keys === 'string')
      for (const code = keys.charCodeAt(x); x < end && keys.charCodeAt(x) === code;) x++;
    else for (const key = keys[x]; x < end && keys[x] === key;) x++;
    visit(keys[start], start, x);
  }
}

/** Calls `visit` for each cell that has one of these keys. */
export function forEachCellOf(
  { map }: Level,
  keys: Set<string>,
  visit: (x: number, y: number) => void,
): void {
  if (keys.size === 0) return;
  map.forEach((row, y) => {
    if (typeof row === 'string' && keys.size < 32 && ![...keys].some((key) => row.includes(key))) return;
    forEachRun(row, (key, from, to) => {
      if (keys.has(`${key}`)) for (let x = from; x < to; x++) visit(x, y);
    });
  });
}

/** Gathers changes to cells, and makes one new level of them. */
export class MapWriter {
  private legend: Level['legend'];
  private readonly rows = new Map<number, Run[]>();
  private readonly hasTextRows: boolean;
  private readonly isNumbered: boolean;
  private keys: Map<string, Key> | undefined;
  private readonly fresh: Record<string, Iterator<string, string>> = {};

  constructor(private readonly level: Level) {
    this.legend = level.legend;
    this.hasTextRows = level.map.some((row) => typeof row === 'string');
    this.isNumbered = !this.hasTextRows && typeof level.map[0][0] === 'number';
  }

  /** Gives the cells of a row from `from` up to `to` one key. */
  fill(y: number, from: number, to: number, key: Key): void {
    const runs = this.rows.get(y) ?? this.rows.set(y, []).get(y)!;
    runs.push({ from, to, key });
  }

  /** The key of a tile like this one. It joins the legend if there is none. */
  keyFor(tile: Tile): Key {
    this.keys ??= new Map(
      Object.entries(this.legend)
        .filter(([key]) => !this.hasTextRows || rowKeys(key).length === 1)
        .reverse()
        .map(([key, known]) => [tileFingerprint(known), this.inRowForm(key)]),
    );
    let key = this.keys.get(tileFingerprint(tile));
    if (key === undefined) {
      key = this.inRowForm(this.freeKey(tile));
      this.keys.set(tileFingerprint(tile), key);
      if (this.legend === this.level.legend) this.legend = { ...this.legend };
      this.legend[key] = tile;
    }
    return key;
  }

  finish(): Level {
    if (this.rows.size === 0 && this.legend === this.level.legend) return this.level;
    const map = [...this.level.map];
    for (const [y, runs] of this.rows) map[y] = withRuns(map[y], runs);
    return { ...this.level, legend: this.legend, map };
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

function withRuns(row: MapRow, runs: Run[]): MapRow {
  const isInOrder = runs.every(({ from }, at) => from >= (runs[at - 1]?.to ?? 0));
  if (typeof row !== 'string' || rowKeys(row) !== row || !isInOrder) {
    const keys = Array.from<Key>(row);
    for (const { from, to, key } of runs) keys.fill(key, from, to);
    return inFormOf(row, keys);
  }
  const parts = runs.map(
    ({ from, to, key }, at) => row.slice(runs[at - 1]?.to ?? 0, from) + `${key}`.repeat(to - from),
  );
  return [...parts, row.slice(runs.at(-1)!.to)].join('');
}

export function inFormOf(row: MapRow, keys: Key[]): MapRow {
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

/** Replaces the tile of each cell in `areas` with what `change` makes of it. */
export function paint(level: Level, areas: Area[], change: (tile: Tile) => Tile): Level {
  const writer = new MapWriter(level);
  const replacements = new Map<Key, Key>();
  const replacement = (key: Key): Key => {
    const tile = own(level.legend, `${key}`);
    const next = change(tile ?? {});
    const result = tile && tileFingerprint(next) === tileFingerprint(tile) ? key : writer.keyFor(next);
    replacements.set(key, result);
    return result;
  };
  const overrides = new Map<number, Tile>();
  const paintOverridden = (key: Key, x: number, y: number): void => {
    const override = overrideAt(level, x, y);
    if (!override) return;
    const [tile, kept] = changeOverridden(own(level.legend, `${key}`) ?? {}, override, change);
    writer.fill(y, x, x + 1, writer.keyFor(tile));
    if (Object.keys(kept).length < Object.keys(override).length) overrides.set(placeKey(x, y), kept);
  };
  for (const area of areas) {
    for (let y = Math.max(area.y, 0); y < Math.min(area.y + area.height, level.map.length); y++) {
      const paintRun = (key: Key, from: number, to: number): void => {
        const next = replacements.get(key) ?? replacement(key);
        if (next !== key) writer.fill(y, from, to, next);
        for (let x = from; level.cells && x < to; x++) paintOverridden(key, x, y);
      };
      forEachRun(level.map[y], paintRun, area.x, area.x + area.width);
    }
  }
  return withOverrides(writer.finish(), overrides);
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
    const fields = changed.get(placeKey(cell.x, cell.y));
    if (!fields) return cell;
    changed.set(placeKey(cell.x, cell.y), {});
    return Object.keys(fields).length > 0 ? { x: cell.x, y: cell.y, ...fields } : [];
  });
  return withFields(level, { cells: cells.length > 0 ? cells : undefined });
}

/** Makes cells this very tile, whatever they were. */
export function replaceCells(level: Level, area: Area, tile: Tile): Level {
  const cells = level.cells?.filter((cell) => !contains(area, cell));
  const bare = cells?.length === level.cells?.length ? level : { ...level, cells };
  return paint(bare, [area], () => tile);
}
