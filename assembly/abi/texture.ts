/** A texture keeps its address for life, so everything that shows it follows when it is redefined. */
export const enum TextureField {
  /** f64: copies in a unit, across and down. */
  RepeatsX = 0,
  RepeatsY = 8,
  Fps = 16,
  /** The image that walls and floors show now. */
  Image = 24,
  Kind = 28,
  /** The address of a list of texture addresses: frames or facings. */
  Parts = 32,
  PartCount = 36,
  /** The least light that it shows in: white when it glows, else 0. */
  Glow = 40,
  /** How much of a reflection it shows, out of 255. */
  Reflect = 44,
  Flags = 48,
  /** f64: the time at which its animation began. */
  Since = 56,
  Bytes = 64,
}

export const enum TextureFlag {
  /** Its texels blend into one another. */
  Smooth = 1,
  Unfogged = 2,
}

export const enum TextureKind {
  Still,
  Looping,
  PlayedOnce,
  Facings,
  MirroredFacings,
}

export const enum ImageField {
  Width = 0,
  Height = 4,
  Opacity = 8,
  /** The next mipmap, or 0. */
  Smaller = 12,
  /** The mean colours of its top and bottom rows, which fill the sky beyond a panorama. */
  Above = 16,
  Below = 20,
  /** RGBA texels, a column after a column. */
  Texels = 32,
}

/** A vector read that starts at an image's last texel goes this far past it. */
export const IMAGE_SLACK = 12;

/** Bits for the kinds of alpha in an image, besides 255. */
export const enum Opacity {
  Opaque = 0,
  Holes = 1,
  Translucent = 2,
}
