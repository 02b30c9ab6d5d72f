import { parseSync, type Plugin } from 'vite';

const IMPORTS = /(?<=import\{)[^}]+(?=\}from"\.\/([^"]+)")/g;

/**
 * The bundler names what an entry shares with its parts before the minifier names its variables, so the entry ends in
 * a long list of `a as b`. This exports each under the variable's own name, and has the parts import that.
 */
export function plainExports(): Plugin {
  let entryCode = '';
  return {
    name: 'plain-exports',
    renderChunk(code, { isEntry }) {
      if (isEntry) entryCode = code;
    },
    // A part now depends on the entry's names, so a cache must not mix one with another build's entry.
    augmentChunkHash: () => entryCode,
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const entry = chunks.find(({ isEntry }) => isEntry)!;
      const { start, end, entries } = parseSync('entry.js', entry.code).module.staticExports.at(-1)!;
      const variables = new Map<string, string>();
      const exported = entries.map(({ localName, exportName }) => {
        // Only public names are longer than two letters.
        if (exportName.name!.length > 2) return `${localName.name} as ${exportName.name}`;
        variables.set(exportName.name!, localName.name!);
        return localName.name;
      });
      entry.code = `${entry.code.slice(0, start)}export{${exported.join()}};${entry.code.slice(end)}`;

      function renamed(specifier: string): string {
        const [name, local = name] = specifier.split(' as ');
        return `${variables.get(name) ?? name} as ${local}`;
      }
      for (const chunk of chunks)
        chunk.code = chunk.code.replace(IMPORTS, (list, file) =>
          file === entry.fileName ? list.split(',').map(renamed).join() : list,
        );
    },
  };
}
