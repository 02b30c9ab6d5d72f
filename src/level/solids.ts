// What a tile's fields mean in space. No other code works that out.
import { filler } from './declare';
import { storeyFields } from './fields/level';
import { tileFields } from './fields/tile';
import type { Brightness, Level, Point, Side, Slope, TextureName, Tile, Usable } from './types';

/** Its height at `x, y` is `z + dx * (x - cellX) + dy * (y - cellY)`. */
export interface Plane {
  z: number;
  dx: number;
  dy: number;
}

/** What fills a cell between two planes. The ground has no bottom, and an upper may have no top: `z` is infinite. */
export interface Solid {
  /** A `ceiling` has no thickness, and shows from both sides. */
  kind: 'floor' | 'block' | 'ceiling' | 'upper';
  storey: number;
  bottom: Plane;
  top: Plane;
  faces: Record<Side | 'top' | 'bottom', TextureName>;
  /** Whether its sides go on up to a higher ceiling in the cell beside it. */
  reachesCeiling: boolean;
  /** Of the open space above it. Without one, that has the ambient light. */
  light: Brightness | undefined;
}

/** Where a storey is. The ground is endlessly thick. */
export interface StoreyHeights {
  storey: number;
  z: number;
  thickness: number;
}

/** A tile on one storey, with absolute heights. */
export interface ResolvedTile {
  spec: Tile;
  /** From the lowest up. */
  solids: Solid[];
  /** What stands in for a block's solids while it holds the eye. */
  emptied: Solid[] | undefined;
  /** The floor, which for a block is its foot. */
  floor: Plane;
  /** Where sprites, lights and thin walls stand: on top of furniture or a slope, and otherwise on `floor`. */
  ground: Plane;
  /** The floor, or a block's top. */
  surface: Plane;
  /** The ceiling's height, if it has one. */
  ceiling: number | undefined;
  /** The height that a door across the cell reaches. */
  doorTop: number;
}

/** A kind of cell, through all its storeys. */
export interface Stack {
  /** By storey, up to the highest that has one. */
  tiles: (ResolvedTile | undefined)[];
  /** From the lowest up. Where two storeys overlap at the middle of the cell, the later solid is cut back. */
  solids: Solid[];
}

export const PLAIN_FLOOR = '#555';

const STOREY_HEIGHT = 1.25;
const MIDDLE = { x: 0.5, y: 0.5 };
const fillStorey = filler(storeyFields);

export function storeysOf({ storeys = [] }: Level): StoreyHeights[] {
  const upper = storeys.map(fillStorey).map(({ z, thickness }, index) => {
    return { storey: index + 1, z: z ?? STOREY_HEIGHT * (index + 1), thickness };
  });
  return [{ storey: 0, z: 0, thickness: Infinity }, ...upper];
}

export function levelPlane(z: number): Plane {
  return { z, dx: 0, dy: 0 };
}

/** The height of a plane over a point of its cell. */
export function heightOf({ z, dx, dy }: Plane, { x, y }: Point): number {
  return z + dx * (x - Math.floor(x)) + dy * (y - Math.floor(y));
}

/** The texture that a thing shows, which its switch may stand in for. */
export function shownTexture({ switch: toggle }: Usable, own: TextureName): TextureName {
  return (toggle?.on && toggle.texture) || own;
}

/** `liftHeight` is where the floor of a lift is on its way. Without it, a lift is at the end that `on` names. */
export function resolveTile(spec: Tile, heights: StoreyHeights, liftHeight?: number): ResolvedTile {
  const { storey, z, thickness } = heights;
  const { wall, floor, ceiling, upper, faces, light, lift, slope } = spec;
  const foot = z + (liftHeight ?? (lift?.on ? lift.to : (spec.floorHeight ?? tileFields.floorHeight.usual)));
  const roof = levelPlane(z + (spec.ceilingHeight ?? tileFields.ceilingHeight.usual));
  const isBlock = wall !== undefined;
  const surface = tilted(isBlock ? foot + (spec.height ?? tileFields.height.usual) : foot, slope);
  const base = isBlock ? levelPlane(foot) : surface;
  const hasCeiling = ceiling !== undefined;
  const isFurniture =
    isBlock && spec.height !== undefined && hasCeiling && roof.z > heightOf(surface, MIDDLE);

  const solid = (
    kind: Solid['kind'],
    bottom: Plane,
    top: Plane,
    texture: string,
    own?: Tile['faces'],
  ): Solid => {
    const switched = kind === 'block' && shownTexture(spec, '');
    const all = {
      north: switched || (own?.north ?? texture),
      east: switched || (own?.east ?? texture),
      south: switched || (own?.south ?? texture),
      west: switched || (own?.west ?? texture),
      top: own?.top ?? texture,
      bottom: own?.bottom ?? texture,
    };
    const reachesCeiling = kind === 'ceiling' || (kind === 'block' && !isFurniture);
    return { kind, storey, bottom, top, faces: all, reachesCeiling, light };
  };
  const underside = { z: base.z - thickness, dx: base.dx, dy: base.dy };
  const floorTexture = floor ?? (storey ? wall : PLAIN_FLOOR);
  const floorFaces = isBlock || !faces ? undefined : { ...faces, top: floor };
  const slab = floorTexture === undefined ? [] : [solid('floor', underside, base, floorTexture, floorFaces)];
  const lid = hasCeiling ? [solid('ceiling', roof, roof, ceiling)] : [];
  const open = slab.concat(lid);
  const solids = isBlock
    ? [solid('block', underside, surface, wall, faces)].concat(isFurniture ? lid : [])
    : open;

  const upperTop = levelPlane(z + (spec.upperHeight ?? Infinity));
  const under = solids.at(-1);
  if (upper !== undefined && under && under.kind !== 'floor' && upperTop.z > heightOf(under.top, MIDDLE)) {
    solids.push(solid('upper', under.top, upperTop, upper, { top: faces?.top }));
  }
  return {
    spec,
    solids,
    emptied: isBlock ? open : undefined,
    floor: base,
    ground: isFurniture || slope ? surface : base,
    surface,
    ceiling: hasCeiling ? roof.z : undefined,
    doorTop: hasCeiling && roof.z > foot ? roof.z : foot + 1,
  };
}

/** What is left of a cell when its block or door is taken away: its own floor, or one like that `beside` it. */
export function clearedTile(tile: Tile, beside: Tile | undefined): Tile {
  const { floor, floorHeight, ceiling, ceilingHeight, light } = { ...beside, ...tile };
  return {
    floor,
    floorHeight,
    ceiling,
    ceilingHeight,
    light,
    upper: tile.upper,
    upperHeight: tile.upperHeight,
  };
}

export function stackOf(tiles: Stack['tiles']): Stack {
  const middle = (plane: Plane): number => heightOf(plane, MIDDLE);
  if (tiles.length === 1) return { tiles, solids: tiles[0]!.solids };
  const all = tiles.flatMap((tile) => tile?.solids ?? []);
  const solids: Solid[] = [];
  for (const solid of all.sort((one, other) => middle(one.bottom) - middle(other.bottom) || 0)) {
    const below = solids.at(-1)?.top;
    if (!below || middle(below) <= middle(solid.bottom)) solids.push(solid);
    else if (middle(below) <= middle(solid.top) && below.z < Infinity)
      solids.push({ ...solid, bottom: below });
  }
  return { tiles, solids };
}

function tilted(z: number, slope: Slope | undefined): Plane {
  if (!slope) return levelPlane(z);
  const { toward, rise } = slope;
  const isReversed = toward === 'west' || toward === 'north';
  const axis = toward === 'west' || toward === 'east' ? 'dx' : 'dy';
  return { ...levelPlane(isReversed ? z + rise : z), [axis]: isReversed ? -rise : rise };
}
