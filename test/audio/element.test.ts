// When a view may be heard.
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { level, SOUND_FILES } from './support.ts';

const pageOf = (src, attributes = '') => `<body style="height: 4000px">
  <tile-cast src="${src}" width="320" height="180" resolution="32x18" controls ${attributes}></tile-cast>
  <script>
    const tag = document.querySelector('tile-cast');
    const [events, loaded] = [[], new Promise((done) => tag.addEventListener('load', done))];
    for (const type of ['error', 'sounderror']) tag.addEventListener(type, (event) => events.push(type + ': ' + event.message));
  </script>
  <script type="module" src="/src/element.ts"></script>`;

const open = useBrowser({
  ...SOUND_FILES,
  '/loud.json': JSON.stringify(level({ sound: { music: 'beep' } })),
  '/quiet.json': JSON.stringify(level({ sounds: undefined })),
  '/lost.json': JSON.stringify(level({ sounds: { beep: 'lost.wav' }, sound: { music: 'beep' } })),
  '/loud.html': pageOf('/loud.json'),
  '/muted.html': pageOf('/loud.json', 'muted'),
  '/quiet.html': pageOf('/quiet.json'),
  '/lost.html': pageOf('/lost.json'),
  '/mount.html': '<canvas></canvas><button>Start</button><script type="module" src="/mount.js"></script>',
  '/mount.js': `import { mount } from 'tilecast';
    import { attachAudio } from 'tilecast/audio';
    const view = await mount(document.querySelector('canvas'), { level: '/loud.json', width: 32, height: 18 });
    document.querySelector('button').onclick = () => view.canvas.focus();
    Object.assign(globalThis, { view, tag: { audio: attachAudio(view) }, loaded: true });`,
});

async function start(path, options = {}) {
  const page = await open(path, options);
  await page.waitForFunction('typeof loaded !== "undefined" && loaded');
  const becomes = (state) =>
    page.waitForFunction(`tag.audio.context?.state === '${state}'`, null, { polling: 20 });
  return {
    page,
    becomes,
    enter: () =>
      page
        .locator('canvas')
        .first()
        .click({ position: { x: 200, y: 100 } }),
  };
}

test('the element fetches no audio code for a level without sounds, until one with sounds is loaded', async () => {
  const { page } = await start('/quiet.html');
  const fetched = 'performance.getEntriesByType("resource").some(({ name }) => name.includes("/audio/"))';
  expect(await page.evaluate(fetched)).toBe(false);
  expect(await page.getByRole('button', { name: 'Mute' }).count()).toBe(0);
  await page.evaluate('tag.src = "/loud.json"');
  await page.getByRole('button', { name: 'Mute' }).waitFor();
  expect(await page.evaluate(fetched)).toBe(true);
});

test('the element is silent until the visitor enters it, and while off screen, paused or showing an error', async () => {
  const { page, becomes, enter } = await start('/loud.html', { expected: /404/ });
  await page.mouse.click(600, 400);
  expect(
    await page.evaluate('tag.audio.ready.then(() => [tag.audio.context, tag.audio.play("beep").playing])'),
  ).toEqual([undefined, false]);
  await enter();
  await becomes('running');
  expect(await page.evaluate('tag.audio.play("beep").playing')).toBe(true);
  for (const [away, back] of [
    ['scrollTo(0, 2000)', 'scrollTo(0, 0)'],
    ['tag.view.paused = true', 'tag.view.paused = false'],
    ['tag.src = "/absent.json"', 'tag.src = "/loud.json"'],
  ]) {
    await page.evaluate(away);
    await becomes('suspended');
    await page.evaluate(back);
    await becomes('running');
  }
  await page.evaluate('globalThis.context = tag.audio.context; tag.remove()');
  await page.waitForFunction('context.state === "closed" && !tag.audio');
});

test('the mute button and the muted attribute agree', async () => {
  const { page, becomes } = await start('/muted.html');
  await page.getByRole('button', { name: 'Mute', pressed: true }).click();
  await becomes('running');
  expect(await page.evaluate('tag.muted')).toBe(false);
  await page.evaluate('tag.muted = true');
  await becomes('suspended');
  expect(await page.getByRole('button', { name: 'Mute', pressed: true }).count()).toBe(1);
});

test('a tap on a phone starts the sound', async () => {
  const { page, becomes } = await start('/loud.html', { hasTouch: true, isMobile: true });
  await page.locator('canvas').first().tap();
  await becomes('running');
  expect(await page.evaluate('tag.audio.muted')).toBe(false);
});

test('a missing sound raises sounderror, and the level plays on', async () => {
  const { page } = await start('/lost.html', { expected: /404/ });
  expect(await page.evaluate('tag.audio.ready.then(() => events)')).toEqual([
    expect.stringMatching(/^sounderror: \/lost.json: sounds\["beep"\]: lost.wav: cannot be read/),
  ]);
  await page.waitForFunction('tag.engine.time > 0.1');
});

test('a mounted view sounds once a start button focuses it, and stops with the view', async () => {
  const { page, becomes } = await start('/mount.html');
  expect(await page.evaluate('tag.audio.context')).toBeUndefined();
  await page.getByRole('button', { name: 'Start' }).click();
  await becomes('running');
  await page.evaluate('globalThis.context = tag.audio.context; view.destroy()');
  await page.waitForFunction('context.state === "closed"');
});
