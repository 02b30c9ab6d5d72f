// Builds the package into dist/.
import { execSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { build as bundle } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import { build } from 'vite';
import { ENTRIES, fromRoot, isDependency } from './shared.ts';

const buildWith = (config: string, mode?: string): Promise<unknown> =>
  build({ configFile: fromRoot(`.config/${config}`), mode, logLevel: 'warn' });

/** Joins the declarations that tsc writes, leaving only what the public names need. */
async function buildTypes(): Promise<void> {
  execSync('tsc -p .config/tsconfig.types.json', { cwd: fromRoot(''), stdio: 'inherit' });
  await bundle({
    input: Object.fromEntries(ENTRIES.map((name) => [name, fromRoot(`build/types/src/${name}.d.ts`)])),
    external: isDependency,
    plugins: [dts({ dtsInput: true, tsconfig: false })],
    checks: { bundlerTimings: false },
    output: { dir: fromRoot('dist') },
  });
}

rmSync(fromRoot('dist'), { recursive: true, force: true });
await buildWith('vite.library.ts');
await buildWith('vite.element.ts');
await buildWith('vite.element.ts', 'lean');
await buildWith('vite.browser.ts');
await buildWith('vite.cli.ts');
await buildWith('vite.editor.ts');
await buildTypes();
const { levelJsonSchema } = await import(new URL('../dist/index.js', import.meta.url).href);
writeFileSync(fromRoot('dist/level.schema.json'), JSON.stringify(levelJsonSchema()));
