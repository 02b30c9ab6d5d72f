// Works the built editor in Chromium on a 512×512 map, and reports what each action costs the page's main
// thread: the edit, the engine's update, both pictures, the panels and the draft. Then weighs the history.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { serialize } from 'node:v8';
import type { Page } from 'playwright-core';
import type { Level } from 'tilecast';
import { Editor } from '../src/editor/editor';
import { BRUSH } from '../src/editor/tools/paint';
import { drive, LAPTOP } from '../test/editor/driver';
import { launchChromium } from '../test/support/launch';
import { seeded } from './scenes/scene';
import { type Figure, formatTable, mapValues } from './table';

const SIDE = 512;
const FRAME_MILLISECONDS = 16.7;
const ROUNDS = 10;

/** Lit rooms of 16×16 cells, joined by gaps. */
function town(side: number): Level {
  const isWall = (x: number, y: number): boolean =>
    (x % 16 === 0 && y % 16 !== 8) || (y % 16 === 0 && x % 16 !== 8);
  const rows = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => (isWall(x, y) ? '#' : '.')),
  );
  const lights = Array.from({ length: 64 }, (_, at) => ({
    x: side / 2 + (at % 8) * 4 - 14.5,
    y: side / 2 + (at >> 3) * 4 - 14.5,
  }));
  return {
    version: 1,
    ambient: 0.5,
    legend: { '#': { wall: '#a65' }, '.': { floor: '#556' } },
    map: rows.map((row) => row.join('')),
    lights,
    player: { x: side / 2 - 7.5, y: side / 2 - 7.5, angle: 20 },
  };
}

async function timeActions(page: Page): Promise<Record<string, number[]>> {
  const user = drive(page);
  const devtools = await page.context().newCDPSession(page);
  // Time on the processor, which other programs cannot inflate.
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async (): Promise<number> =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!
      .value * 1000;
  const times: Record<string, number[]> = {};
  async function time(name: string, action: () => Promise<unknown>): Promise<void> {
    await user.frame();
    const before = await busy();
    await action();
    await user.frame();
    (times[name] ??= []).push((await busy()) - before);
  }

  /** Drags a tool from the middle of the plan, by so many pixels at a time, then undoes and redoes that. */
  async function stroke(name: string, key: string, right: number, down: number): Promise<void> {
    const { x, y, width, height } = (await user.plan.boundingBox())!;
    await page.keyboard.press(key);
    for (let round = 0; round < ROUNDS; round++) {
      const from = { x: x + width / 2 - right + round, y: y + height / 2 - down + round };
      await page.mouse.move(from.x, from.y);
      await time(`${name}: press`, () => page.mouse.down());
      for (const step of right ? [1, 2] : [])
        await time(`${name}: move`, () => page.mouse.move(from.x + right * step, from.y + down * step));
      await time(`${name}: release`, () => page.mouse.up());
      await time(`${name}: undo`, () => page.keyboard.press('Control+z'));
      await time(`${name}: redo`, () => page.keyboard.press('Control+y'));
      await page.keyboard.press('Control+z');
    }
  }

  await user.ready();
  for (let round = 0; round < ROUNDS; round++)
    await time('Nothing: the cost of measuring', () => page.keyboard.press('F9'));
  await stroke('Brush, whole map in sight', 'b', 20, 12);
  await stroke('Rectangle over most of the map', 'r', 190, 190);
  await stroke('Fill of the whole map', 'g', 0, 0);
  for (let step = 0; step < 10; step++) await page.keyboard.press('+');
  await stroke('Brush, zoomed in', 'b', 40, 25);
  await stroke('Room, zoomed in', 'o', 120, 90);
  return times;
}

async function inEditor<Result>(level: Level, task: (page: Page) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'tilecast-bench-'));
  writeFileSync(join(folder, 'town.json'), JSON.stringify(level));
  const server = spawn(process.execPath, [resolve('dist/cli.js'), 'edit', 'town.json'], { cwd: folder });
  const printed = once(server.stdout, 'data');
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: LAPTOP });
    await page.goto(/http\S+/.exec(String(await printed))![0]);
    return await task(page);
  } finally {
    await browser.close();
    server.kill();
    rmSync(folder, { recursive: true });
  }
}

/** The bytes that history holds after so many short strokes of the brush. */
function historyBytes(side: number, strokes: number): number {
  const editor = new Editor(town(side), {}, BRUSH);
  const random = seeded(1);
  let bytes = 0;
  for (let stroke = 0; stroke < strokes; stroke++) {
    editor.setBrush('wall', { wall: `#${stroke % 10}00` });
    const [x, y] = [random(), random()].map((share) => share * (side - 8));
    editor.press({ x, y });
    editor.drag({ x: x + 6, y: y + 3 });
    editor.release();
    bytes += serialize(editor.history.last.value).length;
  }
  return bytes;
}

const times = mapValues(await inEditor(town(SIDE), timeActions), (samples) => {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share: number): Figure => ({
    value: sorted[Math.floor(sorted.length * share)],
    unit: 'ms',
    atMost: FRAME_MILLISECONDS,
  });
  return { Median: at(0.5), '90th percentile': at(0.9) };
});
console.log(
  formatTable({ title: `The main thread's time for an action on a ${SIDE}×${SIDE} map`, rows: times }),
);

const weights = mapValues({ '64×64': 64, '512×512': 512, '2048×2048': 2048 }, (side) =>
  mapValues({ '100 strokes': 100, '1000 strokes': 1000 }, (strokes) => ({
    value: historyBytes(side, strokes) / 1000,
    unit: 'kB',
  })),
);
console.log(formatTable({ title: 'The size of the history, serialised', rows: weights }));
