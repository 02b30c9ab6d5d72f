import NAMED from 'color-name';

/** Red, green and blue for a CSS name in lower case. For a browser, package.json replaces this file. */
export function colorNamed(name: string): readonly number[] | undefined {
  return Object.hasOwn(NAMED, name) ? NAMED[name as 'red'] : undefined;
}
