// Reads and writes the map. Cells that are alike share an entry of the legend, which grows as needed.
import {
  type CellOverride,
  type Level,
  type MapRow,
  mapSize,
  type Point,
  rowKeys,
  type Tile,
} from 'tilecast';
import { cached, fingerprint, own, withFields } from './records';
import { type Area, contains } from './shapes';

export type Key = string | number;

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

/** Calls `visit` for each cell that has one of these keys. */
export function forEachCellOf(
  { map }: Level,
  keys: Set<string>,
  visit: (x: number, y: number) => void,
): void {
  if (keys.size === 0) return;
  map.forEach((row, y) => {
    if (typeof row === 'string' && keys.size < 32 && ![...keys].some((key) => row.includes(key))) return;
    const cells = rowKeys(row);
    for (let x = 0; x < cells.length; x++) if (keys.has(`${cells[x]}`)) visit(x, y);
  });
}

/** Gathers changes to cells, and makes one new level of them. */
export class MapWriter {
  private legend: Level['legend'];
  private readonly rows = new Map<number, Key[]>();
  private readonly hasTextRows: boolean;
  private readonly isNumbered: boolean;
  private keys: Map<string, Key> | undefined;
  private readonly fresh: Record<string, Iterator<string, string>> = {};

  constructor(private readonly level: Level) {
    this.legend = level.legend;
    this.hasTextRows = level.map.some((row) => typeof row === 'string');
    this.isNumbered = !this.hasTextRows && typeof level.map[0][0] === 'number';
  }

  /** The keys of a row, to be changed in place. */
  row(y: number): Key[] {
    let keys = this.rows.get(y);
    if (!keys) this.rows.set(y, (keys = Array.from<Key>(this.level.map[y])));
    return keys;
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
    for (const [y, keys] of this.rows) map[y] = inFormOf(map[y], keys);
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
  const { width, height } = mapSize(level.map);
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
  for (const area of areas) {
    const [from, to] = [Math.max(area.x, 0), Math.min(area.x + area.width, width)];
    for (let y = Math.max(area.y, 0); y < Math.min(area.y + area.height, height); y++) {
      const keys = rowKeys(level.map[y]);
      let [row, key, next]: [Key[]?, Key?, Key?] = [];
      for (let x = from; x < to; x++) {
        if (keys[x] !== key) next = replacements.get((key = keys[x])) ?? replacement(key);
        const override = level.cells && overrideAt(level, x, y);
        if (override) {
          const [tile, kept] = changeOverridden(own(level.legend, `${key}`) ?? {}, override, change);
          writer.row(y)[x] = writer.keyFor(tile);
          if (Object.keys(kept).length < Object.keys(override).length) overrides.set(placeKey(x, y), kept);
        } else if (next !== key) (row ??= writer.row(y))[x] = next!;
      }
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
