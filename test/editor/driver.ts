// Works the editor's page as a user does: by the names of its controls, and by places on the plan.
import type { Page } from 'playwright-core';

export const LAPTOP = { width: 1366, height: 768 };

export function drive(page: Page) {
  const plan = page.getByRole('application', { name: /^Plan/ });
  const view = page.locator('.view canvas');
  const frame = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

  /** Moves the pointer to a point of the map. */
  async function point(x: number, y: number, steps = 1) {
    await frame();
    const [left, top, zoom] = (await plan.getAttribute('data-viewport'))!.split(',').map(Number);
    const box = (await plan.boundingBox())!;
    await page.mouse.move(box.x + (x - left) * zoom, box.y + (y - top) * zoom, { steps });
  }

  async function drag(x: number, y: number, toX: number, toY: number) {
    await point(x, y);
    await page.mouse.down();
    await point(toX, toY, 3);
    await page.mouse.up();
  }

  return {
    plan,
    view,
    frame,
    point,
    drag,
    ready: () => page.locator('canvas[data-viewport]').waitFor(),
    click: (x: number, y: number) => drag(x, y, x, y),
    press: (name: string) => page.getByRole('button', { name, exact: true }).click(),
    tab: (name: string) => page.getByRole('tab', { name: new RegExp(`^${name}`) }).click(),
    async fill(label: string, text: string) {
      const field = page.getByLabel(label, { exact: true }).and(page.locator('input, textarea'));
      await field.fill(text);
      await field.blur();
    },
    async save() {
      await page.keyboard.press('Control+s');
      await page.getByText('Saved', { exact: true }).waitFor();
    },
    /** The mean of each colour channel over the view. */
    async brightness() {
      await frame();
      return view.evaluate((canvas: HTMLCanvasElement) => {
        const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        const sum = (channel: number) =>
          data.reduce((total, byte, at) => (at % 4 === channel ? total + byte : total), 0);
        return [0, 1, 2].map((channel) => (sum(channel) * 4) / data.length);
      });
    },
  };
}

/** Follows "A street in ten minutes" of docs/editor.md, in a new level. */
export async function buildStreet(page: Page) {
  const user = drive(page);
  await user.ready();
  await user.press('Rectangle');
  await user.tab('Floors');
  await user.press('asphalt');
  await user.drag(1.5, 7.5, 20.5, 9.5);
  await user.press('Room');
  await user.drag(6.5, 1.5, 12.5, 5.5);
  await user.press('Door');
  await user.click(8.5, 5.5);
  await user.press('Thin wall');
  await user.drag(4, 11, 14, 11);
  await user.press('Sprite');
  await user.click(5.5, 6.5);
  await user.click(11.5, 10.5);
  await user.press('Light');
  await user.click(10.5, 3.5);
  await user.press('Switch');
  await user.click(7.5, 5.9);
  await user.click(8.5, 5.5);
  await user.click(10.5, 3.5);
  await user.press('Camera');
  await user.drag(4.6, 8.7, 9.6, 5.9);
  await user.frame();
}

/** Gives that street a roof, a terrace with stairs and a beam of light, for the manual's picture. */
export async function buildUpward(page: Page) {
  const user = drive(page);
  await user.press('Roof');
  await user.drag(6.5, 1.5, 12.5, 5.5);
  await user.press('Room');
  await user.drag(17.5, 1.5, 20.5, 6.5);
  await user.press('Roof');
  await page.keyboard.down('Shift');
  await user.drag(17.5, 1.5, 20.5, 6.5);
  await page.keyboard.up('Shift');
  await user.press('Stairs');
  await user.drag(13.5, 6.5, 16.5, 6.5);
  await user.press('Door');
  await user.click(18.5, 6.5);
  await user.press('Camera');
  await user.drag(12.6, 10.7, 13.6, 5.7);
  await user.press('Light');
  await user.drag(17, 10, 14.5, 6.5);
  await user.press('Select');
  await user.tab('Sprites');
  await user.frame();
}
