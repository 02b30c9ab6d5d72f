import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseLevel } from 'tilecast';
import { expect, test } from 'vitest';
import { slugify } from '../../.config/manual.ts';
import { fromRoot } from '../../.config/shared.ts';

const NAMES = ['README.md', ...readdirSync(fromRoot('docs')).map((name) => `docs/${name}`)];
const PAGES = new Map(NAMES.filter((name) => name.endsWith('.md')).map((name) => [name, read(name)]));
const MANUAL = [...PAGES.values()].join('\n');

/** What a snippet may use without importing or declaring it. */
const GIVEN = `
  declare const engine: import('tilecast').Engine;
  declare const view: import('tilecast').View;
  declare const canvas: HTMLCanvasElement;`;

/** Plain JavaScript has no way to say that a value is there. */
const NULL_IN_JAVASCRIPT = /\.js\(.* is possibly '(null|undefined)'/;

function read(path: string) {
  return readFileSync(fromRoot(path), 'utf8');
}

function snippets(language: string) {
  return [...PAGES].flatMap(([page, text]) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map((match) => ({
      where: `${page}:${text.slice(0, match.index).split('\n').length}`,
      code: match[1],
    })),
  );
}

test('every TypeScript and JavaScript snippet type-checks against the package', () => {
  const folder = fromRoot('build/snippets');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const found = ['ts', 'js'].flatMap((language) =>
    snippets(language).map((snippet) => ({ ...snippet, language })),
  );
  for (const { where, code, language } of found) {
    writeFileSync(
      join(folder, `${where.replace(/\W/g, '-')}.${language}`),
      `// @ts-check\n${code}\nexport {};`,
    );
  }
  writeFileSync(join(folder, 'given.d.ts'), GIVEN);
  const compilerOptions = { allowJs: true, noUnusedLocals: false, noUnusedParameters: false };
  const include = ['.', '../../src/**/*.d.ts'];
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ extends: '../../tsconfig.json', compilerOptions, include }),
  );

  const { stdout, stderr } = spawnSync('npx tsc -p build/snippets', {
    cwd: fromRoot(''),
    shell: true,
    encoding: 'utf8',
  });
  expect(found.length).toBeGreaterThan(20);
  expect(stderr).toBe('');
  expect(stdout.split(/\r?\n/).filter((line) => line && !NULL_IN_JAVASCRIPT.test(line))).toEqual([]);
});

test('every whole level in the manual is valid', () => {
  const levels = snippets('json').filter(({ code }) => code.includes('"version": 1'));
  expect(levels.length).toBeGreaterThan(1);
  for (const { where, code } of levels) expect(() => parseLevel(JSON.parse(code)), where).not.toThrow();
});

test("no command in the manual would download a stranger's package named tilecast", () => {
  expect(MANUAL).not.toContain('npx tilecast');
});

/** Types too, which importing a module would not show. */
function exportsOf(path: string): string[] {
  const file = [path, `${path}.ts`, `${path}/index.ts`].find(
    (name) => name.endsWith('.ts') && existsSync(fromRoot(name)),
  )!;
  const source = read(file);
  const all = (pattern: RegExp) => [...source.matchAll(pattern)].map((match) => match[1]);
  return [
    ...all(/^export (?:async )?(?:function|class|const|interface|type) (\w+)/gm),
    ...all(/^export (?:type )?{([^}]*)}/gm).flatMap((list) => list.match(/\w+(?=\s*(,|$))/g)!),
    ...all(/^export (?:type )?\* from '(.*)'/gm).flatMap((from) => exportsOf(join(dirname(file), from))),
  ];
}

test.for(['index', 'audio', 'element', 'terminal'])('the manual names every export of src/%s.ts', (entry) => {
  const named = new Set(
    MANUAL.replace(/^ *```.*?^ *```/gms, '')
      .match(/`[^`]+`/g)!
      .join()
      .match(/\w+/g),
  );
  const names = exportsOf(`src/${entry}`);
  expect(names.length).toBeGreaterThan(0);
  expect(names.filter((name) => !named.has(name))).toEqual([]);
});

test('every link within the manual leads to a file, and to a heading of it', () => {
  const broken = [...PAGES].flatMap(([page, text]) =>
    [...text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, path, heading]) => {
      const target = path ? join(dirname(page), path) : page;
      const isThere =
        existsSync(fromRoot(target)) &&
        (!heading ||
          read(target)
            .match(/^#+ .*/gm)
            ?.map(slugify)
            .includes(heading));
      return isThere ? [] : [`${page}: ${link}`];
    }),
  );
  expect(broken).toEqual([]);
});
