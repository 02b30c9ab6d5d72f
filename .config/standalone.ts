import { build, type Plugin, type Rolldown } from 'vite';
import { alias, fromRoot } from './shared.ts';
import { IMPORTERS, NODE_ONLY, withoutModules } from './without-modules.ts';

const QUERY = '?standalone';

async function bundle(entry: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    root: fromRoot(''),
    logLevel: 'warn',
    oxc: false,
    plugins: [withoutModules({ ...NODE_ONLY, ...IMPORTERS })],
    resolve: { alias },
    build: {
      write: false,
      target: 'es2022',
      lib: { entry, formats: ['es'] },
      rolldownOptions: {
        checks: { bundlerTimings: false },
        output: { codeSplitting: false, minify: true, comments: false },
      },
    },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

/** `import url from './main.ts?standalone'` gives the URL of player.js: that module and all that it imports. */
export function standalone(): Plugin {
  const fileName = 'player.js';
  let entry: string;
  let isServing = false;
  return {
    name: 'standalone',
    enforce: 'pre',
    configureServer({ middlewares }) {
      isServing = true;
      // Bundled only when it is asked for, so that the page starts at once.
      middlewares.use(
        `/${fileName}`,
        (_, response, next) => void bundle(entry).then((code) => response.end(code), next),
      );
    },
    async load(id) {
      if (!id.endsWith(QUERY)) return undefined;
      entry = id.slice(0, -QUERY.length);
      if (isServing) return `export default '/${fileName}';`;
      const file = this.emitFile({ type: 'asset', fileName, source: await bundle(entry) });
      return `export default import.meta.ROLLUP_FILE_URL_${file};`;
    },
  };
}
