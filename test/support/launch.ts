// Finds a browser to test in, and gets one when the machine has none.
import { exec } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { promisify } from 'node:util';
import { type BrowserType, chromium, firefox } from 'playwright-core';
import { lock } from 'proper-lockfile';
import which from 'which';
import { fromRoot } from '../../.config/shared.ts';

interface Program {
  commands: string[];
  debianPackage: string;
  /** An environment variable that may give its path. */
  setting?: string;
  /** Playwright can download these where there is no apt. */
  type?: BrowserType;
}

const PROGRAMS = {
  chromium: {
    type: chromium,
    setting: 'CHROMIUM_PATH',
    debianPackage: 'chromium',
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'],
  },
  firefox: {
    type: firefox,
    setting: 'FIREFOX_PATH',
    debianPackage: 'firefox-esr',
    commands: ['firefox-esr', 'firefox'],
  },
  webkit: {
    setting: 'WEBKIT_DRIVER_PATH',
    debianPackage: 'webkit2gtk-driver',
    commands: ['WebKitWebDriver'],
  },
  xvfb: { debianPackage: 'xvfb', commands: ['Xvfb'] },
  openbox: { debianPackage: 'openbox', commands: ['openbox'] },
  xdotool: { debianPackage: 'xdotool', commands: ['xdotool'] },
} satisfies Record<string, Program>;

type Name = keyof typeof PROGRAMS;

const hasApt = process.getuid?.() === 0 && !!which.sync('apt-get', { nothrow: true });

function find({ type, setting = '', commands }: Program) {
  const onPath = commands.map((name) => which.sync(name, { nothrow: true }) ?? undefined);
  return process.env[setting] || [...onPath, type?.executablePath()].find((path) => path && existsSync(path));
}

/** Test files run in processes of their own, so one installs while the others wait. */
async function install(program: Program) {
  const { type, setting, debianPackage, commands } = program;
  mkdirSync(fromRoot('build'), { recursive: true });
  const unlock = await lock(fromRoot('build/browser'), {
    realpath: false,
    stale: 60_000,
    retries: { retries: 900, factor: 1 },
  });
  const command =
    hasApt || !type
      ? `apt-get update && apt-get install -y --no-install-recommends ${debianPackage} fonts-dejavu-core`
      : `npx playwright-core install ${type.name()}`;
  try {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    if (!find(program)) await promisify(exec)(command, { env, maxBuffer: Infinity });
    return find(program)!;
  } catch (cause) {
    const advice = setting ? ` Set ${setting} to one.` : '';
    throw new Error(`No ${commands[0]} is on PATH, and \`${command}\` failed.${advice}`, { cause });
  } finally {
    await unlock();
  }
}

/** Whether the machine has these programs, or can get them. */
export function canProvide(...names: Name[]) {
  return names.every((name) => hasApt || 'type' in PROGRAMS[name] || find(PROGRAMS[name]));
}

/** The path of a program, which is installed first if need be. */
export async function provide(name: Name) {
  return find(PROGRAMS[name]) ?? install(PROGRAMS[name]);
}

export const CHROMIUM_FLAGS = ['--disable-gpu', '--disable-quic'];

export async function launchChromium() {
  return chromium.launch({ executablePath: await provide('chromium'), args: CHROMIUM_FLAGS });
}

export async function launchFirefox(firefoxUserPrefs = {}) {
  const executablePath = await provide('firefox');
  // Any Firefox but Playwright's own build is driven through WebDriver BiDi.
  const channel = executablePath === firefox.executablePath() ? undefined : 'moz-firefox';
  return firefox.launch({ executablePath, channel, firefoxUserPrefs });
}
