import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import { EXAMPLES } from '../../examples/gallery/catalogue';
import { filesNamedIn } from '../../examples/gallery/files';
import { print } from './output';

/** The text of some files, and the paths in the package of those that are copied as they are. */
interface Project {
  texts: Record<string, string>;
  copies: Record<string, string>;
}

/** This file is dist/cli.js in the package. */
const inPackage = (path: string): string => join(fileURLToPath(import.meta.url), '../..', path);

/** In the package, an example's scripts lie apart from its levels and art. */
const sourceOf = (path: string): string => `examples/${path.endsWith('.js') ? 'gallery/code/' : ''}${path}`;

const readText = (path: string): Promise<string> => readFile(inPackage(path), 'utf8');

export function newCommand(): Command {
  return new Command('new')
    .description('start a game: write a small project that runs as it is')
    .argument('<folder>', 'where to write it; no file there is replaced')
    .addOption(
      new Option('--example <name>', "start from one of the site's examples").choices(Object.keys(EXAMPLES)),
    )
    .action(create);
}

async function plan(example?: string): Promise<Project> {
  const texts: Project['texts'] = {};
  for (const name of ['index.html', 'README.md', 'main.js', ...(example ? [] : ['level.json'])]) {
    // The starter shares the stock art with the other examples. A project has its own copy.
    texts[name] = (await readText(`examples/starter/${name}`)).replaceAll('../art/', 'art/');
  }
  if (example) texts['main.js'] = await readText(sourceOf(`${example}.js`));

  const named = await filesNamedIn(texts['main.js'], async (path) => texts[path] ?? readText(sourceOf(path)));
  const copies = named.filter((path) => !(path in texts)).map((path) => [path, sourceOf(path)]);
  return { texts, copies: { ...Object.fromEntries(copies), tilecast: 'dist/browser' } };
}

async function refuseToReplace(folder: string, paths: string[]): Promise<void> {
  const entries = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw error;
  });
  // Some disks do not tell upper case from lower.
  const wanted = new Set(paths.map((path) => path.split('/')[0].toLowerCase()));
  const taken = entries.filter((name) => wanted.has(name.toLowerCase()));
  if (taken.length)
    throw new Error(`${folder}: it already holds ${taken.join(', ')}. Name a new or an empty folder.`);
}

async function write(folder: string, { texts, copies }: Project): Promise<void> {
  await refuseToReplace(folder, Object.keys({ ...texts, ...copies }));
  await mkdir(folder, { recursive: true });
  for (const [path, text] of Object.entries(texts)) await writeFile(join(folder, path), text);
  for (const [path, source] of Object.entries(copies)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await cp(inPackage(source), join(folder, path), { recursive: true });
  }
}

/** A path as it must be typed in a shell. */
function quoted(path: string): string {
  if (/^[\w./][\w./-]*$/.test(path)) return path;
  return process.platform === 'win32' ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

async function create(folder: string, { example }: { example?: string }): Promise<void> {
  const project = await plan(example);
  await write(folder, project).catch((error: NodeJS.ErrnoException) => {
    if (!error.code) throw error;
    throw new Error(`${folder}: cannot be written: ${error.message.split(',')[0]}. Name another folder.`);
  });
  const level = Object.keys({ ...project.texts, ...project.copies }).find((path) => path.endsWith('.json'));
  const steps = [
    `Play it:         npx --no tilecast play ${quoted(folder)}`,
    level && `Edit the level:  npx --no tilecast edit ${quoted(join(folder, level))}`,
    `Edit the code:   ${join(folder, 'main.js')}`,
    'Publish it:      copy the folder to any web host',
    `The manual:      ${inPackage('README.md')}`,
  ];
  print([`Made ${folder}.\n`, ...steps.filter(Boolean)].join('\n  '));
}
