/** A path in quotes, such as 'art/brick.png', but not the engine's. An example writes each of its paths out in full. */
const PATH = /['"](?!\.\/tilecast\/)([\w./-]+\.(?:png|jpg|wav|json|js))['"]/g;

/** The text of a file, by its path from the page. */
type Read = (path: string) => Promise<string>;

/** The files that a script or a level names, and those that they name in turn, as paths from the page. */
export async function filesNamedIn(
  text: string,
  read: Read,
  from = '',
  known = new Set<string>(),
): Promise<string[]> {
  const named = Array.from(text.matchAll(PATH), ([, path]) =>
    new URL(path, `file:///${from}`).pathname.slice(1),
  );
  // Levels may lead to one another.
  const fresh = named.filter((path) => !known.has(path) && known.add(path));
  await Promise.all(
    fresh
      .filter((path) => /\.js(on)?$/.test(path))
      .map(async (path) => filesNamedIn(await read(path), read, path, known)),
  );
  return [...known];
}
