// A plan is what a 2-D map editor's file says, in cells, before any of it is given a meaning in 3-D.
// The Tiled and LDtk importers each make one; the rest of this folder turns it into a level.
import type { Color, Point, Side, Size, Tile } from '../../level/types';
import type { LayerRole } from '../options';
import type { TextureTable } from './textures';

/** Custom properties or fields. A value is JSON, in which a `Link` may stand. */
export type Properties = Record<string, unknown>;

/** A property's reference to the marker with this `key`. */
export class Link {
  constructor(readonly key: string) {}
}

/** A tile as it is put down. The same tile is the same object. */
export interface Stamp {
  texture?: string;
  /** Shows where there is no texture, or through its clear parts. */
  color?: Color;
  /** Its class. */
  type?: string;
  properties?: Properties;
  /** In cells. Default 1. */
  width?: number;
  height?: number;
  /** Where a tile covers several cells, what stands in this one if it is a sprite: the whole tile, or nothing. */
  standing?: (Point & Size & { texture?: string }) | null;
  /** How far it is turned, clockwise. */
  angle?: number;
  /** Its place in the tilesets. */
  order?: number;
  /** Whether it has a collision shape. */
  solid?: boolean;
  /** Set where the file leaves no doubt. */
  role?: LayerRole;
  /** Fields that the cell takes as they are. */
  tile?: Tile;
}

export interface LayerInfo {
  /** Its own name, then those of the groups around it. */
  names: string[];
  properties?: Properties;
  hidden?: boolean;
  /** Drawn see-through in the editor. */
  faint?: boolean;
  /** Set where the file leaves no doubt. */
  role?: LayerRole;
}

export interface PlanLayer extends LayerInfo {
  /** Default: from its properties or names. */
  storey?: number;
  /** Visits each tile, bottom first, with its cell's index. */
  each(visit: (cell: number, stamp: Stamp) => void): void;
}

/** Another level's address, and one of its starts. */
export interface Exit {
  level: string;
  start?: string;
}

/** A cell on the map's edge that a neighbouring level lies beside. */
export interface Crossing extends Point {
  side: Side;
  /** The start that the neighbour leads to. */
  name: string;
  exit: Exit;
}

/** An object or entity. `x, y` is the north-west corner of its bounds. */
export interface Marker extends Point {
  /** What links to it hold. */
  key: string;
  name: string;
  /** Its id in the level, once it has been given one. */
  id?: string;
  type: string;
  layer: LayerInfo;
  width: number;
  height: number;
  angle?: number;
  texture?: string;
  /** Its image's size in cells, which its bounds are not when it is turned. */
  size?: { width: number; height: number };
  color?: Color;
  hidden?: boolean;
  /** Its corners, where it does not fill its bounds: a polygon, an ellipse, a line or a turned rectangle. */
  outline?: Point[];
  isLine?: boolean;
  /** Words written on the map. */
  isLabel?: boolean;
  /** Where it leads, when that is another level. */
  exit?: Exit;
  /** Whether another level leads to it, by its `key`. */
  isArrival?: boolean;
  properties: Properties;
}

export interface Plan {
  id?: string;
  name?: string;
  width: number;
  height: number;
  /** Bottom first. */
  layers: PlanLayer[];
  markers: Marker[];
  crossings?: Crossing[];
  /** Of every layer and group, for the options to name. */
  layerNames: string[];
  textures: TextureTable;
  properties: Properties;
  sky?: string;
}
