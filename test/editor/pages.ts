// The built editor in a real browser, for the tests of one file.
import { lookup } from 'mrmime';
import type { Browser } from 'playwright-core';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { launchChromium, visit } from '../support/browser';
import { drive, LAPTOP } from './driver';
import { buildPackage } from './package';

export function useEditor() {
  let built: Awaited<ReturnType<typeof buildPackage>>;
  let browser: Browser;
  beforeAll(
    async () => void ([built, browser] = await Promise.all([buildPackage(), launchChromium()])),
    900_000,
  );
  afterAll(() => browser?.close());

  const newProject = (files = {}) => built.project(files);
  const visitOnLaptop = (url: string, expected?: RegExp) =>
    visit(browser, url, { viewport: LAPTOP, expected });

  /** Starts a command on street.json, and opens its page. */
  async function run(command: string, level?: unknown, expected?: RegExp, files = {}) {
    const project = newProject({ ...(level ? { 'street.json': level } : {}), ...files });
    const { url, stop } = await project.start(command, 'street.json', '--port', '0');
    onTestFinished(stop);
    const page = await visitOnLaptop(url, expected);
    const user = drive(page);
    if (command === 'edit') await user.ready();
    return { ...project, url, stop, page, user, saved: () => JSON.parse(project.read('street.json')) };
  }

  return { run, visitOnLaptop, newProject };
}

export async function downloadOf(page, name: string, to: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), drive(page).press(name)]);
  await download.saveAs(to);
}

export async function chooseIn(page, button: string, files: Record<string, string | Uint8Array>) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), drive(page).press(button)]);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: lookup(name) ?? 'text/plain',
      buffer: Buffer.from(content),
    })),
  );
}

/** The colour in the middle of a page's canvas. */
export const middleOf = (page) =>
  page.evaluate(() => {
    const canvas = document.querySelector('.view canvas, body > canvas') as HTMLCanvasElement;
    const { data } = canvas.getContext('2d')!.getImageData(canvas.width / 2 + 9, canvas.height / 2 - 9, 1, 1);
    return [...data.slice(0, 3)];
  });

export function plainPng(color: number[], width = 16, height = width) {
  const image = new PNG({ width, height });
  image.data.forEach((_, byte) => (image.data[byte] = color[byte % 4] ?? 255));
  return PNG.sync.write(image);
}
