// What a schema cannot see: names that must exist, places that must be on the map, fields that must agree.
import { isColor } from './color';
import { didYouMean, type ErrorCode, type Path, type Problem, problemsError } from './errors';
import { isNothing, mapSize, mapsOf, rowKeys } from './map';
import { forEachReference, type Part } from './roles';
import { KIND_NAMES, specsOf } from './schema';
import type { Environment, Level, Point, Size, StoreyRow, Texture, TextureSpec, Tile } from './types';

type Textures = Record<string, Texture>;

const SRC_FIELDS = ['rect', 'colorKey', 'transpose', 'flipX', 'flipY'] as const;

/** Textures may be made of others, up to this many deep. */
const DEEPEST_TEXTURE = 8;

export function specOf(texture: Texture): TextureSpec {
  return typeof texture === 'string' ? { src: texture } : texture;
}

/** The names of the textures that this one is made of. */
export function partsOf(texture: Texture): string[] {
  if (typeof texture === 'string') return [];
  return [texture.layers, texture.frames, texture.facings].find(Array.isArray) ?? [];
}

/** Gathers the problems of specs against a level's size and textures, a table that must not inherit from Object. */
export class ReferenceChecker {
  readonly problems: Problem[] = [];

  constructor(
    private readonly textures: Textures,
    private readonly size: Size,
    /** How many there are, the ground included. */
    private readonly storeys: number,
  ) {}

  /** Checks one part of a level. Names are followed only in `fields`, which are those that are new. */
  part(part: Part, spec: object, at: Path, fields = spec): void {
    forEachReference(part, fields, (role, value, path) => {
      if (role === 'texture') this.name(value as string, at, path);
      if (role === 'storey' && (value as number) >= this.storeys) {
        this.report([...at, ...path], `there is no storey ${value as number}. Add it to "storeys".`);
      }
    });
    if (part === 'wall' || part === 'decal') this.place(spec as Point, at);
    if (part === 'tile') this.tile(spec, at);
    const { fog } = spec as Environment;
    if (fog && fog.far <= (fog.near ?? 0)) this.report([...at, 'fog', 'far'], 'this must be more than near.');
  }

  place({ x, y }: Point, at: Path): void {
    const { width, height } = this.size;
    if (x >= 0 && y >= 0 && x < width && y < height) return;
    this.report(at, `${x}, ${y} is outside the map, which is ${width}×${height} cells.`);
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
    for (const name of partsOf(spec)) this.name(name, at, []);
  }

  report(path: Path, message: string): void {
    this.problems.push({ path, message });
  }

  /** Throws for all the problems so far, and starts afresh. */
  throwIfAny(code: ErrorCode, subject: string): void {
    if (this.problems.length > 0) throw problemsError(code, subject, this.problems.splice(0));
  }

  private tile({ wall, door, push }: Tile, at: Path): void {
    if (wall !== undefined && door) this.report(at, 'a cell is either a wall or a door; remove one.');
    if (wall === undefined && push) this.report(at, 'only a block can be pushed; add a wall.');
  }

  private name(name: string, owner: Path, path: Path): void {
    if (this.textures[name] !== undefined || isColor(name)) return;
    const at = [...owner, ...path];
    if (/^#\w+$|^rgba?\(/.test(name)) return this.report(at, notColor(name));
    // A suggestion compares every name, which is too slow for a level with thousands of faults.
    const suggestion = this.problems.length < 100 ? didYouMean(name, Object.keys(this.textures)) : '';
    const advice = suggestion || ' Add it to "textures", or give a colour such as "#ff8800".';
    this.report(at, `no texture is named ${JSON.stringify(name)}.${advice}`);
  }

  private depthOf(texture: Texture): number {
    let depth = 0;
    for (let names = partsOf(texture); names.length > 0 && depth <= DEEPEST_TEXTURE; depth++) {
      const deeper = new Set<string>();
      for (const name of names) for (const part of partsOf(this.textures[name] ?? '')) deeper.add(part);
      names = [...deeper];
    }
    return depth;
  }
}

function notColor(text: string): string {
  return `expected a colour such as "#ff8800", not ${JSON.stringify(text)}.`;
}

export function referenceProblems(level: Level): Problem[] {
  const { textures = {}, legend, player } = level;
  const maps = mapsOf(level);
  const size = mapSize(level.map);
  const check = new ReferenceChecker(Object.assign(Object.create(null), textures), size, maps.length);
  for (const name of Object.keys(textures)) check.texture(textures[name], ['textures', name]);
  for (const key of Object.keys(legend)) check.part('tile', legend[key], ['legend', key]);
  if (size.width === 0) check.report(['map', 0], 'this must not be empty.');
  maps.forEach((map, storey) => checkMap(map, storey, legend, size, check));
  const keys = level.cells ? maps.map((map) => map.map(rowKeys)) : [];
  level.cells?.forEach((cell, index) => {
    const { x, y, storey = 0 } = cell;
    const key = keys[storey]?.[y]?.[x];
    check.place(cell, ['cells', index]);
    check.part('tile', { ...(storey && isNothing(key) ? {} : legend[key!]), ...cell }, ['cells', index]);
  });
  for (const kind of KIND_NAMES) {
    specsOf(level, kind).forEach((spec, index) => check.part(kind, spec, [`${kind}s`, index]));
  }
  for (const [name, start] of Object.entries(level.starts ?? {})) {
    check.place(start, ['starts', name]);
    check.part('player', start, ['starts', name]);
  }
  check.part('environment', level, []);
  if (player) check.place(player, ['player']);
  if (player) check.part('player', player, ['player']);
  return check.problems;
}

function checkMap(
  map: StoreyRow[],
  storey: number,
  legend: Level['legend'],
  { width, height }: Size,
  check: ReferenceChecker,
): void {
  const at = storey ? ['storeys', storey - 1, 'map'] : ['map'];
  if (map.length !== height) {
    return check.report(at, `this storey has ${map.length} rows, but the level's map has ${height}.`);
  }
  const seen = new Set<unknown>(storey ? [' ', null] : []);
  // A pattern gets through a row of text many times faster than a loop does.
  const characters = Object.keys(legend).filter((key) => key.length === 1);
  const unknownKey = new RegExp(`[^${storey ? ' ' : ''}${characters.join('').replace(/[\\\]^-]/g, '\\$&')}]`);
  map.forEach((row, y) => {
    const keys = rowKeys(row);
    if (keys.length !== width) {
      const first = storey ? "the level's map" : 'the first';
      return check.report([...at, y], `this row has ${keys.length} cells, but ${first} has ${width}.`);
    }
    if (typeof row === 'string' && !unknownKey.test(row)) return;
    for (let x = 0; x < width; x++) {
      const key = keys[x];
      if (seen.has(key)) continue;
      seen.add(key);
      if ((typeof key === 'string' || typeof key === 'number') && Object.hasOwn(legend, key)) continue;
      check.report([...at, y, x], `the legend has no key ${JSON.stringify(key)}.`);
    }
  });
}
