// Works out which texel each pixel of a run shows, four at a time, as its offset from the middle of an image or a column.
// gather.ts then fetches them.

const LANES = memory.data<i32>([0, 1, 2, 3], 16);

/**
 * Lists the texels along a line through an image. Places in it are phases: fractions of 2³², so that whole copies
 * fall off the top. Four more offsets follow the list, since a run may start anywhere in it.
 */
export function listTexels(
  to: usize,
  bytes: usize,
  width: i32,
  height: i32,
  u: u32,
  du: u32,
  v: u32,
  dv: u32,
): void {
  const end = to + bytes;
  if (popcnt(width * height) === 1 && height >= 4 && max(width, height) <= 256) {
    inline.always(listPackedTexels(to, end, width, height, u, du, v, dv));
  } else if (ASC_FEATURE_SIMD) {
    let us = phasesFrom(u, du);
    let vs = phasesFrom(v, dv);
    const stepsU = stepsOf(du);
    const stepsV = stepsOf(dv);
    const widths = i32x4.splat(width << 16);
    const heights = i32x4.splat(height << 16);
    const middlesU = i32x4.splat((width & 1) << 15);
    const middlesV = i32x4.splat((height & 1) << 15);
    const stridesU = i32x4.splat(height << 18);
    const stridesV = i32x4.splat(4 << 16);
    do {
      // A dot product with 0 in its low half multiplies just the signed high half of each lane.
      const x = i32x4.add(i32x4.dot_i16x8_s(us, widths), middlesU);
      const y = i32x4.add(i32x4.dot_i16x8_s(vs, heights), middlesV);
      v128.store(to, i32x4.add(i32x4.dot_i16x8_s(x, stridesU), i32x4.dot_i16x8_s(y, stridesV)));
      us = i32x4.add(us, stepsU);
      vs = i32x4.add(vs, stepsV);
    } while ((to += 16) < end);
    v128.store(to, i32x4.splat(0));
  } else {
    do {
      store<usize>(to, offsetOfTexel(width, height, u, v));
      u += du;
      v += dv;
    } while ((to += 4) < end);
  }
}

/**
 * Where both sides are small powers of two, the top halves of `u` and `v` share a lane, and a mask and one dot
 * product make the address. That is too coarse to go far, so it starts afresh every 16 texels.
 */
function listPackedTexels(
  to: usize,
  end: usize,
  width: i32,
  height: i32,
  u: u32,
  du: u32,
  v: u32,
  dv: u32,
): void {
  const step = pack((du << 2) + 0x8000, (dv << 2) + 0x8000);
  if (ASC_FEATURE_SIMD) {
    let us = phasesFrom(u, du);
    let vs = phasesFrom(v, dv);
    const stepsU = stepsOf(du << 2);
    const stepsV = stepsOf(dv << 2);
    const steps = i32x4.splat(step);
    const masks = i32x4.splat(
      pack(((<u32>-1) << (clz(width) + 1)) & -i32(width > 1), (<u32>-1) << (clz(height) + 1)),
    );
    const strides = i32x4.splat(((width * height) << 14) | (height >> 2));
    do {
      let phases = v128.shuffle<i16>(i32x4.shr_u(vs, 16), us, 0, 9, 2, 11, 4, 13, 6, 15);
      v128.store(to, offsetsOf(phases, masks, strides));
      v128.store(to, offsetsOf((phases = i16x8.add(phases, steps)), masks, strides), 16);
      v128.store(to, offsetsOf((phases = i16x8.add(phases, steps)), masks, strides), 32);
      v128.store(to, offsetsOf(i16x8.add(phases, steps), masks, strides), 48);
      us = i32x4.add(us, stepsU);
      vs = i32x4.add(vs, stepsV);
    } while ((to += 64) < end + 12);
  } else {
    for (let index = 0; to < end; to += 4, index++) {
      const turn = (index >> 2) & 3;
      const phaseU = ((u + (index & ~12) * du) >>> 16) + turn * (step >>> 16);
      const phaseV = ((v + (index & ~12) * dv) >>> 16) + turn * step;
      store<usize>(to, offsetOfTexel(width, height, phaseU << 16, phaseV << 16));
    }
  }
}

function pack(u: u32, v: u32): u32 {
  return (u & 0xffff0000) | (v >>> 16);
}

function offsetsOf(phases: v128, masks: v128, strides: v128): v128 {
  return i32x4.shr_s(i32x4.dot_i16x8_s(v128.and(phases, masks), strides), 12);
}

/** The same down one column of texels. */
export function listColumn(to: usize, bytes: usize, height: i32, v: u32, dv: u32): void {
  const end = to + bytes;
  if (ASC_FEATURE_SIMD) {
    let vs = phasesFrom(v, dv);
    const steps = stepsOf(dv);
    const heights = i32x4.splat(height << 16);
    const middles = i32x4.splat((height & 1) << 15);
    do {
      v128.store(to, i32x4.shl(i32x4.shr_s(i32x4.add(i32x4.dot_i16x8_s(vs, heights), middles), 16), 2));
      vs = i32x4.add(vs, steps);
    } while ((to += 16) < end);
    v128.store(to, i32x4.splat(0));
  } else {
    do {
      store<usize>(to, offsetOfTexel(1, height, 0, v));
      v += dv;
    } while ((to += 4) < end);
  }
}

/** Four phases in a row, counted from the middle of the image so that they are signed. */
export function phasesFrom(first: u32, step: u32): v128 {
  return i32x4.add(i32x4.splat(first ^ 0x80000000), i32x4.mul(i32x4.splat(step), v128.load(LANES)));
}

/** It goes through memory, or V8 would build the vector anew in each turn of a loop. */
export function stepsOf(step: u32): v128 {
  const word = memory.data(4);
  store<u32>(word, step << 2);
  return v128.load32_splat(word);
}

function offsetOfTexel(width: u32, height: u32, u: u32, v: u32): usize {
  return (
    (((((u >>> 16) * width) >>> 16) * height + (((v >>> 16) * height) >>> 16)) << 2) - toMiddle(width, height)
  );
}

/** The bytes from the first texel to the one that offsets count from. */
export function toMiddle(width: i32, height: i32): usize {
  return ((width >> 1) * height + (height >> 1)) << 2;
}
