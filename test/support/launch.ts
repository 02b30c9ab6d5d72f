// Finds a browser to test in, and gets one when the machine has none.
import { exec } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { promisify } from 'node:util';
import { chromium, firefox } from 'playwright-core';
import { lock } from 'proper-lockfile';
import which from 'which';
import { fromRoot } from '../../.config/shared.ts';

const CHROMIUM = {
  type: chromium,
  setting: 'CHROMIUM_PATH',
  debianPackage: 'chromium',
  commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'],
};
const FIREFOX = {
  type: firefox,
  setting: 'FIREFOX_PATH',
  debianPackage: 'firefox-esr',
  commands: ['firefox-esr', 'firefox'],
};

function find({ type, setting, commands }: typeof CHROMIUM) {
  const onPath = commands.map((name) => which.sync(name, { nothrow: true }) ?? undefined);
  return process.env[setting] || [...onPath, type.executablePath()].find((path) => path && existsSync(path));
}

/** Test files run in processes of their own, so one installs while the others wait. */
async function install(browser: typeof CHROMIUM) {
  const { type, setting, debianPackage } = browser;
  mkdirSync(fromRoot('build'), { recursive: true });
  const unlock = await lock(fromRoot('build/browser'), {
    realpath: false,
    stale: 60_000,
    retries: { retries: 900, factor: 1 },
  });
  const command =
    process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true })
      ? `apt-get update && apt-get install -y --no-install-recommends ${debianPackage} fonts-dejavu-core`
      : `npx playwright-core install ${type.name()}`;
  try {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    if (!find(browser)) await promisify(exec)(command, { env, maxBuffer: Infinity });
    return find(browser);
  } catch (cause) {
    throw new Error(`No ${type.name()} is on PATH, and \`${command}\` failed. Set ${setting} to one.`, {
      cause,
    });
  } finally {
    await unlock();
  }
}

export async function launchChromium() {
  const executablePath = find(CHROMIUM) ?? (await install(CHROMIUM));
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

export async function launchFirefox() {
  const executablePath = find(FIREFOX) ?? (await install(FIREFOX));
  // Any Firefox but Playwright's own build is driven through WebDriver BiDi.
  const channel = executablePath === firefox.executablePath() ? undefined : 'moz-firefox';
  return firefox.launch({ executablePath, channel });
}
