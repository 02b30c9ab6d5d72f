/** `min` and `max` take several branches to honour NaN and -0. These take none, and give `a` where either is NaN. */
export function least(a: f64, b: f64): f64 {
  if (ASC_FEATURE_SIMD) return f64x2.extract_lane(f64x2.pmin(f64x2.splat(a), f64x2.splat(b)), 0);
  return b < a ? b : a;
}

export function most(a: f64, b: f64): f64 {
  if (ASC_FEATURE_SIMD) return f64x2.extract_lane(f64x2.pmax(f64x2.splat(a), f64x2.splat(b)), 0);
  return a < b ? b : a;
}

export function clamp(value: f64, low: f64, high: f64): f64 {
  return least(most(value, low), high);
}

/** Added to a divisor that may be 0, it keeps the quotient finite without a branch. */
export const TINY: f64 = 1e-30;

/** A point that is this near a surface lies on it. */
export const HAIR: f64 = 1e-6;

export function floorToInt(value: f64): i32 {
  return roundToInt(floor(value));
}

export function ceilToInt(value: f64): i32 {
  return roundToInt(ceil(value));
}

/** Rounds up, to no less than `low` and no more than `high`. NaN gives `low`. */
export function ceilWithin(value: f64, low: i32, high: i32): i32 {
  return value > low ? ceilToInt(least(value, high)) : low;
}

/** Floats from 2⁵² up have no fraction, so adding this rounds, and leaves the whole number in the low bits. */
const ROUNDER: f64 = 6755399441055744.0;

/**
 * V8 guards a cast with so many checks that reading those bits is quicker. The scalar build becomes JavaScript
 * too, where reading a float's bits is the slow way. Either way, NaN gives 0.
 */
export function roundToInt(value: f64): i32 {
  return ASC_FEATURE_SIMD ? <i32>reinterpret<i64>(value + ROUNDER) : <i32>(value + ROUNDER - ROUNDER);
}

/** The part above the whole number below, in 32 bits, so that whole copies of a texture fall off the top. */
export function toPhase(value: f64): u32 {
  return ceilToInt((value - nearest(value)) * 2147483648.0) << 1;
}

/** The part above the whole number below. It stays so far short of 1 that 2³¹ times it casts alike in JavaScript. */
export function fraction(value: f64): f64 {
  return clamp(value - floor(value), 0, 1 - 1e-9);
}

/** The angle of a vector in turns, clockwise from east, to within a ten-millionth. */
export function turnsOf(x: f64, y: f64): f64 {
  // Measured from the diagonal of its quarter, so that one series covers the whole quarter.
  const tangent = (abs(y) - abs(x)) / (abs(y) + abs(x) + TINY);
  const square = tangent * tangent;
  let series = 0.0010401442 * square - 0.0052101978;
  series = series * square + 0.0125059919;
  series = series * square - 0.0209652641;
  series = series * square + 0.0314981072;
  series = series * square - 0.0530229946;
  series = series * square + 0.1591542132;
  const turns = 0.125 + tangent * series;
  return copysign(x < 0 ? 0.5 - turns : turns, y);
}

/** Within a thousandth, which is enough to turn a picture. */
export function sinOfTurns(turns: f64): f64 {
  const part = turns - nearest(turns);
  const parabola = 8 * part * (1 - 2 * abs(part));
  return parabola * (0.775 + 0.225 * abs(parabola));
}
