// The types of a level's parts. Their fields are declared in `fields/`.
import type { Spec } from './declare';
import type * as Whole from './fields/level';
import type { cellFields, placeFields } from './fields/places';
import type { cueFields, soundFields } from './fields/sound';
import type { textureFields } from './fields/texture';
import type * as Things from './fields/things';
import type * as Tiles from './fields/tile';
import type * as Use from './fields/usable';

export type { Action } from './fields/actions';
export type { MapRow, StoreyRow } from './fields/level';

/** `#rgb`, `#rgba`, `#rrggbb`, `#rrggbbaa`, `rgb(…)` or a CSS colour name. */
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

/** A point on a storey. */
export interface Place extends Spec<typeof placeFields> {}

/** A texture in full. It takes its pixels from one of: `src`, `layers`, a `frames` list, a `facings` list. */
export interface TextureSpec extends Spec<typeof textureFields> {}

/** A string is short for `{ src }`. */
export type Texture = string | TextureSpec;

/** An entry of a level's `sounds` in full. A string there is short for `{ src }`. */
export interface SoundSpec extends Spec<typeof soundFields> {}

/** Which sound a thing or a place plays on each occasion. */
export interface Cues extends Spec<typeof cueFields> {}

/** What lets a game address a thing. */
export interface Named extends Spec<typeof Use.namedFields> {}

/** What makes a thing answer to `use`. */
export interface Usable extends Spec<typeof Use.usableFields> {}

export interface Switch extends Spec<typeof Use.switchFields> {}
export interface TerminalSpec extends Spec<typeof Use.terminalFields> {}
export interface DoorSpec extends Spec<typeof Use.doorFields> {}
export interface CellDoor extends Spec<typeof Tiles.cellDoorFields> {}
export interface Push extends Spec<typeof Tiles.pushFields> {}
export interface Slope extends Spec<typeof Tiles.slopeFields> {}
export interface Lift extends Spec<typeof Tiles.liftFields> {}

/** What a cell is: an entry of the legend. */
export interface Tile extends Spec<typeof Tiles.tileFields> {}

/** Fields that replace the legend's in one cell. */
export interface CellOverride extends Tile, Spec<typeof cellFields> {}

/** A flat upright rectangle that belongs to the cell `x, y`. */
export interface Placed extends Spec<Omit<typeof Things.placedFields, 'side'>> {}

/** A thin wall. */
export interface WallSpec extends Spec<typeof Things.wallFields> {}

/**
 * One copy of a texture, stretched over a patch of whatever stands on an edge. Named by a block it
 * faces outwards; named by an open cell it faces into that cell.
 */
export interface DecalSpec extends Spec<typeof Things.decalFields> {}

export interface SpriteSpec extends Spec<typeof Things.spriteFields> {}
export interface LightSpec extends Spec<typeof Things.lightFields> {}

/** An area that notices the player. `x, y` is its north-west corner. */
export interface TriggerSpec extends Spec<typeof Things.triggerFields> {}

/** The spec of each kind of thing. Every table of kinds is checked against this one. */
export interface Specs {
  wall: WallSpec;
  decal: DecalSpec;
  sprite: SpriteSpec;
  light: LightSpec;
  trigger: TriggerSpec;
}

export type Kind = keyof Specs;

/** A panorama round the viewer, with square texels. Beyond it are the mean colours of its top and bottom rows. */
export interface Sky extends Spec<typeof Whole.skyFields> {}

export interface Fog extends Spec<typeof Whole.fogFields> {}
export interface Environment extends Spec<typeof Whole.environmentFields> {}
export interface PlayerSpec extends Spec<typeof Whole.playerFields> {}

/** A further map above the ground. */
export interface Storey extends Spec<typeof Whole.storeyFields> {}

/** The level file. */
export interface Level extends Spec<typeof Whole.levelFields> {}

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
