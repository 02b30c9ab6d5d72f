// Splits a kernel into a plain one, which runs by itself, and a part for each file of assembly/parts. The plain kernel
// has zeros, which are `unreachable` and compress to nothing, for the functions that only a part's entries lead to.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import binaryen from 'assemblyscript/binaryen';

const CODE_SECTION = 10;
/** No locals, `i32.const 0`, `return`. */
const RETURN_ZERO = [0x00, 0x41, 0x00, 0x0f];

const PARTS = readdirSync('assembly/parts').map((file) => ({
  name: basename(file, '.ts'),
  exported: readFileSync(`assembly/parts/${file}`, 'utf8')
    .match(/(?<=export \{)[^}]+/g)
    .flatMap((list) => list.match(/\w+/g)),
}));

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
  const callees = new Map(
    functions.map(({ name, body }) => [name, binaryen.emitText(body).match(/(?<=call \$)[^\s)]+/g) ?? []]),
  );
  const entriesOf = ({ exported }) =>
    exports.filter(({ name }) => exported.includes(name)).map(({ value }) => value);
  const entries = PARTS.flatMap(entriesOf);

  function reachedFrom(roots) {
    const reached = new Set(roots);
    for (const name of reached)
      for (const callee of callees.get(name)) if (!entries.includes(callee)) reached.add(callee);
    return reached;
  }
  const roots = exports.filter(({ kind }) => kind === binaryen.ExternalFunction).map(({ value }) => value);
  const start = binaryen.getFunctionInfo(module.getStart()).name;
  const kept = reachedFrom([start, ...roots.filter((name) => !entries.includes(name))]);

  // The host needs no name for an entry that the kernel itself calls.
  const called = [...callees.values()].flat();
  for (const { name, value } of exports)
    if (entries.includes(value) && called.includes(value)) module.removeExport(name);
  // The host moves a running level into a kernel that has more parts: its memory, and these.
  globals.forEach(({ name, mutable }, index) => mutable && module.addGlobalExport(name, `${index}`));

  // Alignments are only hints, which 64-bit processors have no use for. They compress to nothing when all are alike.
  module.runPasses(['dealign']);

  const plain = module.emitBinary().slice();
  const missing = bodiesOf(plain)
    .map((body, index) => ({ body, name: functions[index].name }))
    .filter(({ name }) => !kept.has(name));
  const parts = PARTS.map((part) => {
    const reached = reachedFrom(entriesOf(part));
    return [part.name, Buffer.concat(missing.filter(({ name }) => reached.has(name)).flatMap(patchOf))];
  });
  for (const { body, name } of missing) body.fill(0, 0, -1).set(entries.includes(name) ? RETURN_ZERO : []);
  return { plain, ...Object.fromEntries(parts) };
}

/** A function's place and length as two words, and then its bytes. */
const patchOf = ({ body }) => [new Uint8Array(Uint32Array.of(body.byteOffset, body.length).buffer), body];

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
