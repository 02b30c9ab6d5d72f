// A virtual screen, for browsers that need a window.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { provide } from './launch.ts';

/** A program that is started with `env` shows there. */
export async function openScreen() {
  const screen = spawn(await provide('xvfb'), ['-displayfd', '1', '-screen', '0', '1100x800x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const display = String(await once(screen.stdout, 'data')).trim();
  const env = { ...process.env, DISPLAY: `:${display}`, WAYLAND_DISPLAY: undefined };
  return { env, close: () => screen.kill() };
}
