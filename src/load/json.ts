import { parse, type ParseError, printParseErrorCode } from 'jsonc-parser';
import { placeInText, refuse } from './context';

/** JSON as people type it, with comments and trailing commas. A fault is reported with its line. */
export function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const errors: ParseError[] = [];
    const value: unknown = parse(text, errors, { allowTrailingComma: true });
    if (errors.length === 0) return value;
    const [{ error, offset, length }] = errors;
    const fault = printParseErrorCode(error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    const cause =
      text.slice(offset + length).trim() || (length > 0 && errors.length === 1)
        ? `this is not valid JSON: ${fault} at ${JSON.stringify(text.slice(offset, offset + Math.min(length, 20)))}.`
        : 'the JSON ends too early. Is the file cut short?';
    return refuse(placeInText(name, text, offset), cause, 'file');
  }
}
