// Arithmetic that is written once for both builds. `T` is `v128` for four floats at a time, or `f32` for one.

/** The number of each lane. */
export const INDEXES = memory.data<f32>([0, 1, 2, 3], 16);

export function splat<T>(value: f32): T {
  if (isVector<T>()) return changetype<T>(f32x4.splat(value));
  else return changetype<T>(value);
}

export function plus<T>(a: T, b: T): T {
  if (isVector<T>()) return changetype<T>(f32x4.add(changetype<v128>(a), changetype<v128>(b)));
  else return changetype<T>(changetype<f32>(a) + changetype<f32>(b));
}

export function minus<T>(a: T, b: T): T {
  if (isVector<T>()) return changetype<T>(f32x4.sub(changetype<v128>(a), changetype<v128>(b)));
  else return changetype<T>(changetype<f32>(a) - changetype<f32>(b));
}

export function times<T>(a: T, b: T): T {
  if (isVector<T>()) return changetype<T>(f32x4.mul(changetype<v128>(a), changetype<v128>(b)));
  else return changetype<T>(changetype<f32>(a) * changetype<f32>(b));
}

export function over<T>(a: T, b: T): T {
  if (isVector<T>()) return changetype<T>(f32x4.div(changetype<v128>(a), changetype<v128>(b)));
  else return changetype<T>(changetype<f32>(a) / changetype<f32>(b));
}

export function root<T>(a: T): T {
  if (isVector<T>()) return changetype<T>(f32x4.sqrt(changetype<v128>(a)));
  else return changetype<T>(sqrt(changetype<f32>(a)));
}

/** Where `b` is NaN, these two give `a`. */
export function lesser<T>(a: T, b: T): T {
  if (isVector<T>()) return changetype<T>(f32x4.pmin(changetype<v128>(a), changetype<v128>(b)));
  else return changetype<f32>(b) < changetype<f32>(a) ? b : a;
}

export function greater<T>(a: T, b: T): T {
  if (isVector<T>()) return changetype<T>(f32x4.pmax(changetype<v128>(a), changetype<v128>(b)));
  else return changetype<f32>(a) < changetype<f32>(b) ? b : a;
}

/** `a * b + c`, rounded twice. */
export function timesPlus<T>(a: T, b: T, c: T): T {
  return plus<T>(times<T>(a, b), c);
}

export function dot<T>(x: T, y: T, z: T, otherX: T, otherY: T, otherZ: T): T {
  return timesPlus<T>(x, otherX, timesPlus<T>(y, otherY, times<T>(z, otherZ)));
}

/** Keeps a value between 0 and 1. */
export function saturate<T>(value: T): T {
  return lesser<T>(splat<T>(1), greater<T>(splat<T>(0), value));
}

/** Floats from 2²³ up have no fraction, so adding this rounds, and leaves the whole number in the low bits. */
export const ROUNDER: f32 = 12582912;

export function rounded<T>(value: T): T {
  return minus<T>(plus<T>(value, splat<T>(ROUNDER)), splat<T>(ROUNDER));
}

export function isZero<T>(value: T): bool {
  if (isVector<T>()) return !v128.any_true(changetype<v128>(value));
  else return changetype<f32>(value) === 0;
}

/** Stores the whole parts, shifted left. */
export function storeWords<T>(at: usize, value: T, shift: i32): void {
  if (isVector<T>()) v128.store(at, i32x4.shl(i32x4.trunc_sat_f32x4_s(changetype<v128>(value)), shift));
  else store<i32>(at, (<i32>changetype<f32>(value)) << shift);
}
