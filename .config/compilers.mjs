import { exec } from 'node:child_process';
import { promisify } from 'node:util';

const run = promisify(exec);
const WASM2JS = '-O --emscripten --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int';

/** Compiles one of asconfig.json's targets. */
export const compileTarget = (target, flags = '') => run(`asc --target ${target} ${flags}`);

/** A WebAssembly file as the text of a JavaScript module. */
export async function toJavaScript(file) {
  return `export default ${(await run(`wasm2js ${WASM2JS} ${file}`)).stdout}`;
}
