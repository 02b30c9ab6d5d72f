import type { Plugin } from 'vite';

/** Leaves out of a page's bundle the modules that it never loads. Each is a path's ending, and its exports. */
export function withoutModules(modules: Record<string, string>): Plugin {
  return {
    name: 'without-modules',
    enforce: 'pre',
    load(id) {
      const path = Object.keys(modules).find((ending) => id.endsWith(ending));
      // As constants, they let the minifier drop the branches that test them.
      return path && `export const ${modules[path].replace(/\w+/g, '$& = undefined')};`;
    },
  };
}

export const NODE_ONLY = {
  '/src/load/images/decode-node.ts': 'decodeInNode',
  '/src/load/node-process.ts': 'nodeProcess',
  '/src/load/read-node.ts': 'readInNode, listInNode',
};
export const IMPORTERS = { '/src/load/import.ts': 'importLevel' };
