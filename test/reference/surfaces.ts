// A level as a list of faces in space. It shares no code with the engine.
import type { Camera, DoorSpec, Hit, LoadedLevel, Point, Point3, Side, SpriteSpec, WallSpec } from 'tilecast';
import { type Look, lookOf } from './pictures';
import {
  cellOf,
  type Height,
  heightsOf,
  middleOf,
  shown,
  type Solid,
  solidsAt,
  STEPS,
  tileAt,
} from './solids';

/** What has happened since the level was loaded. */
export interface Moment {
  time?: number;
  /** How far each door has opened, by id. One that swings has swung away from its front. */
  openness?: Record<string, number>;
  /** Red, green and blue at a point, in place of the tiles' own light. */
  lightAt?: (point: Point3) => number[];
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
  bottom: Height;
  top: Height;
  /** The place in the texture, in copies, at a share of the way along the line and at a height. */
  u: (share: number) => number;
  v: (z: number) => number;
  /** Whether one copy is stretched over it. */
  isFitted?: boolean;
  /** Of two in the same place, the higher rank is in front. */
  rank: Rank;
  sprite?: SpriteSpec;
}

export interface Flat extends Surface {
  z: Height;
  facing: 'top' | 'bottom';
  rank: Rank;
}

export enum Rank {
  CeilingStep,
  Upper,
  Face,
  /** From here on, alpha counts. */
  Thin,
  Decal,
}

const SIDES = Object.keys(STEPS) as Side[];
export const RADIANS = Math.PI / 180;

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

export const endsOf = ({ x, y, dx, dy }: Line) => [
  { x, y },
  { x: x + dx, y: y + dy },
];

/** On a slope, a thing stands at the lower end of its line. */
const lowestAlong = (line: Line, height: Height) => Math.min(...endsOf(line).map(height));

type Patch = Line & { bottom: number; top: number };
type Mapping = (look: Look) => Pick<Upright, 'u' | 'v' | 'isFitted'>;

/** The texture is fixed to the world, so that neighbours line up. Lengths are measured in `unit`s. */
function repeating(line: Line, start = line.x * line.dx + line.y * line.dy, length = 1): Mapping {
  return (look) => ({ u: (share) => (start + share * length) / look.scaleX, v: (z) => -z / look.scaleY });
}

function stretched(top: number, height: number, start = 0, length = 1): Mapping {
  return () => ({ u: (share) => start + share * length, v: (z) => (top - z) / height, isFitted: true });
}

export class Surfaces {
  readonly uprights: Upright[] = [];
  readonly flats: Flat[] = [];

  private readonly solids: Solid[][][];

  constructor(
    private readonly level: LoadedLevel,
    private readonly moment: Moment = {},
    eye?: Point3,
  ) {
    this.solids = level.map.map((row, y) =>
      Array.from(row as string, (_, x) => solidsAt(level, { x, y }, eye)),
    );
    for (const [y, row] of this.solids.entries()) {
      for (const [x, solids] of row.entries()) {
        for (const solid of solids) this.addSolid({ x, y }, solid);
        for (let storey = 0; storey <= (level.storeys?.length ?? 0); storey++)
          this.addCellDoor({ x, y }, storey);
      }
    }
    this.addThinWalls();
    this.addDecals();
  }

  /** None off the map. */
  solidsAt({ x, y }: Point): Solid[] {
    return this.solids[Math.floor(y)]?.[Math.floor(x)] ?? [];
  }

  private look(name: string, turn?: number): Look {
    return lookOf(this.level, name, this.moment.time, turn);
  }

  private add(surface: Hit['surface'], cell: Point, rank: Rank, patch: Patch, name: string, map: Mapping) {
    const { x, y, dx, dy } = patch;
    const [look, bottom, top] = [this.look(name), () => patch.bottom, () => patch.top];
    if (patch.top > patch.bottom && (dx || dy))
      this.uprights.push({ x, y, dx, dy, bottom, top, surface, cell, rank, look, ...map(look) });
  }

  private addSolid(cell: Point, solid: Solid): void {
    const { kind: surface, storey } = solid;
    const middle = middleOf(cell);
    for (const facing of ['top', 'bottom'] as const) {
      // A ceiling that lies against a solid covers it.
      const rank = surface === 'ceiling' ? Rank.Face : Rank.Upper;
      const [z, look] = [solid[facing], this.look(solid.texture(facing))];
      if (Number.isFinite(z(middle))) this.flats.push({ surface, cell, z, facing, rank, look });
    }

    for (const side of SIDES) {
      const cellBeside = { x: cell.x + STEPS[side][0], y: cell.y + STEPS[side][1] };
      const beside = this.solidsAt(cellBeside);
      const inward = edge(cell, side);
      const look = this.look(solid.texture(side));
      const rank = surface === 'ceiling' ? Rank.CeilingStep : surface === 'upper' ? Rank.Upper : Rank.Face;
      const add = (line: Line, bottom: Height, top: Height) => {
        if (endsOf(line).some((end) => top(end) > bottom(end)))
          this.uprights.push({ ...line, bottom, top, surface, cell, rank, look, ...repeating(line)(look) });
      };
      const groundBeside = heightsOf(this.level, cellBeside, 0, beside[0]?.tile).floor;
      add(turned(inward), (at) => Math.max(solid.bottom(at), groundBeside(at)), solid.top);

      const ceiling = beside.findIndex((other) => other.kind === 'ceiling' && other.storey === storey);
      if (!solid.reaches || ceiling < 0) continue;
      const overhead = this.solidsAt(cell).find((other) => other.storey > storey);
      const bottom: Height = (at) => Math.max(solid.top(at), beside[ceiling - 1].top(at));
      const top: Height = (at) => Math.min(beside[ceiling].top(at), overhead?.bottom(at) ?? Infinity);
      for (const line of [inward, turned(inward)]) add(line, bottom, top);
    }
  }

  private addCellDoor(cell: Point, storey: number): void {
    const tile = tileAt(this.level, cell.x, cell.y, storey);
    if (!tile?.door || tile.wall !== undefined) return;
    const isBlock = (side: Side) =>
      tileAt(this.level, cell.x + STEPS[side][0], cell.y + STEPS[side][1], storey)?.wall !== undefined;
    const axis = tile.door.axis ?? (isBlock('north') || isBlock('south') ? 'y' : 'x');
    const line = edge(cell, axis === 'x' ? 'north' : 'east', 0.5);
    const { floor, ceiling } = heightsOf(this.level, cell, storey);
    const bottom = lowestAlong(edge(cell, 'nw-se'), floor);
    const patch = { ...line, bottom, top: ceiling ?? bottom + 1 };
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
      const { u, ...others } = map(look);
      return { u: (share) => (back ? -u(1 - share) : u(1 - share)), ...others };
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
      const bottom = lowestAlong(line, heightsOf(this.level, cell, wall.storey).ground) + z;
      const patch = { ...piece(line, offset, width), bottom, top: bottom + height };
      const start = line.dx && line.dy ? 0 : line.x * line.dx + line.y * line.dy;
      const tiled = repeating(line, start + offset, width);
      const front = shown(wall, wall.texture);

      if (wall.door) this.addDoor(cell, patch, wall.door, wall.id, front, back);
      else this.addSheet('wall', cell, patch, wall.fit ? stretched(patch.top, height) : tiled, front, back);
      const top = heightsOf(this.level, cell, wall.storey, { upperHeight: wall.upperHeight }).upperTop;
      if (upper) this.addSheet('wall', cell, { ...patch, bottom: patch.top, top }, tiled, upper, upper);
    }
  }

  private addDecals(): void {
    for (const decal of this.level.decals ?? []) {
      if (decal.hidden) continue;
      const { x, y, width = 1, offset = (1 - width) / 2, height = 1, z = 0 } = decal;
      const isBlock = tileAt(this.level, x, y, decal.storey)?.wall !== undefined;
      const inward = edge(decal, decal.side);
      const line = piece(isBlock ? turned(inward) : inward, offset, width);
      const bottom = lowestAlong(inward, heightsOf(this.level, decal, decal.storey).floor) + z;
      const patch = { ...line, bottom, top: bottom + height };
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

  /** The sprites as they turn to a camera. */
  spritesFor(camera: Omit<Camera, 'pitch' | 'fov'>): Upright[] {
    const sprites: Upright[] = [];
    const [rightX, rightY] = [-Math.sin(camera.angle * RADIANS), Math.cos(camera.angle * RADIANS)];
    for (const sprite of this.level.sprites ?? []) {
      if (sprite.hidden) continue;
      const toCamera = Math.atan2(camera.y - sprite.y, camera.x - sprite.x) / RADIANS;
      const look = this.look(shown(sprite, sprite.texture), (sprite.angle ?? 0) - toCamera);
      const first = lookOf(this.level, shown(sprite, sprite.texture));
      const shape = look.hasScale ? look.scaleX / look.scaleY : first.width / first.height;
      const width = sprite.width ?? (sprite.height ? sprite.height * shape : look.scaleX);
      const height = sprite.height ?? (sprite.width ? sprite.width / shape : look.scaleY);
      const bottom = heightsOf(this.level, sprite, sprite.storey).ground(sprite) + (sprite.z ?? 0);
      const [dx, dy] = [rightX * width, rightY * width];
      sprites.push({
        x: sprite.x - dx / 2,
        y: sprite.y - dy / 2,
        dx,
        dy,
        bottom: () => bottom,
        top: () => bottom + height,
        surface: 'sprite',
        cell: cellOf(sprite),
        rank: Rank.Thin,
        look: { ...look, glow: look.glow || Boolean(sprite.glow) },
        ...stretched(bottom + height, height)(look),
        sprite,
      });
    }
    return sprites;
  }
}
