// The samples of the patch that is being worked out, as lists of floats.

/** The most gaps between samples along a side. */
export const FINEST = 16;

const LIST_BYTES = 1168;

/** Each list's place, from a sample's address. */
export const enum Sample {
  /** From the north-west corner of the cell, at the height of `Samples.z`. */
  X = 0,
  Y = LIST_BYTES,
  Z = 2 * LIST_BYTES,
  /** The light so far, where 255 × `WHOLE` is full. */
  Red = 3 * LIST_BYTES,
  Green = 4 * LIST_BYTES,
  Blue = 5 * LIST_BYTES,
  /** How near it is to each surface round it, summed: 1 for each that it touches. */
  Enclosure = 6 * LIST_BYTES,
  /** The part of the present light that reaches it. */
  Share = 7 * LIST_BYTES,
}

export const WHOLE: f32 = 1024;

export const FIRST_SAMPLE = memory.data(8 * LIST_BYTES, 16);

@unmanaged
export class Samples {
  scene: usize;
  cell: usize;
  space: usize;
  cellX: i32;
  cellY: i32;
  /** The address after the last one. */
  end: usize;
  z: f64;
  /** The middle of the box that holds them, and how far it reaches on each axis. */
  middleX: f64;
  middleY: f64;
  middleZ: f64;
  reachX: f64;
  reachY: f64;
  reachZ: f64;
  /** The distance from each to the next, or 0 on a panel. */
  spacing: f64;
  /** The gaps between them along each side. */
  size: i32;
  /** Whether the present light casts any shadow near them. */
  isShaded: bool;
}
