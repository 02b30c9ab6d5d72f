/** A point light. After writing one, the host calls `shine`. */
export const enum LightField {
  /** i32: the strength of each channel, where 255 alone gives full light. */
  Red = 0,
  Green = 4,
  Blue = 8,
  /** i32: 1 for a light at the eye, whose shadows must not show. */
  IsAtEye = 12,
  /** f64: a `Radius` of 0 takes it out of the world, so that its record can be released. */
  X = 16,
  Y = 24,
  Z = 32,
  Radius = 40,
  /** f64: the unit vector of a cone's axis. */
  AxisX = 48,
  AxisY = 56,
  AxisZ = 64,
  /** f64: the cosine of the angle from the axis to the cone's edge; -2 for a light with no cone. */
  EdgeCos = 72,
  /** f64: 1 / how much greater the cosine is where the cone has its full strength. */
  PerCos = 80,
  /** The rest is the kernel's own. */
  Shown = 88,
  Bytes = 224,
}
