// The arguments and results of the kernel's larger calls.

/** A camera and the frame that it fills. */
export const enum ViewField {
  /** f64 */
  X = 0,
  Y = 8,
  Z = 16,
  /** f64: the unit vector of the view direction. */
  DirX = 24,
  DirY = 32,
  /** f64: rows in a unit of height, at depth 1. */
  Focal = 40,
  /** f64: columns in a unit of width, at depth 1. It is less than `Focal` when rays are few. */
  ColumnFocal = 48,
  /** f64: in rows from the top. */
  Horizon = 56,
  /** i32 */
  Columns = 64,
  Rows = 68,
  /** The address of the row-major frame, with room for `SPARE_ROWS` more rows and 16 more bytes. */
  Pixels = 72,
  /** The same for the f32 depths and for the u32 ids, or 0 when they are not wanted. */
  Depths = 76,
  Ids = 80,
  Bytes = 88,
}

export const SPARE_ROWS = 3;

/** A single ray, and what it met. */
export const enum ProbeField {
  /** f64 */
  X = 0,
  Y = 8,
  Z = 16,
  /** f64: the way it goes in a unit of `Distance`. */
  Dx = 24,
  Dy = 32,
  Dz = 40,
  Range = 48,
  /** f64: the unit vector that sprites stand square to. */
  FacingX = 56,
  FacingY = 64,
  /** `Stop` bits. */
  Stops = 72,
  /** The owner of a sprite to pass through, or 0. */
  Ignore = 76,
  /** f64: the results start here. */
  Distance = 80,
  /** A `Face`. */
  Side = 88,
  /** What a frame's ids would show: a cell and its storey, or the owner of a panel or sprite. */
  Subject = 92,
  /** f64: the unit vector that points out of the surface. */
  NormalX = 96,
  NormalY = 104,
  NormalZ = 112,
  Bytes = 120,
}

/** What stops a probe, besides blocks, floors and ceilings. */
export const enum Stop {
  /** Any thin wall or door. */
  Walls = 1,
  /** Solid ones. */
  Solids = 2,
  /** Texels with alpha of 128 or more, decals' too. */
  Texels = 4,
  /** Those with no alpha at all. */
  Opaques = 8,
  /** Sprites too, by the same rule. */
  Sprites = 16,
  /** A sprite also shows through a wall that it leans on, as in a frame. */
  AsDrawn = 32,
}

/** What a probe met. From `Wall` on, it has an owner. */
export const enum Surface {
  None,
  Block,
  Floor,
  Ceiling,
  Upper,
  Wall,
  Door,
  Decal,
  Sprite,
}
