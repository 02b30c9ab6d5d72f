/** `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`. */
export type Color = string;

/** A key of `textures`, or a colour. */
export type TextureName = string;

/** A brightness from 0 to 1, or a colour. */
export type Brightness = number | Color;

export type Side = 'north' | 'east' | 'south' | 'west';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Row-major RGBA bytes, not premultiplied. An `ImageData` fits. */
export interface Image extends Size {
  data: Uint8Array | Uint8ClampedArray;
}

/** A texture in full. It takes its pixels from one of: `src`, `layers`, a `frames` list, a `facings` list. */
export interface TextureSpec {
  /** An image's path (from the level file) or URL, or a colour. */
  src?: string;
  /** The part of `src` to use: x, y, width and height in pixels. */
  rect?: [number, number, number, number];
  /** Pixels of `src` in this colour become clear. */
  colorKey?: Color;
  /** Swaps rows and columns, before the flips. */
  transpose?: boolean;
  flipX?: boolean;
  flipY?: boolean;
  /** Other textures laid over one another, bottom first. The result is as large as the largest. */
  layers?: TextureName[];
  /** An animation: other textures in order, or how many frames lie side by side in `src`. */
  frames?: number | TextureName[];
  /** Frames a second. Default 8. */
  fps?: number;
  /** False holds the last frame. Default true. */
  loop?: boolean;
  /**
   * A sprite's views, 1 to 16: other textures, or how many rows `src` has. The first shows its front;
   * each next one shows it turned further to its own right, so that it comes to look to the screen's left.
   */
  facings?: number | TextureName[];
  /** The facings run from front to back only, and are mirrored for the other side. */
  mirror?: boolean;
  /** The units that one copy covers, or its width and height. Default 1. */
  scale?: number | [number, number];
  /** Shows at full brightness whatever the light. Fog still applies. */
  glow?: boolean;
}

/** A string is short for `{ src }`. */
export type Texture = string | TextureSpec;

/** Something that the level does by itself. `target` is an `id`, and means everything that has it. */
export type Action =
  | { do: 'toggle' | 'on' | 'off' | 'open' | 'close' | 'lock' | 'unlock' | 'remove'; target: string }
  | { do: 'give' | 'take'; item: string }
  | { do: 'teleport'; x: number; y: number; angle?: number };

/** What lets a game address a thing. */
export interface Named {
  /** Things may share an id, to be switched together. */
  id?: string;
  /** Any JSON. The engine only hands it back. */
  data?: unknown;
}

export interface Switch {
  /** Shown in place of the thing's own texture while the switch is on. */
  texture?: TextureName;
  /** The ids to toggle each time it is thrown. */
  targets?: string[];
  on?: boolean;
  /** Stays on once it is on. */
  once?: boolean;
  /** The item that the player must hold. */
  key?: string;
}

export interface TerminalSpec {
  /** The text on its screen before anything is typed. */
  greeting?: string;
  prompt?: string;
}

/** What makes a thing answer to `use`. */
export interface Usable extends Named {
  /** Default: true when it has a door, push, switch, terminal or onUse. False leaves it to the game. */
  interactive?: boolean;
  /** Words for a game's prompt. */
  label?: string;
  onUse?: Action[];
  switch?: Switch;
  terminal?: TerminalSpec;
}

export interface DoorSpec {
  /** Default `slide`. */
  kind?: 'slide' | 'double' | 'rise' | 'swing';
  /** Whether it is open, or on its way there. */
  open?: boolean;
  /** Default: true when it has a `key`. */
  locked?: boolean;
  /** The item that unlocks it. */
  key?: string;
  /** The time it takes to open. Default 1. */
  seconds?: number;
  /** Seconds after which it closes by itself. Default: never. */
  autoClose?: number;
}

/** A door across the middle of a cell. It reaches the cell's ceiling, or one unit under open sky. */
export interface CellDoor extends DoorSpec {
  texture: TextureName;
  /** The axis that it lies along. Default: from the blocks beside it. */
  axis?: 'x' | 'y';
}

export interface Push {
  /** The cells that it slides. Default 2. */
  distance?: number;
  /** Cells a second. Default 1. */
  speed?: number;
}

/** What a cell is: an entry of the legend. */
export interface Tile extends Usable {
  /** Makes the cell an opaque block. */
  wall?: TextureName;
  /** Textures that replace `wall` on single faces. */
  faces?: Partial<Record<Side | 'top', TextureName>>;
  /** The block's height above `floorHeight`. Default 1. */
  height?: number;
  /** Rises without end from the block's top, or from the edges of the ceiling. */
  upper?: TextureName;
  /** Default: plain grey. */
  floor?: TextureName;
  /** Default 0. */
  floorHeight?: number;
  /** Default: open to the sky. */
  ceiling?: TextureName;
  /** Absolute. Default 1. */
  ceilingHeight?: number;
  /** Default: the level's `ambient`. */
  light?: Brightness;
  door?: CellDoor;
  /** Makes the block a push wall. */
  push?: Push;
}

/** Fields that replace the legend's in one cell. */
export interface CellOverride extends Tile, Point {}

/** A flat upright rectangle that belongs to the cell `x, y`. */
export interface Placed extends Usable, Point {
  texture: TextureName;
  /** Its length along the edge, as a share of the edge. Default 1. */
  width?: number;
  /** Where it starts along the edge, from the left as seen from its front. Default: centred. */
  offset?: number;
  /** Default 1. */
  height?: number;
  /** Its foot above the cell's floor. Default 0. */
  z?: number;
  /** Takes it out of the world until it is shown again. */
  hidden?: boolean;
}

/** A thin wall. Its front faces into its cell; a diagonal's front faces south. */
export interface WallSpec extends Placed {
  side: Side | 'nw-se' | 'sw-ne';
  /** The texture from behind, where it reads left to right. Default: `texture`, mirrored. */
  back?: TextureName;
  upper?: TextureName;
  /** How far it stands from its edge, into the cell: 0 to 1. */
  inset?: number;
  /** Stretches one copy of the texture over it, as on a door, in place of repeating at whole heights. */
  fit?: boolean;
  /** False lets bodies through. Default true. */
  solid?: boolean;
  door?: DoorSpec;
}

/**
 * One copy of a texture, stretched over a patch of whatever stands on an edge. Named by a block it
 * faces outwards; named by an open cell it faces into that cell.
 */
export interface DecalSpec extends Placed {
  side: Side;
}

export interface SpriteSpec extends Usable, Point {
  texture: TextureName;
  /** Its foot above the floor. Default 0. */
  z?: number;
  /** Default: from `height` and the image's shape; with neither, the texture's scale. */
  width?: number;
  height?: number;
  /** The way it faces. Default 0. */
  angle?: number;
  /** Shows at full brightness whatever the light. */
  glow?: boolean;
  /** Stops bodies. Default: false, until it first moves as a body itself. */
  solid?: boolean;
  /** Its size as a body. Default: half its width, 0.4 at most. */
  radius?: number;
  /** The item that the player gets by walking into it, which removes it. */
  pickup?: string;
  hidden?: boolean;
}

export interface LightSpec extends Named, Point {
  /** Its height above the floor: walls lower than this let it pass. Default 0.5. */
  z?: number;
  /** Default white. */
  color?: Color;
  /** The distance at which it has faded to nothing. Default 5. */
  radius?: number;
  /** Default 1. */
  intensity?: number;
  /** Default true. */
  on?: boolean;
  /** How deeply it dips at random: 0 to 1. */
  flicker?: number;
  /** Seconds on, then seconds off, starting `phase` seconds in. */
  cycle?: { on: number; off: number; phase?: number };
  /** Points that it visits in turn before it returns to `x, y`. */
  path?: Point[];
  /** Units a second along `path`. Default 1. */
  speed?: number;
}

/** An area that notices the player. `x, y` is its north-west corner. */
export interface TriggerSpec extends Named, Point {
  /** Default 1. */
  width?: number;
  /** Its extent along `y`. Default 1. */
  height?: number;
  /** Default true. */
  on?: boolean;
  /** Switches itself off after one visit. */
  once?: boolean;
  onEnter?: Action[];
  onLeave?: Action[];
}

/** A panorama round the viewer, with square texels. Beyond it are the mean colours of its top and bottom rows. */
export interface Sky {
  texture: TextureName;
  /** Copies in a full turn. Default 1. */
  repeat?: number;
  /** Where the horizon crosses the image, from 0 at its top to 1 at its bottom. Default 1. */
  horizon?: number;
}

/** Fog thickens evenly with depth, from none at `near` to all at `far`. The sky stays clear. */
export interface Fog {
  color: Color;
  /** Default 0. */
  near?: number;
  far: number;
}

export interface Environment {
  /** Default black. */
  sky?: TextureName | Sky;
  /** The light of cells that have no `light`. Default 1. */
  ambient?: Brightness;
  fog?: Fog;
  /** Default 100. */
  drawDistance?: number;
}

export interface PlayerSpec extends Point {
  angle?: number;
  pitch?: number;
  fov?: number;
  /** Default 0.5. */
  eyeHeight?: number;
  /** Default 0.25. */
  radius?: number;
  /** The highest riser that it walks up. Default 0.3. */
  stepHeight?: number;
  /** Units a second. Default 3. */
  speed?: number;
  /** Degrees a second. Default 150. */
  turnSpeed?: number;
  /** How high a jump lifts the feet; 0 forbids it. Default 0.4. */
  jumpHeight?: number;
  /** How far `use` reaches. Default 1.5. */
  reach?: number;
  /** What it holds at the start. */
  items?: string[];
}

/** A string, with one character a cell, or a list of legend keys. */
export type MapRow = string | (string | number)[];

/** The level file. */
export interface Level extends Environment {
  $schema?: string;
  version: 1;
  name?: string;
  textures?: Record<string, Texture>;
  legend: Record<string, Tile>;
  map: MapRow[];
  cells?: CellOverride[];
  walls?: WallSpec[];
  decals?: DecalSpec[];
  sprites?: SpriteSpec[];
  lights?: LightSpec[];
  triggers?: TriggerSpec[];
  /** Default: the middle of the first open cell. */
  player?: PlayerSpec;
  data?: unknown;
}

/** Where a loaded level came from. */
export interface LevelSource {
  /** The path or URL, when it had one. */
  file?: string;
  format: string;
  /** What an importer had to assume. */
  notes: string[];
}

/** A level with its images decoded, ready for `engine.load`. */
export interface LoadedLevel extends Level {
  /** By the `src` that names them. */
  images?: Record<string, Image>;
  source?: LevelSource;
}
