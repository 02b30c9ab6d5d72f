// Chromium, Firefox and WebKit, each in a window of its own, behind one small interface.
import { launch, type LaunchOptions } from 'puppeteer-core';
import { CHROMIUM_FLAGS, provide } from './launch.ts';
import { launchWebKit } from './webkit.ts';

export interface Driver {
  goto(url: string): Promise<unknown>;
  /** The value of an expression, or of the promise that it gives. */
  evaluate(expression: string): Promise<unknown>;
  /** One finger, at a place in the viewport. */
  touch(phase: 'start' | 'move' | 'end', x: number, y: number): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<unknown>;
}

async function withPuppeteer(options: LaunchOptions): Promise<Driver> {
  const browser = await launch({ headless: false, defaultViewport: null, timeout: 120_000, ...options });
  const [page] = await browser.pages();
  const { touchscreen } = page;
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    touch(phase, x, y) {
      if (phase === 'end') return touchscreen.touchEnd();
      return phase === 'start' ? touchscreen.touchStart(x, y) : touchscreen.touchMove(x, y);
    },
    screenshot: async () => Buffer.from(await page.screenshot({ captureBeyondViewport: false })),
    close: () => browser.close(),
  };
}

/** WebKitGTK's driver turns touches into mouse input, so a script in the page raises a finger's events instead. */
function scriptedTouch(phase, clientX, clientY) {
  if (phase === 'start') {
    let target = document.elementFromPoint(clientX, clientY);
    target = target.shadowRoot?.elementFromPoint(clientX, clientY) ?? target;
    window.finger = { target, moved: false };
  }
  const init = { pointerType: 'touch', pointerId: 7, clientX, clientY, bubbles: true, composed: true };
  const raise = (type) => finger.target.dispatchEvent(new PointerEvent(type, { ...init, cancelable: true }));
  raise({ start: 'pointerdown', move: 'pointermove', end: 'pointerup' }[phase]);
  if (phase === 'start') finger.isClaimed = !raise('touchstart');
  finger.moved ||= phase === 'move';
  if (phase !== 'end' || finger.isClaimed || finger.moved) return;
  finger.target.focus();
  raise('click');
}

async function withWebKit(env): Promise<Driver> {
  const webkit = await launchWebKit(env);
  return {
    ...webkit,
    touch: (...args) => webkit.evaluate(`(${scriptedTouch.toString()})(...${JSON.stringify(args)})`),
  };
}

export const DRIVERS = {
  chromium: async (env) =>
    withPuppeteer({
      executablePath: await provide('chromium'),
      args: [...CHROMIUM_FLAGS, '--no-sandbox'],
      env,
    }),
  firefox: async (env) =>
    withPuppeteer({
      browser: 'firefox',
      executablePath: await provide('firefox'),
      extraPrefsFirefox: { 'dom.w3c_touch_events.enabled': 1 },
      env,
    }),
  webkit: withWebKit,
};
