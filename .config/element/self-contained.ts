import type { Plugin } from 'vite';

/** What the library loads when it is needed, but the one file must have with it. */
const AT_HAND = /import\(('[^']*\/(?:scalar\.js|touch|decode-node)')\)/g;

const IMPORTERS = "import('./import')";
const NO_IMPORTERS =
  'This is not a Tilecast level in strict JSON. To read it, put the on-demand folder beside tilecast.element.js.';

/** Puts all that a Tilecast level needs into the entry's own file, and nothing that only Node needs. */
export const selfContained: Plugin = {
  name: 'self-contained',
  enforce: 'pre',
  load: (id) => (id.endsWith('/decode-node.ts') ? 'export let decodeInNode;' : undefined),
  transform(code) {
    let imports = '';
    const body = code
      .replace(IMPORTERS, `$&.catch(() => { throw new TilecastError('file', '${NO_IMPORTERS}'); })`)
      .replace(AT_HAND, (_, path: string, offset: number) => {
        imports += `import * as atHand${offset} from ${path};`;
        return `atHand${offset}`;
      });
    return body === code ? undefined : imports + body;
  },
};
