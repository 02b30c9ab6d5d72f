// Compiles assembly/ into build/: the targets of asconfig.json, the SIMD one again in parts, and the scalar one again as JavaScript.
import { exec } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';

const run = promisify(exec);
const LAST_OUTPUT = 'build/scalar.js';
const WASM2JS = '-O --emscripten --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int';

const sources = readdirSync('assembly', { recursive: true, encoding: 'utf8' }).map(
  (name) => `assembly/${name}`,
);
const changed = Math.max(...[...sources, 'asconfig.json'].map((path) => statSync(path).mtimeMs));

if (!existsSync(LAST_OUTPUT) || statSync(LAST_OUTPUT).mtimeMs < changed) {
  const { targets } = JSON.parse(readFileSync('asconfig.json', 'utf8'));
  try {
    await Promise.all(Object.keys(targets).map((target) => run(`asc --target ${target}`)));
    const { splitKernel } = await import('./split-kernel.mjs');
    for (const [part, bytes] of Object.entries(splitKernel(readFileSync(targets.simd.outFile))))
      writeFileSync(`build/simd-${part}.wasm`, bytes);
    const { stdout } = await run(`wasm2js ${WASM2JS} ${targets.wasm.outFile}`);
    writeFileSync(LAST_OUTPUT, `export default ${stdout}`);
  } catch (error) {
    console.error(error.stderr);
    process.exitCode = 1;
  }
}
