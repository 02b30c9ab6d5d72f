// Compiles assembly/ into build/: the targets of asconfig.json, the SIMD one again in parts, and the scalar one again as JavaScript.
import { exec } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';

const run = promisify(exec);
const LAST_OUTPUT = 'build/scalar.js';
const FEATURES = '--enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int';
/**
 * asc's own optimiser inlines either so much that the download grows by a tenth, or so little that the speed halves.
 * This inlines what is small or has one caller. A larger function on a hot path is called through `inline.always`.
 * Nothing lies below the `memoryBase` of asconfig.json, so constants that are added to an address can become offsets.
 */
const OPTIMISE = '--flexible-inline-max-function-size 35 --low-memory-unused -O3 -O3 -Oz';

async function compile([target, { outFile, enable = [], debug }]) {
  await run(`asc --target ${target}`);
  const features = [FEATURES, ...enable.map((feature) => `--enable-${feature}`)].join(' ');
  await run(`wasm-opt ${outFile} ${features} ${OPTIMISE} ${debug ? '--debuginfo' : ''} --output ${outFile}`);
}

const sources = readdirSync('assembly', { recursive: true, encoding: 'utf8' }).map(
  (name) => `assembly/${name}`,
);
const changed = Math.max(...[...sources, 'asconfig.json'].map((path) => statSync(path).mtimeMs));

if (!existsSync(LAST_OUTPUT) || statSync(LAST_OUTPUT).mtimeMs < changed) {
  const { targets } = JSON.parse(readFileSync('asconfig.json', 'utf8'));
  try {
    await Promise.all(Object.entries(targets).map(compile));
    const { splitKernel } = await import('./split-kernel.mjs');
    for (const [part, bytes] of Object.entries(splitKernel(readFileSync(targets.simd.outFile))))
      writeFileSync(`build/simd-${part}.wasm`, bytes);
    const { stdout } = await run(`wasm2js -O --emscripten ${FEATURES} ${targets.wasm.outFile}`);
    writeFileSync(LAST_OUTPUT, `export default ${stdout}`);
  } catch (error) {
    console.error(error.stderr);
    process.exitCode = 1;
  }
}
