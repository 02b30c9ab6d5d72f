// Runs a schema and puts its complaints into plain words.
import * as v from 'valibot';
import type { Container } from './roles';
import { didYouMean, type ErrorCode, type Path, type Problem, problemsError } from './errors';

type Issue = v.BaseIssue<unknown>;

/** Returns a clean copy of `value`, or throws one error that lists all that is wrong with `subject`. */
export function validate<Output>(
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
  subject: string,
  code: ErrorCode = 'argument',
): Output {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  const problems = result.issues.flatMap((issue) => explain(issue, schema, []));
  throw problemsError(code, subject, problems);
}

function explain(issue: Issue, root: object, outer: Path): Problem[] {
  const path = [...outer, ...(issue.path ?? []).map((step) => step.key as string | number)];
  // Of a union's options, the one that got past the value's type has the useful complaint.
  const inner = issue.issues?.filter((option) => option.path) ?? [];
  if (inner.length > 0) return inner.flatMap((option) => explain(option, root, path));
  const step = issue.path?.at(-1);
  if (step?.origin !== 'key') return [{ path, message: valueComplaint(issue) }];
  if (issue.expected !== 'never') return [{ path, message: 'this field is missing.' }];
  // Valibot stops at an object's first unknown field.
  const owner = path.slice(0, -1);
  const known = fieldsAt(root, owner);
  const unknown = Object.keys(step.input as object).filter((key) => key === step.key || !known.includes(key));
  const advice = known.includes('data') ? ' Fields of your own go in "data".' : '';
  return unknown.map((key) => ({
    path: [...owner, key],
    message: `there is no such field.${didYouMean(key, known) || advice}`,
  }));
}

function valueComplaint({ type, input, expected, received, requirement, message }: Issue): string {
  const found = received.length > 60 ? `${received.slice(0, 60)}…` : inWords(received);
  if (typeof input === 'number' && !Number.isFinite(input)) return `expected a finite number, not ${found}.`;
  if (type === 'min_length') return 'this must not be empty.';
  const choices = expected?.replace(/[()]/g, '').split(' | ') ?? [];
  const wording: Record<string, string> = {
    integer: 'a whole number',
    min_value: `at least ${requirement as number}`,
    max_value: `at most ${requirement as number}`,
    max_length: `at most ${requirement as number} entries`,
    regex: message,
    check: message,
    custom: message,
  };
  const words = choices.filter((choice) => choice.startsWith('"')).map((choice) => choice.slice(1, -1));
  const suggestion = typeof input === 'string' ? didYouMean(input, words) : '';
  return `expected ${wording[type] ?? choices.map(inWords).join(' or ')}, not ${found}.${suggestion}`;
}

const TYPE_WORDS = new Map([
  ['Array', 'a list'],
  ['Object', 'an object'],
  ['boolean', 'true or false'],
  ['number', 'a number'],
  ['string', 'a string'],
]);

function inWords(type: string): string {
  return TYPE_WORDS.get(type) ?? type;
}

/** The fields that the object at `path` may have. */
function fieldsAt({ entries, options, wrapped, item, value }: Container, path: Path): string[] {
  if (wrapped) return fieldsAt(wrapped, path);
  if (options) return options.flatMap((option) => fieldsAt(option, path));
  if (path.length === 0) return Object.keys(entries ?? {});
  return fieldsAt(entries?.[path[0]] ?? item ?? value ?? {}, path.slice(1));
}

/**
 * A copy of a sound `spec` with `fields` replaced, less those that are `undefined`. Games do this for many
 * things in every frame, so only the new fields are checked until one of them fails.
 */
export function patched<Spec extends object>(
  schema: v.GenericSchema<unknown, Spec> & { entries: v.ObjectEntries },
  spec: Spec,
  fields: Partial<Spec>,
  subject: string,
): Spec {
  if (typeof fields !== 'object' || fields === null) return validate(schema, fields, subject);
  const result = { ...spec };
  for (const key in fields) {
    const checked = Object.hasOwn(schema.entries, key) && v.safeParse(schema.entries[key], fields[key]);
    if (!checked || !checked.success) return validate(schema, { ...spec, ...fields }, subject);
    if (checked.output === undefined) delete result[key];
    else result[key] = checked.output as never;
  }
  return result;
}
