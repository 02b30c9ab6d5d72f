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
  /** The address of cell 0, 0's `SumField` record, laid out like the cells; 0 until there is a light. */
  Sums = 76,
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
  Bytes = 112,
}

export const enum CellField {
  Tile = 0,
  /** The tile's light with the point lights added. */
  Light = 4,
  /** The first of the panels that can be seen from within this cell. */
  Panels = 8,
  /** The first of the sprites whose centre is in this cell. */
  Sprites = 12,
  Bytes = 16,
}

/** What the point lights add to a cell: an i32 for each channel. */
export const enum SumField {
  Red = 0,
  Green = 4,
  Blue = 8,
  Bytes = 16,
}

/** The way that a surface faces. */
export const enum Face {
  North,
  East,
  South,
  West,
  Top,
  Bottom,
}

/** A kind of cell. A block is a floor raised to the block's top. */
export const enum TileField {
  /** f64 */
  FloorZ = 0,
  /** f64: -Infinity under open sky. */
  CeilingZ = 8,
  /** f64: where `Upper` starts. */
  UpperZ = 16,
  /** f64: where sprites and thin walls stand, which is inside a full block and on top of a low one. */
  GroundZ = 24,
  /** Texture addresses, or 0. */
  Floor = 32,
  Ceiling = 36,
  Upper = 40,
  /** Four texture addresses, by `Face`: a block's faces, or a floor's risers. */
  Sides = 44,
  Light = 60,
  Flags = 64,
  /** The tile that stands in for a block while it holds the eye. */
  Hollow = 68,
  /** f64: nothing that it shows is higher than this. Infinity outside the map. */
  Peak = 72,
  /** A number that tiles share only if their floors, ceilings and `Upper` are alike. */
  Flats = 80,
  /** The address of its `StackField` record. */
  Stack = 84,
  Bytes = 88,
}

export const enum TileFlag {
  Block = 1,
  /** Its faces rise to a higher ceiling beside them. */
  Reaches = 2,
  /** The ring around the map. */
  Outside = 4,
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
  Bytes = 88,
}

export const enum SpriteFlag {
  Solid = 1,
  Glows = 2,
  /** It moves about, so paths do not go round it. */
  Actor = 4,
}

export const enum LightField {
  /** f64; `Z` is above the cell's `GroundZ`. */
  X = 0,
  Y = 8,
  Z = 16,
  Radius = 24,
  /** Three i32: the strength that each channel should have, where 255 alone lights a cell fully. */
  Wanted = 32,
  /** Three i32: the strength that is in the sums now. */
  Applied = 44,
  /** i32: the cell at the middle of `Shares`, and how many cells that reaches to each side. */
  CellX = 56,
  CellY = 60,
  Reach = 64,
  /** The address of a square of `ShareField` records. */
  Shares = 68,
  /** i32: 1 when there are panels so near that its place within its cell decides what they let through. */
  IsByPanels = 72,
  Bytes = 80,
}

/** What may have changed since a light last shone, besides its strength. */
export const enum LightChange {
  Nothing,
  Anything,
  /** Only its `X` and `Y`. */
  Place,
}

/** How much of one light comes to one cell, out of 256. */
export const enum ShareField {
  /** i16: the part that walls let through to this cell. It is negative where the cell passes nothing on. */
  Arriving = 0,
  /** u16: the part that lights it, after fading with distance. */
  Received = 2,
  Bytes = 4,
}
