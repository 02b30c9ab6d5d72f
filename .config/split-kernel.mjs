// Splits a kernel into two parts of its own length, whose exclusive or is the kernel. The plain part runs by itself:
// it has zeros, which are `unreachable` and compress to nothing, for the code that only assembly/effects.ts leads to.
import { readFileSync } from 'node:fs';
import binaryen from 'assemblyscript/binaryen';

const CODE_SECTION = 10;
/** No locals, `i32.const 0`, `return`. */
const RETURN_ZERO = [0x00, 0x41, 0x00, 0x0f];

const effectNames = readFileSync('assembly/effects.ts', 'utf8')
  .match(/(?<=export \{)[^}]+/g)
  .flatMap((list) => list.match(/\w+/g));

export function splitKernel(bytes) {
  const module = binaryen.readBinary(bytes);
  const list = (count, at, describe) => Array.from({ length: count }, (_, index) => describe(at(index)));
  const exports = list(module.getNumExports(), (at) => module.getExportByIndex(at), binaryen.getExportInfo);
  const globals = list(module.getNumGlobals(), (at) => module.getGlobalByIndex(at), binaryen.getGlobalInfo);
  const functions = list(
    module.getNumFunctions(),
    (at) => module.getFunctionByIndex(at),
    binaryen.getFunctionInfo,
  );

  const entries = exports.filter(({ name }) => effectNames.includes(name)).map(({ value }) => value);
  const roots = exports.filter(({ kind }) => kind === binaryen.ExternalFunction).map(({ value }) => value);
  const reached = new Set([...roots, binaryen.getFunctionInfo(module.getStart()).name]);
  for (const name of reached) {
    if (entries.includes(name)) continue;
    const text = binaryen.emitText(functions.find((each) => each.name === name).body);
    for (const [, callee] of text.matchAll(/call \$(\S+?)\)?\s/g)) reached.add(callee);
  }

  for (const name of effectNames) module.removeExport(name);
  // The host moves a running level from the plain kernel to the whole one: its memory, and these.
  globals.forEach(({ name, mutable }, index) => mutable && module.addGlobalExport(name, `${index}`));
  const whole = module.emitBinary();
  const plain = whole.slice();
  bodiesOf(plain).forEach((body, index) => {
    const { name } = functions[index];
    if (entries.includes(name)) body.fill(0, 0, -1).set(RETURN_ZERO);
    else if (!reached.has(name)) body.fill(0, 0, -1);
  });
  return { plain, effects: whole.map((byte, at) => byte ^ plain[at]) };
}

/** A view of each function in a binary. */
function bodiesOf(binary) {
  let at = 8;
  function readNumber() {
    const byte = binary[at++];
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * readNumber();
  }
  function readPart() {
    const length = readNumber();
    return binary.subarray(at, (at += length));
  }
  while (binary[at++] !== CODE_SECTION) readPart();
  readNumber();
  return Array.from({ length: readNumber() }, readPart);
}
