import type { ReadonlySignal } from '@preact/signals';

/** Makes the effect or component that is running follow these signals. */
export function dependOn(...signals: ReadonlySignal[]): unknown[] {
  return signals.map(({ value }) => value);
}

/** Returns what asks for `draw` in the next frame, once however often it is asked. */
export function inNextFrame(draw: (time: number) => void): () => void {
  let isAsked = false;
  return () => {
    if (isAsked) return;
    isAsked = true;
    requestAnimationFrame((time) => {
      isAsked = false;
      draw(time);
    });
  };
}
