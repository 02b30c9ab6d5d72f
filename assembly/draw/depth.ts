import { Column, Span, SpanKind } from '../cast/span';
import { View } from '../view';
import { fillRun } from './shade';

export function drawDepths(view: View, depths: usize, column: Column): void {
  let span = column.head;
  do {
    span = span.next;
    drawDepth(view, depths, span);
  } while (span.bottom < view.rows);
}

function drawDepth(view: View, depths: usize, span: Span): void {
  let to = depths + (span.top << 2);
  const end = depths + (span.bottom << 2);
  if (!span.isFlat) {
    fillRun(to, end - to, reinterpret<u32>(<f32>(span.kind === SpanKind.Sky ? Infinity : span.depth)));
    return;
  }
  let from = view.rowDepths + (span.top << 2);
  const drop = <f32>span.drop;
  if (ASC_FEATURE_SIMD) {
    const drops = f32x4.splat(drop);
    do {
      v128.store(to, f32x4.mul(v128.load(from), drops));
      to += 16;
      from += 16;
    } while (to < end);
  } else {
    do {
      store<f32>(to, load<f32>(from) * drop);
      to += 4;
      from += 4;
    } while (to < end);
  }
}

/** Writes a layer's depth wherever its pixels have alpha of 128 or more. */
export function stampDepth(to: usize, pixels: usize, bytes: usize, depth: f32): void {
  const end = to + bytes;
  if (ASC_FEATURE_SIMD) {
    const depths = f32x4.splat(depth);
    fillRun(pixels + bytes, 16, 0);
    do {
      v128.store(to, v128.bitselect(depths, v128.load(to), i32x4.shr_s(v128.load(pixels), 31)));
      to += 16;
      pixels += 16;
    } while (to < end);
  } else {
    do {
      if (load<i32>(pixels) < 0) store<f32>(to, depth);
      to += 4;
      pixels += 4;
    } while (to < end);
  }
}
