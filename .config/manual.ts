// The site's manual: the Markdown that the README lists, rendered by markdown-it and indexed by Pagefind.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import MarkdownIt from 'markdown-it';
import anchor from 'markdown-it-anchor';
import { lookup } from 'mrmime';
import * as pagefind from 'pagefind';
import { highlight } from 'sugar-high';
import type { Plugin, Rolldown } from 'vite';
import { fromRoot } from './shared.ts';

const FRAME = 'manual/index.html';

/** By their paths in the site's manual/ folder. */
type Files = Map<string, string | Uint8Array>;

interface Page {
  address: string;
  title: string;
  text: string;
  sections: { slug: string; title: string }[];
}

const read = (path: string): string => readFileSync(fromRoot(path), 'utf8');

/** As GitHub makes them, so that the same links work there. */
export const slugify = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w\- ]/g, '')
    .trim()
    .replaceAll(' ', '-');

/** The README, and then each page in its table. */
export function manualSources(): string[] {
  const table = read('README.md').split('## Manual')[1];
  return ['README.md', ...Array.from(table.matchAll(/^\| \[.*?\]\((.*?\.md)\)/gm), ([, path]) => path)];
}

/** A README is named after its folder. */
function addressOf(source: string): string {
  const name = posix.basename(source.replace('/README.md', ''), '.md').toLowerCase();
  return `${name === 'readme' ? 'index' : name}.html`;
}

/** Renders a page, and adds the images that it shows to `files`. */
function render(source: string, sources: string[], files: Files): Page {
  const page: Page = { address: addressOf(source), title: '', text: '', sections: [] };
  const markdown = new MarkdownIt({
    highlight: (code, language) => (/^(ts|jsx?|json|html)$/.test(language) ? highlight(code.trimEnd()) : ''),
  }).use(anchor, {
    slugify,
    permalink: anchor.permalink.headerLink(),
    callback({ tag }, { slug, title }) {
      if (tag === 'h1') page.title = title;
      if (tag === 'h2') page.sections.push({ slug, title });
    },
  });
  const tokens = markdown.parse(read(source), {});
  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    const target = String(token.attrGet('href') ?? token.attrGet('src') ?? '');
    if (/^(https?:|#|$)/.test(target)) continue;
    const [path, hash] = posix.join(source, '..', target).split(/(?=#)/);
    if (token.type === 'image') {
      files.set(posix.basename(path), readFileSync(fromRoot(path)));
      token.attrSet('src', posix.basename(path));
    } else if (sources.includes(path)) token.attrSet('href', addressOf(path) + (hash ?? ''));
    // The site does not have the repository's other files.
    else token.attrs = null;
  }
  page.text = markdown.renderer.render(tokens, markdown.options, {});
  return page;
}

function contents(pages: Page[], current: Page): string {
  const links = pages.map((page) => {
    if (page !== current) return `<a href="${page.address}">${page.title}</a>`;
    // "Tiles: Tile" names its type after the colon.
    const sections = page.sections.map(
      ({ slug, title }) =>
        `<a class="section" href="#${slug}">${title.split(': ')[0].replaceAll('<', '&lt;')}</a>`,
    );
    return `<a href="${page.address}" aria-current="page">${page.title}</a>${sections.join('')}`;
  });
  return links.join('');
}

function writePages(frame: string): Files {
  const files: Files = new Map();
  const sources = manualSources();
  const pages = sources.map((source) => render(source, sources, files));
  for (const page of pages) {
    const parts: Record<string, string> = {
      title: page.title,
      text: page.text,
      contents: contents(pages, page),
    };
    files.set(
      page.address,
      frame.replace(/\{(title|text|contents)\}/g, (_, name) => parts[name]),
    );
  }
  return files;
}

async function writeSearch(pages: Files): Promise<Files> {
  const { index, errors } = await pagefind.createIndex();
  if (!index) throw new Error(errors.join('\n'));
  try {
    for (const [sourcePath, content] of pages)
      if (typeof content === 'string') await index.addHTMLFile({ sourcePath, content });
    const { files } = await index.getFiles();
    return new Map(files.map(({ path, content }) => [`pagefind/${path.replaceAll('\\', '/')}`, content]));
  } finally {
    await pagefind.close();
  }
}

export const manual: Plugin = {
  name: 'manual',
  enforce: 'post',
  configureServer(server) {
    // The pages are made on each request, so they show edits. The search index is made once, when first asked for.
    let search: Promise<Files> | undefined;
    async function find(path: string): Promise<string | Uint8Array | undefined> {
      const pages = writePages(await server.transformIndexHtml(`/${FRAME}`, read(`examples/${FRAME}`)));
      return (path.startsWith('pagefind/') ? await (search ??= writeSearch(pages)) : pages).get(path);
    }
    server.middlewares.use('/manual/', (request, response, next) => {
      const path = request.url!.split('?')[0].slice(1) || 'index.html';
      find(path).then((content) => {
        if (!content) return next();
        response.setHeader('content-type', lookup(path) ?? 'application/octet-stream').end(content);
      }, next);
    });
  },
  async generateBundle(_, bundle) {
    const frame = bundle[FRAME] as Rolldown.OutputAsset;
    const pages = writePages(frame.source.toString());
    for (const [path, source] of [...pages, ...(await writeSearch(pages))]) {
      if (path === 'index.html') frame.source = source;
      else this.emitFile({ type: 'asset', fileName: `manual/${path}`, source });
    }
  },
};
