// Builds the package into dist/.
import { rmSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { publicDeclarations } from './declarations.ts';
import { fromRoot } from './shared.ts';
import { writeShortNames } from './short-names.ts';

const buildWith = (config: string, mode?: string): Promise<unknown> =>
  build({ configFile: fromRoot(`.config/${config}`), mode, logLevel: 'warn' });

const declarations = await publicDeclarations();
writeShortNames(declarations.map(({ code }) => code));
rmSync(fromRoot('dist'), { recursive: true, force: true });
await buildWith('vite.library.ts');
await buildWith('vite.element.ts');
await buildWith('vite.element.ts', 'lean');
await buildWith('vite.browser.ts');
await buildWith('vite.cli.ts');
await buildWith('vite.editor.ts');
for (const { fileName, code } of declarations) writeFileSync(fromRoot(`dist/${fileName}`), code);
const { levelJsonSchema } = await import(new URL('../dist/index.js', import.meta.url).href);
writeFileSync(fromRoot('dist/level.schema.json'), JSON.stringify(levelJsonSchema()));
