// The same few journeys in Chromium, Firefox and WebKit, each in a real window.
import NAMED from 'color-name';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { serve } from '../support/browser';
import { canOpenDesktop, openDesktop } from '../support/desktop';
import { FILES, LAYOUTS, RED } from './support';

/** Words that a canvas takes for colours, and some that it does not. */
const NOT_COLORS =
  `brick inherit none constructor transparent currentcolor AccentColor AccentColorText ActiveText ButtonBorder
  ButtonFace ButtonText Canvas CanvasText Field FieldText GrayText Highlight HighlightText LinkText Mark MarkText SelectedItem
  SelectedItemText VisitedText ActiveBorder ActiveCaption AppWorkspace Background ButtonHighlight ButtonShadow CaptionText
  InactiveBorder InactiveCaption InactiveCaptionText InfoBackground InfoText Menu MenuText Scrollbar ThreeDDarkShadow
  ThreeDFace ThreeDHighlight ThreeDLightShadow ThreeDShadow Window WindowFrame WindowText text`.split(/\s+/);

let server;
beforeAll(async () => void (server = await serve(FILES)));
afterAll(() => server?.close());

describe.for(['chromium', 'firefox', 'webkit'] as const)('in %s', (name) => {
  const it = test.runIf(canOpenDesktop(name));
  let desktop: Awaited<ReturnType<typeof openDesktop>>;
  beforeAll(async () => {
    if (canOpenDesktop(name)) desktop = await openDesktop(name);
  }, 900_000);
  afterAll(() => desktop?.close());

  /** A 480×270 element at the top of a long page. `points` lists where it was pointed at. */
  async function open(path = '/page.html') {
    await desktop.goto(server.url + path);
    await desktop.until(() => !!window.mount);
    await desktop.evaluate(async () => {
      Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });
      const tag = document.createElement('tile-cast');
      Object.assign(tag, { src: '/room.json', controls: true, width: 480 });
      Object.assign(document.body.style, { margin: 0, height: '3000px' });
      canvas.replaceWith(tag);
      await once(tag, 'load');
      Object.assign(window, { tag, view: tag.view, camera: tag.engine.camera, points: [] });
      view.on('point', ({ x, y }) => points.push([x, y].map((at) => Math.round(at * view.scale))));
    });
  }

  async function colorAt(x, y) {
    const { data, width } = PNG.sync.read(await desktop.screenshot());
    return [...data.subarray((y * width + x) * 4).subarray(0, 3)];
  }

  async function click(x, y) {
    await desktop.moveTo(x, y);
    await desktop.act('click 1');
  }

  async function tap(x, y) {
    await desktop.touch('start', x, y);
    await desktop.touch('end', x, y);
  }

  it("under default-src 'self' the element draws, on the js back end", async () => {
    await open('/strict.html');
    expect(await desktop.evaluate(() => tag.engine.backend)).toBe('js');
    await expect.poll(() => colorAt(240, 135)).toEqual(RED);
  });

  it('colours have the names that they have in Node, and no others', async () => {
    await open();
    const found = await desktop.evaluate(
      (names) => names.map((name) => tag.engine.textures.get(name)?.data.join() ?? null),
      [...Object.keys(NAMED), ...NOT_COLORS],
    );
    expect(found).toEqual([
      ...Object.values(NAMED).map((color) => `${color.join()},255`),
      ...NOT_COLORS.map(() => null),
    ]);
  });

  it('the element has its natural size in every parent, and shrinks to fit a narrow page', async () => {
    await open();
    const sizes = await desktop.evaluate(async (layouts) => {
      const frame = document.body.appendChild(document.createElement('iframe'));
      await frames();
      const { body } = frame.contentDocument;
      return Object.entries(layouts).flatMap(([layout, markup]) =>
        [900, 390].map((room) => {
          frame.width = room;
          body.innerHTML = markup;
          body.querySelector('tile-cast').replaceWith(tag);
          tag.width = null;
          const { width, height, right } = tag.getBoundingClientRect();
          const fits = room > 640 ? width === 640 : width > 300 && right <= room;
          return fits && Math.abs(height - (width * 9) / 16) < 1 ? 'fits' : `${layout}: ${width}×${height}`;
        }),
      );
    }, LAYOUTS);
    expect(new Set(sizes)).toEqual(new Set(['fits']));
  });

  it("moved into an iframe's document, the element is styled, follows its size and takes input", async () => {
    await open();
    await desktop.evaluate(async () => {
      const frame = Object.assign(document.createElement('iframe'), { srcdoc: '', width: 340, height: 220 });
      document.body.prepend(frame);
      await once(frame, 'load');
      frame.contentDocument.body.append(tag);
      tag.width = 320;
      view.input.pointerLock = false;
      for (const paused of [true, false]) view.paused = paused;
    });
    await desktop.until(() => tag.offsetHeight === 180 && tag.engine.width === 320);
    await desktop.moveTo(100, 100);
    await desktop.act(
      'mousedown 1 sleep 0.1 mousemove_relative 20 0 sleep 0.1 mousemove_relative 20 0 mouseup 1',
    );
    await desktop.until(() => camera.angle > 1);
    await desktop.act('keydown w');
    await desktop.until(() => camera.x > 4.6).finally(() => desktop.act('keyup w'));
    expect(await desktop.evaluate(() => points)).toEqual([]);
  });

  it('a click locks the pointer, which keeps the wheel from the page until Esc frees it', async () => {
    await open();
    await click(100, 100);
    await desktop.until(() => !!document.pointerLockElement);
    await desktop.act('click 5 click 5 click 1');
    await desktop.until(() => points.length === 2);
    expect(await desktop.evaluate(() => [scrollY, points[1]])).toEqual([0, [240, 135]]);
    await desktop.act('key Escape');
    await desktop.until(() => !document.pointerLockElement);
    await desktop.moveTo(100, 100);
    await desktop.act('click --repeat 12 --delay 30 5');
    await desktop.until(() => scrollY > 270 && document.activeElement !== tag);
  });

  it('the button fills the screen, the keys go on working, and Esc comes back', async () => {
    await open();
    await click(24, 24);
    await desktop.until(() => document.fullscreenElement === tag && tag.engine.width === screen.width);
    await desktop.act('keydown w');
    await desktop.until(() => camera.x > 4.6).finally(() => desktop.act('keyup w'));
    await desktop.act('key Escape');
    await desktop.until(() => !document.fullscreenElement && tag.offsetWidth === 480);
    expect(await desktop.until(() => tag.engine.width < 1000 && tag.engine.width)).toBe(480);
  });

  it('a finger enters with a tap, points with taps, walks with a drag and leaves by the button', async () => {
    await open();
    await tap(100, 100);
    await desktop.until(() => !!tag.shadowRoot.querySelector('.tilecast-touch'));
    await tap(300, 80);
    await desktop.touch('start', 100, 200);
    for (const y of [180, 150]) await desktop.touch('move', 100, y);
    await desktop.until(() => camera.x > 4.6);
    await desktop.touch('end', 100, 150);
    await tap(240, 24);
    await desktop.until(() => document.activeElement !== tag);
    await desktop.evaluate(() => frames(5));
    expect(await desktop.evaluate(() => [scrollY, document.activeElement === tag, ...points])).toEqual([
      0,
      false,
      [100, 100],
      [300, 80],
    ]);
  });
});
