// Splits a kernel into a plain one, which runs by itself, and a part for each file of assembly/parts. The plain kernel
// has holes for the functions that only a part's entries lead to: stubs, and zeros that compress to nothing.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import binaryen from 'assemblyscript/binaryen';

const CODE_SECTION = 10;
/** No locals, `i32.const 0`, `return`. */
const RETURN_ZERO = [0x00, 0x41, 0x00, 0x0f];
/** No locals, `unreachable`. */
const TRAP = [0x00, 0x00];
const END = 0x0b;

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

  // Functions that the same parts need lie side by side, after the rest, and so leave only a few holes.
  const reached = PARTS.map((part) => reachedFrom(entriesOf(part)));
  const groups = new Map();
  for (const { name } of functions.filter(({ name }) => !kept.has(name))) {
    const key = reached.map((names) => names.has(name)).join();
    groups.set(key, [...(groups.get(key) ?? []), name]);
  }
  for (const name of [...groups.values()].flat()) moveToEnd(module, name);

  // Alignments are only hints, which 64-bit processors have no use for. They compress to nothing when all are alike.
  module.runPasses(['dealign']);

  const plain = module.emitBinary().slice();
  const bounds = boundsOfFunctions(plain).slice(kept.size);
  const holes = [...groups.values()].map((names) => ({
    names,
    bytes: plain.subarray(bounds.splice(0, names.length)[0], bounds[0]),
  }));
  const parts = PARTS.map(({ name }, index) => [
    name,
    Buffer.concat(holes.filter(({ names }) => reached[index].has(names[0])).flatMap(patchOf)),
  ]);
  for (const { names, bytes } of holes)
    fillWithStubs(
      bytes,
      names.map((name) => (entries.includes(name) ? RETURN_ZERO : TRAP)),
    );
  if (!WebAssembly.validate(plain)) throw new Error('The plain kernel is not valid.');
  return { plain, ...Object.fromEntries(parts) };
}

function moveToEnd(module, name) {
  const { params, results, vars, body } = binaryen.getFunctionInfo(module.getFunction(name));
  module.removeFunction(name);
  module.addFunction(name, params, results, vars, body);
}

/** A hole's place and length as two words, and then its bytes. */
const patchOf = ({ bytes }) => [new Uint8Array(Uint32Array.of(bytes.byteOffset, bytes.length).buffer), bytes];

/** The last stub is padded with zeros to the end of the hole. Its length takes three bytes. */
function fillWithStubs(hole, stubs) {
  const short = stubs.slice(0, -1).flatMap((stub) => [stub.length + 1, ...stub, END]);
  const length = hole.length - short.length - 3;
  hole.fill(0, 0, -1).set([...short, length | 0x80, (length >> 7) | 0x80, length >> 14, ...stubs.at(-1)]);
}

/** Where each function of a binary starts, and where the last one ends. */
function boundsOfFunctions(binary) {
  let at = 8;
  function readNumber() {
    const byte = binary[at++];
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * readNumber();
  }
  function skipPart() {
    const length = readNumber();
    return (at += length);
  }
  while (binary[at++] !== CODE_SECTION) skipPart();
  readNumber();
  const length = readNumber();
  return [at, ...Array.from({ length }, skipPart)];
}
