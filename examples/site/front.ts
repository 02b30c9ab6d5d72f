import { highlight } from 'sugar-high';
import type { View } from 'tilecast';
import { EXAMPLES } from '../gallery/catalogue';
import { play } from '../game/page/play';

/** Times the engine's share of each frame on this very device. */
function showFrameTime(view: View, readout: Element): void {
  const { engine } = view;
  let [began, total, frames, shownAt] = [0, 0, 0, 0];
  view.on('beforeFrame', () => (began = performance.now()));
  view.on('afterFrame', () => {
    const now = performance.now();
    total += now - began;
    frames++;
    if (now - shownAt < 500 || frames < 10) return;
    readout.textContent = `live · ${engine.width}×${engine.height} · ${(total / frames).toFixed(1)} ms a frame`;
    [total, frames, shownAt] = [0, 0, now];
  });
}

function listExamples(list: Element, template: HTMLTemplateElement): void {
  for (const [name, { title, idea }] of Object.entries(EXAMPLES)) {
    const card = document.importNode(template.content, true);
    card.querySelector('a')!.href = `gallery/?example=${name}`;
    card.querySelector('img')!.src = `gallery/pictures/${name}.jpg`;
    card.querySelector('h3')!.textContent = title;
    card.querySelector('p')!.textContent = idea;
    list.append(card);
  }
}

listExamples(document.querySelector('#gallery')!, document.querySelector('template')!);
for (const code of document.querySelectorAll('pre code')) code.innerHTML = highlight(code.textContent);

const { view } = await play(document.querySelector('.stage')!, 'game/level.json');
showFrameTime(view, document.querySelector('.readout')!);
