// What a schema cannot see: names that must exist, places that must be on the map, fields that must agree.
import { isColor } from './color';
import { didYouMean, type ErrorCode, type Path, type Problem, problemsError } from './errors';
import { mapSize, rowKeys } from './map';
import type { Environment, Level, Point, Size, Texture, TextureSpec, Tile, Usable } from './types';

type Textures = Record<string, Texture>;

/** Where specs name textures: a field, or a field of a field. */
const TEXTURE_FIELDS = 'wall upper floor ceiling texture back sky'.split(' ');
const TEXTURE_HOLDERS = ['door', 'switch', 'sky'];

const SRC_FIELDS = ['rect', 'colorKey', 'transpose', 'flipX', 'flipY'] as const;

/** Textures may be made of others, up to this many deep. */
const DEEPEST_TEXTURE = 8;

/** Calls `visit` for each texture name in a tile, wall, decal, sprite or environment. */
export function forEachTextureName(spec: object, visit: (name: string, path: Path) => void): void {
  for (const [field, value] of Object.entries(spec)) {
    if (typeof value === 'string') {
      if (TEXTURE_FIELDS.includes(field)) visit(value, [field]);
    } else if (field === 'faces' && value) {
      for (const [face, name] of Object.entries<string>(value)) if (name) visit(name, [field, face]);
    } else if (TEXTURE_HOLDERS.includes(field) && value?.texture !== undefined) {
      visit(value.texture, [field, 'texture']);
    }
  }
}

export function specOf(texture: Texture): TextureSpec {
  return typeof texture === 'string' ? { src: texture } : texture;
}

/** The names of the textures that this one is made of. */
export function partsOf(texture: Texture): string[] {
  if (typeof texture === 'string' || !(texture.layers ?? texture.frames ?? texture.facings)) return [];
  return [texture.layers, texture.frames, texture.facings].filter((list) => Array.isArray(list)).flat();
}

/** Gathers the problems of specs against a level's size and textures, a table that must not inherit from Object. */
export class ReferenceChecker {
  readonly problems: Problem[] = [];

  constructor(
    private readonly textures: Textures,
    private readonly size: Size,
  ) {}

  names(spec: Usable | Environment, at: Path): void {
    forEachTextureName(spec, (name, path) => this.name(name, [...at, ...path]));
  }

  place({ x, y }: Point, at: Path): void {
    const { width, height } = this.size;
    if (x >= 0 && y >= 0 && x < width && y < height) return;
    this.report(at, `${x}, ${y} is outside the map, which is ${width}×${height} cells.`);
  }

  tile(tile: Tile, at: Path): void {
    this.names(tile, at);
    if (tile.wall !== undefined && tile.door)
      this.report(at, 'a cell is either a wall or a door; remove one.');
    if (tile.wall === undefined && tile.push) this.report(at, 'only a block can be pushed; add a wall.');
  }

  environment(environment: Environment, at: Path): void {
    this.names(environment, at);
    const { fog } = environment;
    if (fog && fog.far <= (fog.near ?? 0)) this.report([...at, 'fog', 'far'], 'this must be more than near.');
  }

  texture(texture: Texture, at: Path): void {
    const spec = specOf(texture);
    const { src, layers, frames, facings } = spec;
    if ([src, layers, frames, facings].filter((from) => from && typeof from !== 'number').length !== 1) {
      this.report(at, 'give exactly one of src, layers, a list of frames and a list of facings.');
    } else if (src === undefined && (typeof frames === 'number' || typeof facings === 'number')) {
      this.report(at, 'a number of frames or facings needs a src to cut them from.');
    } else if (src === undefined && SRC_FIELDS.some((field) => spec[field])) {
      const field = SRC_FIELDS.find((name) => spec[name])!;
      this.report([...at, field], 'this needs a src; give it to the textures that this one is made of.');
    } else if (src?.startsWith('#') && !isColor(src)) {
      this.report(at, notColor(src));
    } else if (this.depthOf(spec) > DEEPEST_TEXTURE) {
      this.report(at, `textures name one another in a loop, or more than ${DEEPEST_TEXTURE} deep.`);
    }
    for (const name of partsOf(spec)) this.name(name, at);
  }

  report(path: Path, message: string): void {
    this.problems.push({ path, message });
  }

  throwIfAny(code: ErrorCode, subject: string): void {
    if (this.problems.length > 0) throw problemsError(code, subject, this.problems);
  }

  private name(name: string, at: Path): void {
    if (name in this.textures || isColor(name)) return;
    if (/^#\w+$/.test(name)) return this.report(at, notColor(name));
    // A suggestion compares every name, which is too slow for a level with thousands of faults.
    const suggestion = this.problems.length < 100 ? didYouMean(name, Object.keys(this.textures)) : '';
    const advice = suggestion || ' Add it to "textures", or give a colour such as "#ff8800".';
    this.report(at, `no texture is named ${JSON.stringify(name)}.${advice}`);
  }

  private depthOf(texture: Texture): number {
    let depth = 0;
    for (let names = partsOf(texture); names.length > 0 && depth <= DEEPEST_TEXTURE; depth++) {
      names = [...new Set(names)].flatMap((name) => partsOf(this.textures[name] ?? ''));
    }
    return depth;
  }
}

function notColor(text: string): string {
  return `expected a colour such as "#ff8800", not ${JSON.stringify(text)}.`;
}

export function referenceProblems(level: Level): Problem[] {
  const { textures = {}, legend, map } = level;
  const check = new ReferenceChecker(Object.assign(Object.create(null), textures), mapSize(map));
  for (const [name, texture] of Object.entries(textures)) check.texture(texture, ['textures', name]);
  for (const [key, tile] of Object.entries(legend)) check.tile(tile, ['legend', key]);
  checkRows(level, check);
  const rows = level.cells ? map.map(rowKeys) : [];
  level.cells?.forEach((cell, index) => {
    check.place(cell, ['cells', index]);
    check.tile({ ...legend[rows[cell.y]?.[cell.x]], ...cell }, ['cells', index]);
  });
  for (const list of ['walls', 'decals', 'sprites'] as const) {
    level[list]?.forEach((spec, index) => {
      check.names(spec, [list, index]);
      if (list !== 'sprites') check.place(spec, [list, index]);
    });
  }
  check.environment(level, []);
  if (level.player) check.place(level.player, ['player']);
  return check.problems;
}

function checkRows({ map, legend }: Level, check: ReferenceChecker): void {
  const { width } = mapSize(map);
  if (width === 0) check.report(['map', 0], 'this must not be empty.');
  const seen = new Set<unknown>();
  // A pattern gets through a row of text many times faster than a loop does.
  const characters = Object.keys(legend).filter((key) => key.length === 1);
  const unknownKey = new RegExp(`[^${characters.join('').replace(/[\\\]^-]/g, '\\$&')}]`);
  map.forEach((row, y) => {
    const keys = rowKeys(row);
    if (keys.length !== width) {
      return check.report(['map', y], `this row has ${keys.length} cells, but the first has ${width}.`);
    }
    if (typeof row === 'string' && !unknownKey.test(row)) return;
    for (let x = 0; x < width; x++) {
      const key = keys[x];
      if (seen.has(key)) continue;
      seen.add(key);
      if ((typeof key === 'string' || typeof key === 'number') && Object.hasOwn(legend, key)) continue;
      check.report(['map', y, x], `the legend has no key ${JSON.stringify(key)}.`);
    }
  });
}
