// A browser on a virtual screen, with the system's own mouse and keyboard. Only a real Esc ends pointer lock or
// full screen: one that a browser's driver sends goes straight to the page.
import { execFile, spawn } from 'node:child_process';
import { promisify } from 'node:util';
import { vi } from 'vitest';
import { DRIVERS } from './drivers.ts';
import { canProvide, provide } from './launch.ts';
import { openScreen } from './screen.ts';

export type BrowserName = keyof typeof DRIVERS;

export const canOpenDesktop = (name: BrowserName) => canProvide(name, 'xvfb', 'openbox', 'xdotool');

export async function openDesktop(name: BrowserName) {
  const xdotool = await provide('xdotool');
  const screen = await openScreen();
  const { env } = screen;
  // It gives windows the focus and makes them full screen, and it ends with the screen.
  spawn(await provide('openbox'), { env, stdio: 'ignore' });
  const driver = await DRIVERS[name](env).catch((error) => {
    screen.close();
    throw error;
  });

  /** Runs an xdotool command, such as `key Escape`. */
  const act = (command: string) => promisify(execFile)(xdotool, command.split(' '), { env });
  const evaluate = (code, ...args) => driver.evaluate(`(${code})(...${JSON.stringify(args)})`);

  /** Waits until `code` gives something true in the page, and returns that. */
  const until = (code, ...args) =>
    vi.waitFor(async () => {
      const value = await evaluate(code, ...args);
      if (!value) throw new Error(`Still false: ${code}`);
      return value;
    }, 30_000);

  /** Moves the mouse to a place in the viewport, whose corner on the screen only a mouse event tells. */
  async function moveTo(x: number, y: number) {
    await evaluate(() => {
      window.heardMouse = undefined;
      onmousemove = ({ clientX, clientY }) => void (window.heardMouse = [clientX, clientY]);
    });
    await act('mousemove 399 399 mousemove 400 400');
    await until(() => window.heardMouse);
    const [atX, atY] = await evaluate(() => frames(3).then(() => window.heardMouse));
    await act(`mousemove ${Math.round(400 + x - atX)} ${Math.round(400 + y - atY)}`);
    await evaluate(() => frames(3));
  }

  return {
    ...driver,
    act,
    evaluate,
    until,
    moveTo,
    close: () => driver.close().finally(() => screen.close()),
  };
}
