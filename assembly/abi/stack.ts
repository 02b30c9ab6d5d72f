// A kind of cell, as a sorted list of solids. Cells that are alike share one stack.

/** Its solids follow it, lowest first. After the last comes one more, whose bottom and top are at Infinity. */
export const enum StackField {
  /** A number that stacks share only if their solids have the same heights, kinds and storeys. 0 with a slope. */
  Shape = 0,
  /** The stack that stands in for this one while a solid holds the eye: it has no blocks or uppers. */
  Hollow = 4,
  Flags = 8,
  Solids = 16,
}

export const enum StackFlag {
  /** The ring around the map. Its one solid is the ground at height 0, with no textures. */
  Outside = 1,
  /** It has several open spaces in a level with storeys, so one light will not do for the whole cell. */
  Storeys = 2,
}

/** Its height at `x, y` is `Z + Dx * (x - cellX) + Dy * (y - cellY)`. All are f64. */
export const enum PlaneField {
  Z = 0,
  Dx = 8,
  Dy = 16,
}

/** What fills a cell between two planes. It also stands for the open space above it. */
export const enum SolidField {
  /** `PlaneField` records. The ground's bottom is at -Infinity, and an upper's top may be at Infinity. */
  Bottom = 0,
  Top = 24,
  /** f64: the height of a block's foot. */
  Foot = 48,
  /** Six texture addresses, by `Face`. */
  Faces = 56,
  /** The tile's light, in the open space above it. */
  Light = 80,
  /** `Surface.Block`, `Floor`, `Ceiling` or `Upper`. A ceiling has no thickness. */
  Kind = 84,
  Storey = 88,
  /** 1 when its sides go on up to a higher ceiling of the same storey beside it. */
  Reaches = 92,
  Bytes = 96,
}
