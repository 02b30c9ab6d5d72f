/** After a stall the world takes up where it stopped, rather than racing to catch up. */
const LONGEST_FRAME = 0.1;

export interface Loop {
  running(): boolean;
  run(on: boolean): void;
}

/** Calls `frame` at the display's rate, while the canvas can be seen. */
export function createLoop(canvas: Element, signal: AbortSignal, frame: (seconds: number) => void): Loop {
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  let running = false;
  let onScreen = true;
  let visited = canvas.matches(':focus');
  let request = 0;
  let lastTime = 0;

  function tick(time: number): void {
    request = requestAnimationFrame(tick);
    // Someone who asked for less motion sees none until they step into the view.
    const still = !lastTime || (!visited && reducedMotion.matches);
    const seconds = still ? 0 : Math.min((time - lastTime) / 1000, LONGEST_FRAME);
    lastTime = time;
    frame(seconds);
  }

  function restart(): void {
    cancelAnimationFrame(request);
    lastTime = 0;
    if (running && onScreen && !document.hidden && !signal.aborted) request = requestAnimationFrame(tick);
  }

  const observer = new IntersectionObserver((entries) => {
    onScreen = entries.at(-1)!.isIntersecting;
    restart();
  });
  observer.observe(canvas);
  document.addEventListener('visibilitychange', restart, { signal });
  canvas.addEventListener('focus', () => (visited = true), { signal });
  signal.addEventListener('abort', () => {
    observer.disconnect();
    restart();
  });

  return {
    running: () => running,
    run(on) {
      if (on === running) return;
      running = on;
      restart();
    },
  };
}
