// Compiles assembly/ into build/: the targets of asconfig.json, and the scalar one again as JavaScript.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { compileTarget, toJavaScript } from './compilers.mjs';

const LAST_OUTPUT = 'build/scalar.js';

const sources = readdirSync('assembly', { recursive: true, encoding: 'utf8' }).map(
  (name) => `assembly/${name}`,
);
const changed = Math.max(...[...sources, 'asconfig.json'].map((path) => statSync(path).mtimeMs));

if (!existsSync(LAST_OUTPUT) || statSync(LAST_OUTPUT).mtimeMs < changed) {
  const { targets } = JSON.parse(readFileSync('asconfig.json', 'utf8'));
  try {
    await Promise.all(Object.keys(targets).map((target) => compileTarget(target)));
    writeFileSync(LAST_OUTPUT, await toJavaScript(targets.wasm.outFile));
  } catch (error) {
    console.error(error.stderr);
    process.exitCode = 1;
  }
}
