// Runs the example that the address names, and shows the text of the same file.
import { highlight } from 'sugar-high';
import { EXAMPLES } from './catalogue';
import { filesNamedIn } from './files';

const modules = import.meta.glob(['./code/*.js', '!./code/*.thread.js']);
const sources = import.meta.glob<string>('./code/*.js', { query: '?raw', import: 'default', eager: true });

const asked = new URLSearchParams(location.search).get('example') ?? '';
const name = Object.hasOwn(EXAMPLES, asked) ? asked : Object.keys(EXAMPLES)[0];
const { title, idea, hint = '' } = EXAMPLES[name];
const part = (selector: string) => document.querySelector<HTMLElement>(selector)!;

function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  fields: Partial<HTMLElementTagNameMap[Tag]>,
) {
  return Object.assign(document.createElement(tag), fields);
}

/** An example names its files from the top of a project, and the site has them in the same places. */
function startPathsAtTheTop(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('[href]'))
    link.setAttribute('href', link.href);
  document.head.prepend(create('base', { href: '../' }));
}

function showSource(file: string, code: string): void {
  const details = create('details', { open: true });
  details.innerHTML = `<summary></summary><pre tabindex="0"><code>${highlight(code.trimEnd())}</code></pre>`;
  const copy = create('button', { className: 'button', textContent: 'Copy', hidden: !navigator.clipboard });
  copy.onclick = () => navigator.clipboard.writeText(code).then(() => (copy.textContent = 'Copied'));
  details.querySelector('summary')!.append(create('span', { textContent: file }), copy);
  part('.copy').before(details);
}

async function offerFiles(code: string): Promise<void> {
  const read = async (path: string) => sources[`./code/${path}`] ?? (await fetch(path)).text();
  for (const path of await filesNamedIn(code, read)) {
    if (path.endsWith('.js')) showSource(path, await read(path));
    else {
      const item = part('.files').appendChild(create('li', {}));
      item.append(create('a', { href: path, download: '', textContent: path }));
      part('.needs').hidden = false;
    }
  }
}

document.title = `${title}: a Tilecast example`;
part('h1').textContent = title;
part('.idea').textContent = idea;
part('.hint b').textContent = hint;
part('.copy samp').textContent = `npx --no tilecast new my-${name} --example ${name}`;

for (const [other, example] of Object.entries(EXAMPLES)) {
  const link = create('a', { className: 'button', href: `?example=${other}`, textContent: example.title });
  if (other === name) link.ariaCurrent = 'page';
  part('main nav').append(link);
}
startPathsAtTheTop();

const file = `./code/${name}.js`;
showSource('main.js', sources[file]);
try {
  await Promise.all([modules[file](), offerFiles(sources[file])]);
  document.body.dataset.running = name;
} catch (error) {
  part('canvas').style.display = 'none';
  part('.failure').textContent =
    `This example could not start. Reload the page to try again.\n${(error as Error).message}`;
}
