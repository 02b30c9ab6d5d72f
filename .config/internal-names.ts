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

/** The internal names, the most used first, and those that must stay. */
export function sortNames(publicDeclarations: string[]): { internal: string[]; kept: Set<string> } {
  const kept = new Set(publicDeclarations.flatMap(membersIn));
  const uses = new Map<string, number>();
  const api = new API({ cwd: fromRoot('') });
  const snapshot = api.createSnapshot({ openProjects: [fromRoot('.config/tsconfig.types.json')] });
  const [{ program, checker }] = snapshot.getProjects();

  function visit(node: ts.Node): void {
    node.forEachChild(visit);
    if (!ts.isStringLiteral(node) && !ts.isIdentifier(node)) return;
    const members = membersNamedBy(node, checker);
    if (!members) return;
    if (members.length === 0 || !members.every(isOwnMember)) kept.add(node.text);
    uses.set(node.text, (uses.get(node.text) ?? 0) + 1);
  }
  for (const file of program.getSourceFileNames().filter(isSource)) visit(program.getSourceFile(file)!);
  api.close();
  const internal = [...uses.keys()].filter((name) => !kept.has(name));
  return { internal: internal.sort((a, b) => uses.get(b)! - uses.get(a)!), kept };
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
