// Shortens internal property names, which a minifier must leave alone because it cannot see their types.
// Every build uses the one table, so that their modules can be mixed in a page.
import { readFileSync, writeFileSync } from 'node:fs';
import { minifySync, type Plugin, transformWithOxc } from 'vite';
import { withoutAssignedFields } from './assigned-fields.ts';
import { IMPORTER, sortNames } from './internal-names.ts';
import { fromRoot, isSource } from './shared.ts';

const TABLE = fromRoot('build/short-names.json');

/** Those that minified code has most of come first, since they compress best. */
const LETTERS = 'etnrisoaclhdupfmgybvwxkzjqETNRISOACLHDUPFMGYBVWXKZJQ'.split('');

/** Every class has the same few names for what only it uses. Code that repeats itself compresses better. */
const NAMES_IN_CLASS = 6;

export function writeShortNames(publicDeclarations: string[]): void {
  const { internal, taken } = sortNames(publicDeclarations);
  const pairs = LETTERS.flatMap((second) => LETTERS.map((first) => first + second));
  const free = [...LETTERS, ...pairs].filter((name) => !taken.has(name));
  const inClass = free.splice(0, NAMES_IN_CLASS);
  const freeIn = new Map(internal.map(({ home }) => [home, home ? [...inClass] : []]));
  const table = internal.map(({ name, home }) => [name, freeIn.get(home)!.shift() ?? free.shift()]);
  writeFileSync(TABLE, JSON.stringify(Object.fromEntries(table)));
}

export function shortNames(): Plugin {
  const cache = JSON.parse(readFileSync(TABLE, 'utf8'));
  const mangleProps = { include: new RegExp(`^(?:${Object.keys(cache).join('|')})$`), cache };
  const options = {
    module: true,
    compress: false,
    mangle: false,
    codegen: { removeWhitespace: false },
    mangleProps,
  };
  return {
    name: 'short-names',
    enforce: 'pre',
    async transform(source, id) {
      if (!id.endsWith('.ts') || !isSource(id)) return undefined;
      const { code } = await transformWithOxc(source, id);
      return IMPORTER.test(id) ? code : minifySync('module.js', withoutAssignedFields(code), options).code;
    },
  };
}
