// Prints what a page downloads to play a level with PNG textures, and fails past the budget.
// With `--all` it lists every module, not only the largest.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type InlineConfig, minifySync, type Rolldown } from 'vite';
import { publicDeclarations } from './declarations.ts';
import { DOWNLOAD_BUDGET, fromRoot } from './shared.ts';
import { writeShortNames } from './short-names.ts';

type Chunk = Rolldown.OutputChunk;

/** These load on demand, but a page on a phone always asks for them. A new one of that kind belongs here. */
const ALWAYS_FETCHED = /simd-plain\.wasm|\/web\/input\/touch/;
const FEATURE = /(?<=simd-|\/world\/extensions\/)(?!plain)[\w-]+/;
const LARGEST = process.argv.includes('--all') ? Infinity : 25;
const SCRATCH = fromRoot('build/size');

const gzipped = (code: string): number => gzipSync(code).length;
const kB = (bytes: number): string => (bytes / 1000).toFixed(2).padStart(8);
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

async function chunksOf(config: InlineConfig): Promise<Chunk[]> {
  const built = await build({ ...config, logLevel: 'error', build: { write: false } });
  return ([built].flat()[0] as Rolldown.RolldownOutput).output.filter((file) => file.type === 'chunk');
}

const featureOf = ({ facadeModuleId }: Chunk): string | undefined => FEATURE.exec(facadeModuleId ?? '')?.[0];

function fetched(chunks: Chunk[], feature?: string): Chunk[] {
  const isWanted = (chunk: Chunk): boolean =>
    chunk.isEntry || ALWAYS_FETCHED.test(chunk.facadeModuleId ?? '') || featureOf(chunk) === (feature ?? '');
  const found = new Set(chunks.filter(isWanted));
  for (const { imports } of found)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
  return [...found];
}

const bytesOf = (chunks: Chunk[]): number => sum(chunks.map(({ code }) => gzipped(code)));

/** A user's page that calls `mount`, bundled by Vite from the built library. */
async function mountingPage(): Promise<InlineConfig> {
  const library = { outDir: `${SCRATCH}/dist`, emptyOutDir: true };
  await build({ configFile: fromRoot('.config/vite.library.ts'), logLevel: 'error', build: library });
  mkdirSync(SCRATCH, { recursive: true });
  copyFileSync(fromRoot('package.json'), `${SCRATCH}/package.json`);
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
const tag = await chunksOf({ configFile: fromRoot('.config/vite.element.ts'), mode: 'lean' });
const pages = { 'the lean tag': tag, 'mount, bundled by Vite': await chunksOf(await mountingPage()) };
const modules = shares(fetched(tag));
printTable("The tag's largest modules", modules, LARGEST);
printTable(
  "The tag's folders",
  modules.map(([name, bytes]) => [dirname(name), bytes]),
);
printTable(
  'What each feature adds',
  [...new Set(tag.flatMap((chunk) => featureOf(chunk) ?? []))].map((feature) => [
    feature,
    bytesOf(fetched(tag, feature)) - bytesOf(fetched(tag)),
  ]),
);
for (const [name, chunks] of Object.entries(pages)) {
  const total = bytesOf(fetched(chunks));
  const left = DOWNLOAD_BUDGET - total;
  console.log(
    `${kB(total)}  ${name}: ${kB(Math.abs(left)).trim()} kB ${left < 0 ? 'over' : 'under'} the budget`,
  );
  if (left < 0) process.exitCode = 1;
}
