// The world in linear memory. Each enum is a record: its members are byte offsets, and `Bytes` its size.
// The host and the kernel both import this folder, so it holds nothing but integers.

/** The root record. */
export const enum SceneField {
  /** f64: the engine's clock, in seconds. */
  Time = 0,
  DrawDistance = 8,
  /** f64: nothing in the scene rises above this height. */
  Tallest = 16,
  /** f64: no sprite reaches further than this from its centre. */
  SpriteReach = 24,
  FogNear = 32,
  /** f64: the share of fog gained in a unit of depth; 0 for no fog. */
  FogRate = 40,
  SkyRepeat = 48,
  SkyHorizon = 56,
  /** i32: the map's size in cells. */
  Width = 64,
  Height = 68,
  /** The address of cell 0, 0. A ring of outside cells surrounds the map, so a row is `Width + 2` long. */
  Cells = 72,
  /** The kernel's own: the address of its index of the lights; 0 until there is a light. */
  LightBins = 76,
  /** The address of a list of sprite addresses. */
  Sprites = 80,
  SpriteCount = 84,
  Sky = 88,
  /** Colours and lights are bytes of red, green and blue, from the lowest up. */
  FogColor = 92,
  /** f64: no solid sprite has a larger radius. */
  BodyReach = 96,
  /** The address of a sprite that is never drawn, and stands for the player among the bodies. */
  Player = 104,
  /** 1 for smooth light, and 0 for light by the tile. */
  IsSmooth = 108,
  /** The share of light on north and south faces, out of 256. */
  FaceShade = 112,
  /** The kernel's own: the address of what it knows about open ground, or 0. */
  Squares = 116,
  /** The kernel's own, f64: a count of the changes to its lights. */
  LightChanges = 120,
  /** The kernel's own: how many lights it has filed. */
  LightCount = 128,
  Bytes = 136,
}

export const enum CellField {
  /** The address of its `StackField` record. */
  Stack = 0,
  /** The kernel's own: what it has worked out about the light here, or 0 when that is out of date. */
  Light = 4,
  /** The first of the panels that can be seen from within this cell. */
  Panels = 8,
  /** The first of the sprites whose centre is in this cell. */
  Sprites = 12,
  Bytes = 16,
}

/** In a frame's ids, a cell has this bit, its storey from `STOREY_SHIFT` up, and its number: `(y + 1) * (width + 2) + x + 1`. */
export const CELL_ID = 1 << 31;
export const STOREY_SHIFT = 23;

/** The way that a surface faces. */
export const enum Face {
  North,
  East,
  South,
  West,
  Top,
  Bottom,
}

/** An upright rectangle, seen from one side only. A thin wall is two of them, back to back. */
export const enum PanelField {
  /** f64: its left end as seen from the front, and the way from there to its right end. */
  X = 0,
  Y = 8,
  Dx = 16,
  Dy = 24,
  Bottom = 32,
  Top = 40,
  /** f64: the texture coordinate at its left end, and the change from there to its right end. */
  U = 48,
  Du = 56,
  /** f64: the height at which a copy of the texture has its top, and that copy's height. */
  TextureTop = 64,
  TextureHeight = 72,
  /** A texture address; 0 for a panel that never shows. */
  Texture = 80,
  Flags = 84,
  /** The host's number for the thing that it is part of. Of two in one place, the higher is in front. */
  Owner = 88,
  Next = 92,
  Bytes = 96,
}

export const enum PanelFlag {
  Solid = 1,
  Decal = 2,
  /** `U` and `TextureHeight` count copies of the texture as they are, whatever its scale. */
  Fitted = 4,
  Door = 8,
  Locked = 16,
  /** It runs right across the inside of its cell. */
  Divides = 32,
}

/** All that a passing body reads comes first, so that it is mostly in one cache line. */
export const enum SpriteField {
  /** f64 */
  X = 0,
  Y = 8,
  Radius = 16,
  Flags = 24,
  /** Its neighbours in the list of a cell, and that cell, or 0. */
  Next = 28,
  Previous = 32,
  Cell = 36,
  /** f64: the height of its foot. */
  Z = 40,
  Width = 48,
  Height = 56,
  /** f64: radians. */
  Angle = 64,
  /** f64: the time at which its animation began. */
  Since = 72,
  Texture = 80,
  /** The host's number for it. Of two at one depth, the higher is in front. */
  Owner = 84,
  /** What its texels are multiplied by: its tint, and its opacity as alpha. */
  Tint = 88,
  Bytes = 96,
}

export const enum SpriteFlag {
  Solid = 1,
  Glows = 2,
  /** It moves about, so paths do not go round it. */
  Actor = 4,
  /** It is added to what lies behind it. */
  Adds = 8,
  /** It darkens the floor under it. */
  Shadow = 16,
  /** It lies on the floor or ceiling at its foot's height, with the top of its image towards its angle. */
  Flat = 32,
}
