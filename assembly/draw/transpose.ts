/** Turns four runs of four pixels into four runs across them, `pitch` apart, and sets `bits` in each pixel. */
export function transpose(to: usize, pitch: usize, a: usize, b: usize, c: usize, d: usize, bits: u32): void {
  if (ASC_FEATURE_SIMD) {
    const first = loadWith(a, bits);
    const second = loadWith(b, bits);
    const third = loadWith(c, bits);
    const fourth = loadWith(d, bits);
    const upperLeft = v128.shuffle<i32>(first, second, 0, 4, 1, 5);
    const lowerLeft = v128.shuffle<i32>(first, second, 2, 6, 3, 7);
    const upperRight = v128.shuffle<i32>(third, fourth, 0, 4, 1, 5);
    const lowerRight = v128.shuffle<i32>(third, fourth, 2, 6, 3, 7);
    v128.store(to, v128.shuffle<i64>(upperLeft, upperRight, 0, 2));
    v128.store((to += pitch), v128.shuffle<i64>(upperLeft, upperRight, 1, 3));
    v128.store((to += pitch), v128.shuffle<i64>(lowerLeft, lowerRight, 0, 2));
    v128.store(to + pitch, v128.shuffle<i64>(lowerLeft, lowerRight, 1, 3));
  } else {
    for (let at: usize = 0; at < 16; at += 4, to += pitch) {
      store<u32>(to, load<u32>(a + at) | bits);
      store<u32>(to, load<u32>(b + at) | bits, 4);
      store<u32>(to, load<u32>(c + at) | bits, 8);
      store<u32>(to, load<u32>(d + at) | bits, 12);
    }
  }
}

function loadWith(at: usize, bits: u32): v128 {
  return bits ? v128.or(v128.load(at), i32x4.splat(bits)) : v128.load(at);
}
