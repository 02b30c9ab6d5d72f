// Prints what a page downloads to play a level with PNG textures, and fails past the budget.
// With `--all` it lists every module, not only the largest.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type InlineConfig, minifySync, type Rolldown } from 'vite';
import { publicDeclarations } from './declarations.ts';
import { DOWNLOAD_BUDGET, fromRoot } from './shared.ts';
import { writeShortNames } from './short-names.ts';

type Chunk = Rolldown.OutputChunk;

/** These load on demand, but a page on a phone always asks for them. A new one of that kind belongs here. */
const ALWAYS_FETCHED = /simd-plain\.wasm|\/web\/input\/touch/;
/** The budget leaves this out: only a level with smooth light, reflections, slopes and the like fetches it. */
const EFFECTS = /simd-effects\.wasm/;
const LARGEST = process.argv.includes('--all') ? Infinity : 25;
const SCRATCH = fromRoot('build/size');

const gzipped = (code: string): number => gzipSync(code).length;
const kB = (bytes: number): string => (bytes / 1000).toFixed(2).padStart(8);
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

async function chunksFetched(config: InlineConfig): Promise<{ chunks: Chunk[]; effects: Chunk }> {
  const built = await build({ ...config, logLevel: 'error', build: { write: false } });
  const { output } = [built].flat()[0] as Rolldown.RolldownOutput;
  const chunks = output.filter((file) => file.type === 'chunk');
  const fetched = new Set(
    chunks.filter(({ isEntry, facadeModuleId }) => isEntry || ALWAYS_FETCHED.test(facadeModuleId ?? '')),
  );
  for (const { imports } of fetched)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) fetched.add(chunk);
  return {
    chunks: [...fetched],
    effects: chunks.find(({ facadeModuleId }) => EFFECTS.test(facadeModuleId ?? ''))!,
  };
}

/** A user's page that calls `mount`, bundled by Vite from the built library. */
async function mountingPage(): Promise<InlineConfig> {
  const library = { outDir: `${SCRATCH}/dist`, emptyOutDir: true };
  await build({ configFile: fromRoot('.config/vite.library.ts'), logLevel: 'error', build: library });
  mkdirSync(SCRATCH, { recursive: true });
  writeFileSync(`${SCRATCH}/package.json`, '{ "type": "module", "sideEffects": false }');
  writeFileSync(
    `${SCRATCH}/index.html`,
    `<script type="module">import { mount } from './dist/index.js'; mount(canvas, { level });</script>`,
  );
  return { configFile: false, root: SCRATCH };
}

function nameOf(id: string): string {
  const library = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1];
  if (library) return `libraries/${library}`;
  return relative(fromRoot(''), id.replace('\0', '')).replace(/^src\/|\?.*/g, '');
}

/** Each chunk's size, shared among its modules in proportion to what they weigh alone. */
function shares(chunks: Chunk[]): [string, number][] {
  return chunks.flatMap(({ code, modules }) => {
    const alone = Object.values(modules).map((module) =>
      module.code ? gzipped(minifySync('module.js', module.code).code) - gzipped('') : 0,
    );
    const scale = gzipped(code) / sum(alone);
    return Object.keys(modules).map((id, index): [string, number] => [nameOf(id), alone[index] * scale]);
  });
}

function printTable(title: string, rows: [string, number][], most = Infinity): void {
  const totals = new Map<string, number>();
  for (const [name, bytes] of rows) totals.set(name, (totals.get(name) ?? 0) + bytes);
  console.log(`${title}, in kB gzipped:`);
  for (const [name, bytes] of [...totals].sort((a, b) => b[1] - a[1]).slice(0, most))
    if (bytes > 0) console.log(`${kB(bytes)}  ${name}`);
  console.log();
}

writeShortNames((await publicDeclarations()).map(({ code }) => code));
const pages = {
  'the lean tag': await chunksFetched({ configFile: fromRoot('.config/vite.element.ts'), mode: 'lean' }),
  'mount, bundled by Vite': await chunksFetched(await mountingPage()),
};
const modules = shares(pages['the lean tag'].chunks);
printTable("The tag's largest modules", modules, LARGEST);
printTable(
  "The tag's folders",
  modules.map(([name, bytes]) => [dirname(name), bytes]),
);
for (const [name, { chunks, effects }] of Object.entries(pages)) {
  const total = sum(chunks.map(({ code }) => gzipped(code)));
  const left = DOWNLOAD_BUDGET - total;
  console.log(
    `${kB(total)}  ${name}: ${kB(Math.abs(left)).trim()} kB ${left < 0 ? 'over' : 'under'} the budget;`,
    `${kB(total + gzipped(effects.code)).trim()} with the effects`,
  );
  if (left < 0) process.exitCode = 1;
}
