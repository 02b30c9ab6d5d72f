import type { Level } from 'tilecast';
import type { Editor } from '../editor';
import type { Change } from '../form/inputs';

/** Turns a form's changes into edits. `uses` gives the textures that a value names, if its fields do not. */
export function applying<Value extends object = Record<string, unknown>>(
  editor: Editor,
  label: string,
  edited: (value: Value) => Level,
  uses: (value: Value) => object = (value) => value,
): Change<Record<string, unknown>> {
  return (fields, isPassing) => {
    const value = fields as Value;
    if (isPassing) editor.show(edited(value), uses(value));
    else editor.edit(label, edited(value), uses(value));
  };
}
