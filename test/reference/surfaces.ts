// A level as a list of rectangles in space. It shares no code with the engine.
import type { Camera, DoorSpec, Hit, LoadedLevel, Point, Side, Tile, Usable, WallSpec } from 'tilecast';
import { type Look, lookOf } from './pictures';

/** What has happened since the level was loaded. */
export interface Moment {
  time?: number;
  /** How far each door has opened, by id. One that swings has swung away from its front. */
  openness?: Record<string, number>;
  /** For levels with point lights, whose spreading is tested by itself. */
  lightAt?: (x: number, y: number) => { r: number; g: number; b: number };
}

/** From its left end to its right, as seen from the one side that it shows. */
interface Line extends Point {
  dx: number;
  dy: number;
}

interface Surface {
  surface: Hit['surface'];
  cell: Point;
  look: Look;
}

export interface Upright extends Surface, Line {
  bottom: number;
  top: number;
  /** The place in the texture, in copies, at a share of the way along the line and at a height. */
  u: (share: number) => number;
  v: (z: number) => number;
  /** Of two in the same place, the higher rank is in front. */
  rank: Rank;
  /** A sprite is lit where it stands. */
  standsAt?: Point;
}

export interface Flat extends Surface {
  z: number;
}

export enum Rank {
  CeilingStep,
  Upper,
  Face,
  /** From here on, alpha counts. */
  Thin,
  Decal,
}

const STEPS: Record<Side, number[]> = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const SIDES = Object.keys(STEPS) as Side[];
const RADIANS = Math.PI / 180;

export function tileAt(level: LoadedLevel, x: number, y: number) {
  const key = level.map[y]?.[x];
  if (key === undefined) return undefined;
  const tile: Tile = { ...level.legend[key] };
  for (const { x: cellX, y: cellY, ...fields } of level.cells ?? []) {
    if (cellX === x && cellY === y) Object.assign(tile, fields);
  }
  return tile;
}

function heightsOf(tile: Tile = {}) {
  const { floorHeight = 0, ceilingHeight = 1, height = 1 } = tile;
  const isBlock = tile.wall !== undefined;
  const top = floorHeight + (isBlock ? height : 0);
  const isFurniture = isBlock && 'height' in tile && tile.ceiling !== undefined && ceilingHeight > top;
  const isWall = isBlock && !isFurniture;
  const ceiling = tile.ceiling === undefined || isWall ? undefined : ceilingHeight;
  return { top, ceiling, isWall, ground: isFurniture ? top : floorHeight };
}

/** A cell's edge as seen from inside the cell, `inset` of the way in. */
function edge({ x, y }: Point, side: WallSpec['side'], inset = 0): Line {
  if (side === 'nw-se') return { x, y, dx: 1, dy: 1 };
  if (side === 'sw-ne') return { x, y: y + 1, dx: 1, dy: -1 };
  const [outX, outY] = STEPS[side];
  const [dx, dy] = [-outY, outX];
  const out = 0.5 - inset;
  return { x: x + 0.5 + outX * out - dx / 2, y: y + 0.5 + outY * out - dy / 2, dx, dy };
}

const turned = ({ x, y, dx, dy }: Line): Line => ({ x: x + dx, y: y + dy, dx: -dx, dy: -dy });

function piece({ x, y, dx, dy }: Line, from: number, length: number): Line {
  return { x: x + dx * from, y: y + dy * from, dx: dx * length, dy: dy * length };
}

type Patch = Line & Pick<Upright, 'bottom' | 'top'>;
type Mapping = (look: Look) => Pick<Upright, 'u' | 'v'>;

/** The texture is fixed to the world, so that neighbours line up. Lengths are measured in `unit`s. */
function repeating(line: Line, start = line.x * line.dx + line.y * line.dy, length = 1): Mapping {
  return (look) => ({ u: (share) => (start + share * length) / look.scaleX, v: (z) => -z / look.scaleY });
}

function stretched(top: number, height: number, start = 0, length = 1): Mapping {
  return () => ({ u: (share) => start + share * length, v: (z) => (top - z) / height });
}

export class Surfaces {
  readonly uprights: Upright[] = [];
  readonly flats: Flat[] = [];

  constructor(
    private readonly level: LoadedLevel,
    private readonly camera: Camera,
    private readonly moment: Moment,
  ) {
    for (const [y, row] of level.map.entries()) for (let x = 0; x < row.length; x++) this.addCell({ x, y });
    this.addThinWalls();
    this.addDecals();
    this.addSprites();
  }

  private tile(x: number, y: number) {
    const { camera } = this;
    const tile = tileAt(this.level, x, y);
    if (tile?.wall === undefined || x !== Math.floor(camera.x) || y !== Math.floor(camera.y)) return tile;
    const { top, isWall } = heightsOf(tile);
    return camera.z < top || (isWall && tile.upper) ? { ...tile, wall: undefined, upper: undefined } : tile;
  }

  private look(name: string, turn?: number): Look {
    return lookOf(this.level, name, this.moment.time, turn);
  }

  private groundAt({ x, y }: Point): number {
    return heightsOf(tileAt(this.level, Math.floor(x), Math.floor(y))).ground;
  }

  private add(surface: Hit['surface'], cell: Point, rank: Rank, patch: Patch, name: string, map: Mapping) {
    const { x, y, dx, dy, bottom, top } = patch;
    const look = this.look(name);
    if (top > bottom)
      this.uprights.push({ x, y, dx, dy, bottom, top, surface, cell, rank, look, ...map(look) });
  }

  private addCell(cell: Point): void {
    const tile = this.tile(cell.x, cell.y)!;
    const own = heightsOf(tile);
    const ground = tile.wall === undefined ? 'floor' : 'block';
    const floor = tile.wall === undefined ? (tile.floor ?? '#555') : (tile.faces?.top ?? tile.wall);
    this.flats.push({ surface: ground, cell, z: own.top, look: this.look(floor) });
    if (own.ceiling !== undefined) {
      this.flats.push({ surface: 'ceiling', cell, z: own.ceiling, look: this.look(tile.ceiling!) });
    }

    for (const side of SIDES) {
      const beside = heightsOf(this.tile(cell.x + STEPS[side][0], cell.y + STEPS[side][1]));
      const inward = edge(cell, side);
      const outward = turned(inward);
      const add = (
        surface: Hit['surface'],
        rank: Rank,
        line: Line,
        bottom: number,
        top: number,
        name: string,
      ) => this.add(surface, cell, rank, { ...line, bottom, top }, name, repeating(line));

      const face = tile.wall === undefined ? floor : shown(tile, tile.faces?.[side] ?? tile.wall);
      const faceTop = own.isWall ? Math.max(own.top, beside.ceiling ?? -Infinity) : own.top;
      add(ground, Rank.Face, outward, beside.top, faceTop, face);
      add(ground, Rank.Face, inward, Math.max(own.top, beside.top), faceTop, face);

      const upperFoot = own.isWall ? own.top : own.ceiling;
      if (tile.upper && upperFoot !== undefined)
        add('upper', Rank.Upper, outward, upperFoot, Infinity, tile.upper);

      if (own.ceiling === undefined || beside.ceiling === undefined) continue;
      for (const line of [inward, outward]) {
        add('ceiling', Rank.CeilingStep, line, own.ceiling, beside.ceiling, tile.ceiling!);
      }
    }

    if (!tile.door || tile.wall !== undefined) return;
    const isBlock = (side: Side) =>
      tileAt(this.level, cell.x + STEPS[side][0], cell.y + STEPS[side][1])?.wall !== undefined;
    const axis = tile.door.axis ?? (isBlock('north') || isBlock('south') ? 'y' : 'x');
    const line = edge(cell, axis === 'x' ? 'north' : 'east', 0.5);
    const patch = { ...line, bottom: own.top, top: own.ceiling ?? own.top + 1 };
    this.addDoor(cell, patch, tile.door, tile.id, shown(tile, tile.door.texture));
  }

  /** From behind it is mirrored, unless it has a `back`. */
  private addSheet(
    surface: Hit['surface'],
    cell: Point,
    patch: Patch,
    map: Mapping,
    front: string,
    back?: string,
  ) {
    this.add(surface, cell, Rank.Thin, patch, front, map);
    this.add(surface, cell, Rank.Thin, { ...patch, ...turned(patch) }, back ?? front, (look) => {
      const { u, v } = map(look);
      return { u: (share) => (back ? -u(1 - share) : u(1 - share)), v };
    });
  }

  private addDoor(cell: Point, shut: Patch, door: DoorSpec, id = '', front = '', back?: string): void {
    const open = this.moment.openness?.[id] ?? (door.open ? 1 : 0);
    const { top, bottom, dx, dy } = shut;
    const height = top - bottom;
    const leaf = (patch: Partial<Patch>, map: Mapping) =>
      this.addSheet('door', cell, { ...shut, ...patch }, map, front, back);

    if (door.kind === 'swing') {
      const angle = Math.atan2(dy, dx) - open * 1.5;
      const length = Math.hypot(dx, dy);
      leaf({ dx: Math.cos(angle) * length, dy: Math.sin(angle) * length }, stretched(top, height));
    } else if (door.kind === 'rise') {
      leaf({ bottom: bottom + open * height }, stretched(top + open * height, height));
    } else if (door.kind === 'double') {
      const length = (1 - open) / 2;
      leaf(piece(shut, 0, length), stretched(top, height, 0.5 - length, length));
      leaf(piece(shut, 1 - length, length), stretched(top, height, 0.5, length));
    } else {
      leaf(piece(shut, 0, 1 - open), stretched(top, height, open, 1 - open));
    }
  }

  private addThinWalls(): void {
    for (const wall of this.level.walls ?? []) {
      if (wall.hidden) continue;
      const { width = 1, offset = (1 - width) / 2, height = 1, z = 0, back, upper } = wall;
      const cell = { x: wall.x, y: wall.y };
      const line = edge(cell, wall.side, wall.inset);
      const bottom = this.groundAt(cell) + z;
      const patch = { ...piece(line, offset, width), bottom, top: bottom + height };
      const start = line.dx && line.dy ? 0 : line.x * line.dx + line.y * line.dy;
      const tiled = repeating(line, start + offset, width);
      const front = shown(wall, wall.texture);

      if (wall.door) this.addDoor(cell, patch, wall.door, wall.id, front, back);
      else this.addSheet('wall', cell, patch, wall.fit ? stretched(patch.top, height) : tiled, front, back);
      if (upper)
        this.addSheet('wall', cell, { ...patch, bottom: patch.top, top: Infinity }, tiled, upper, upper);
    }
  }

  private addDecals(): void {
    for (const decal of this.level.decals ?? []) {
      if (decal.hidden) continue;
      const { x, y, width = 1, offset = (1 - width) / 2, height = 1, z = 0 } = decal;
      const { wall, floorHeight = 0 } = tileAt(this.level, x, y)!;
      const inward = edge(decal, decal.side);
      const line = piece(wall === undefined ? inward : turned(inward), offset, width);
      const patch = { ...line, bottom: floorHeight + z, top: floorHeight + z + height };
      this.add(
        'decal',
        { x, y },
        Rank.Decal,
        patch,
        shown(decal, decal.texture),
        stretched(patch.top, height),
      );
    }
  }

  private addSprites(): void {
    const { camera } = this;
    const [rightX, rightY] = [-Math.sin(camera.angle * RADIANS), Math.cos(camera.angle * RADIANS)];
    for (const sprite of this.level.sprites ?? []) {
      if (sprite.hidden) continue;
      const toCamera = Math.atan2(camera.y - sprite.y, camera.x - sprite.x) / RADIANS;
      const look = this.look(shown(sprite, sprite.texture), (sprite.angle ?? 0) - toCamera);
      const first = lookOf(this.level, shown(sprite, sprite.texture));
      const shape = look.hasScale ? look.scaleX / look.scaleY : first.width / first.height;
      const width = sprite.width ?? (sprite.height ? sprite.height * shape : look.scaleX);
      const height = sprite.height ?? (sprite.width ? sprite.width / shape : look.scaleY);
      const bottom = this.groundAt(sprite) + (sprite.z ?? 0);
      const [dx, dy] = [rightX * width, rightY * width];
      this.uprights.push({
        x: sprite.x - dx / 2,
        y: sprite.y - dy / 2,
        dx,
        dy,
        bottom,
        top: bottom + height,
        surface: 'sprite',
        cell: { x: Math.floor(sprite.x), y: Math.floor(sprite.y) },
        rank: Rank.Thin,
        look: { ...look, glow: look.glow || Boolean(sprite.glow) },
        ...stretched(bottom + height, height)(look),
        standsAt: sprite,
      });
    }
  }
}

function shown(thing: Usable, own: string): string {
  return (thing.switch?.on && thing.switch.texture) || own;
}
