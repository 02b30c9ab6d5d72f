// Runs the example that the address names, and shows the text of the same file.
import { highlight } from 'sugar-high';
import { EXAMPLES } from './catalogue';

const modules = import.meta.glob(['./code/*.ts', '!./code/*.thread.ts']);
const sources = import.meta.glob<string>(['./code/*.ts', './art.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

const asked = new URLSearchParams(location.search).get('example') ?? '';
const name = Object.hasOwn(EXAMPLES, asked) ? asked : Object.keys(EXAMPLES)[0];
const { title, idea, hint = '' } = EXAMPLES[name];
const part = (selector: string) => document.querySelector(selector)!;

function showSource(path: string, open: boolean): void {
  const details = Object.assign(document.createElement('details'), { open });
  details.innerHTML = `<summary></summary><pre tabindex="0"><code>${highlight(sources[path].trimEnd())}</code></pre>`;
  details.firstChild!.textContent = path.slice(2);
  part('.source').append(details);
}

document.title = `${title}: a Tilecast example`;
part('h1').textContent = title;
part('.idea').textContent = idea;
part('.hint b').textContent = hint;

for (const [other, example] of Object.entries(EXAMPLES)) {
  const link = Object.assign(document.createElement('a'), { className: 'button', href: `?example=${other}` });
  link.textContent = example.title;
  if (other === name) link.ariaCurrent = 'page';
  part('main nav').append(link);
}

const file = `./code/${name}.ts`;
showSource(file, true);
if (`./code/${name}.thread.ts` in sources) showSource(`./code/${name}.thread.ts`, true);
if (sources[file].includes("'../art'")) showSource('./art.ts', false);

await modules[file]();
document.body.dataset.running = name;
