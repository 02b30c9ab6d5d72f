// Asks the type checker which property names the build may shorten. A name is internal when no public type has it,
// no string spells it, and every use of it is of a member that one of our own classes or types declares. That leaves
// out the platform's and the libraries' names, and the keys of tables and of schemas, and so of levels and saves.
import * as ts from 'typescript/ast';
import { API, type Checker, type Symbol, type Type } from 'typescript/sync';
import { parseSync, Visitor } from 'vite';
import { fromRoot, isSource } from './shared.ts';

/** The types in these files describe what is made elsewhere: by the kernel, a library, a file or another thread. */
const FOREIGN = /\/src\/(load\/|kernel\/exports|world\/saves\/version-1|web\/input\/worker)/;

const MEMBERS = [
  ts.SyntaxKind.PropertyDeclaration,
  ts.SyntaxKind.PropertySignature,
  ts.SyntaxKind.MethodDeclaration,
  ts.SyntaxKind.MethodSignature,
  ts.SyntaxKind.GetAccessor,
  ts.SyntaxKind.SetAccessor,
];

/** Only a level comes out of the importers. They keep all their names, so that the rest may shorten the same words. */
export const IMPORTER = /\/src\/load\/(cub|grid|ldtk|plan|tiled)\//;

/** Uses in these files do not count towards a name's rank, since most pages never download them. */
const ON_DEMAND = /\/src\/(audio|check|game|world\/(paths|saves)|web\/(overlays|terminal))\//;

export interface InternalName {
  name: string;
  uses: number;
  /** The one class that uses it, if no other code does. Names of different such classes are never on one object. */
  home: ts.Node | undefined;
}

/** The internal names, the most used first, and those that our own objects have already. */
export function sortNames(publicDeclarations: string[]): { internal: InternalName[]; taken: Set<string> } {
  const kept = new Set(publicDeclarations.flatMap(membersIn));
  const taken = new Set(kept);
  const names = new Map<string, InternalName>();
  const api = new API({ cwd: fromRoot('') });
  const snapshot = api.createSnapshot({ openProjects: [fromRoot('.config/tsconfig.types.json')] });
  const [{ program, checker }] = snapshot.getProjects();

  function visit(node: ts.Node): void {
    node.forEachChild(visit);
    if (!ts.isStringLiteral(node) && !ts.isIdentifier(node)) return;
    const members = membersNamedBy(node, checker);
    if (!members) return;
    if (IMPORTER.test(node.getSourceFile().fileName)) {
      if (members.some(isOwnMember)) kept.add(node.text);
      return;
    }
    if (members.length === 0 || !members.every(isOwnMember)) kept.add(node.text);
    if (ts.isIdentifier(node) && !FOREIGN.test(node.getSourceFile().fileName)) taken.add(node.text);
    const home = members.every(({ declarations }) => declarations.every(isInClass))
      ? baseClassAround(node)
      : undefined;
    const known = names.get(node.text) ?? { name: node.text, uses: 0, home };
    if (!ON_DEMAND.test(node.getSourceFile().fileName)) known.uses++;
    if (known.home !== home) known.home = undefined;
    names.set(node.text, known);
  }
  for (const file of program.getSourceFileNames().filter(isSource)) visit(program.getSourceFile(file)!);
  api.close();
  const internal = [...names.values()].filter(({ name }) => !kept.has(name));
  return { internal: internal.sort((a, b) => b.uses - a.uses), taken };
}

/** The members that a word may name: none when that is unknown. Nothing for a word that names no property. */
function membersNamedBy(word: ts.Identifier | ts.StringLiteral, checker: Checker): Symbol[] | undefined {
  const node = word.parent;
  const membersOf = (type: Type | undefined): Symbol[] =>
    type?.isUnionType()
      ? type.getTypes().flatMap(membersOf)
      : [(type && checker.getPropertyOfType(type, word.text)) ?? []].flat();

  if (ts.isStringLiteral(word)) return ts.isLiteralTypeNode(node) ? undefined : [];
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
    const isKey = (node.propertyName ?? node.name) === word && !node.dotDotDotToken;
    return isKey ? membersOf(checker.getTypeAtLocation(node.parent)) : undefined;
  }
  if (!('name' in node) || node.name !== word) return undefined;
  if (ts.isObjectLiteralExpression(node.parent)) return membersOf(checker.getContextualType(node.parent));
  if (isParameterProperty(node)) return membersOf(checker.getTypeAtLocation(node.parent.parent));
  const isMember = MEMBERS.includes(node.kind) || ts.isPropertyAccessExpression(node);
  return isMember ? [checker.getSymbolAtLocation(word) ?? []].flat() : undefined;
}

/** The class that a node is in, unless that extends another. */
function baseClassAround(node: ts.Node): ts.Node | undefined {
  if (!ts.isClassDeclaration(node)) return node.parent && baseClassAround(node.parent);
  return node.heritageClauses?.some(({ token }) => token === ts.SyntaxKind.ExtendsKeyword) ? undefined : node;
}

const isInClass = ({ kind }: Symbol['declarations'][0]): boolean =>
  kind !== ts.SyntaxKind.PropertySignature && kind !== ts.SyntaxKind.MethodSignature;

const isParameterProperty = (node: ts.Node): boolean =>
  ts.isParameterDeclaration(node) && !!node.modifiers?.length;

function isOwnMember({ declarations }: Symbol): boolean {
  const isOwn = ({ kind, path }: Symbol['declarations'][0]): boolean =>
    (MEMBERS.includes(kind) || kind === ts.SyntaxKind.Parameter) && isSource(path) && !FOREIGN.test(path);
  return declarations.length > 0 && declarations.every(isOwn);
}

function membersIn(declarations: string): string[] {
  const names: string[] = [];
  const add = ({ key }: { key: object }): void => void names.push(Object(key).name ?? Object(key).value);
  new Visitor({
    TSPropertySignature: add,
    TSMethodSignature: add,
    PropertyDefinition: add,
    MethodDefinition: add,
    Literal: ({ value }) => void names.push(String(value)),
  }).visit(parseSync('public.d.ts', declarations).program);
  return names;
}
