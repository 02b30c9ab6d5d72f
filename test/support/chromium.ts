// Finds a Chromium to test in, and gets one when the machine has none.
import { exec } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { promisify } from 'node:util';
import { chromium } from 'playwright-core';
import { lock } from 'proper-lockfile';
import which from 'which';
import { fromRoot } from '../../.config/shared.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const APT = 'apt-get update && apt-get install -y --no-install-recommends chromium fonts-dejavu-core';
const DOWNLOAD = 'npx playwright-core install chromium';

function find() {
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true }));
  return [...onPath, chromium.executablePath()].find((path) => path && existsSync(path));
}

/** Test files run in processes of their own, so one installs while the others wait. */
async function install() {
  mkdirSync(fromRoot('build'), { recursive: true });
  const unlock = await lock(fromRoot('build/chromium'), {
    realpath: false,
    stale: 60_000,
    retries: { retries: 900, factor: 1 },
  });
  const command = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true }) ? APT : DOWNLOAD;
  try {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    if (!find()) await promisify(exec)(command, { env, maxBuffer: Infinity });
    return find();
  } catch (cause) {
    throw new Error(`No Chromium is on PATH, and \`${command}\` failed. Set CHROMIUM_PATH to one.`, {
      cause,
    });
  } finally {
    await unlock();
  }
}

export async function launchChromium() {
  const executablePath = process.env.CHROMIUM_PATH || find() || (await install());
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
