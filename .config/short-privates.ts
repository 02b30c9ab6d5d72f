import { minifySync, parseSync, type Plugin, transformWithOxc, Visitor } from 'vite';

/** No property of ours has such a name. */
const SHORT_NAMES = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Shortens the names of private members, which a minifier must leave alone because it cannot see their types. */
export const shortPrivates: Plugin = {
  name: 'short-privates',
  enforce: 'pre',
  async transform(source, id) {
    if (!id.endsWith('.ts') || !source.includes('private ')) return undefined;
    const names = namesToShorten(source, id).slice(0, SHORT_NAMES.length);
    if (names.length === 0) return undefined;
    const { code } = await transformWithOxc(source, id);
    const cache = Object.fromEntries(names.map((name, index) => [name, SHORT_NAMES[index]]));
    const mangleProps = { include: new RegExp(`^(?:${names.join('|')})$`), cache };
    const options = { compress: false, mangle: false, codegen: { removeWhitespace: false }, mangleProps };
    return minifySync('module.js', code, { module: true, ...options }).code;
  },
};

/** The private members whose names mean nothing else in their file. */
function namesToShorten(source: string, id: string): string[] {
  const [privates, others] = [new Set<string>(), new Set<string>()];
  const nameOf = (node: object): string => Object(node).name ?? Object(node).value;
  const ownPatterns = new Set<object>();
  let isSubclass = false;
  const declare = (member: { key: object; accessibility?: string | null }): void =>
    void (member.accessibility === 'private' ? privates : others).add(nameOf(member.key));
  new Visitor({
    ClassDeclaration: ({ superClass }) => void (isSubclass ||= !!superClass),
    ClassExpression: ({ superClass }) => void (isSubclass ||= !!superClass),
    MethodDefinition: declare,
    PropertyDefinition: declare,
    TSParameterProperty: ({ parameter, accessibility }) =>
      declare({ key: Object(parameter).left ?? parameter, accessibility }),
    MemberExpression({ object, property }) {
      if (object.type !== 'ThisExpression') others.add(nameOf(property));
    },
    VariableDeclarator({ id: pattern, init }) {
      if (init?.type === 'ThisExpression' && pattern.type === 'ObjectPattern')
        pattern.properties.forEach((p) => ownPatterns.add(p));
    },
    Property(property) {
      if (!ownPatterns.has(property)) others.add(nameOf(property.key));
    },
    Literal: (literal) => void others.add(nameOf(literal)),
  }).visit(parseSync(id, source).program);
  return isSubclass ? [] : [...privates].filter((name) => !others.has(name));
}
