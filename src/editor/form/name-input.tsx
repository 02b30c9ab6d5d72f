import type { JSX } from 'preact';
import type { Level, Role } from 'tilecast';
import { idsIn, itemsIn } from '../model/ids';
import { useWorkspace } from '../workspace';
import { type InputProps, openFirst, TextInput } from './inputs';

const MOST_LISTED = 500;

/** The names that the level has for each role. */
export const NAMES: Partial<Record<Role, (level: Level) => Iterable<string>>> = {
  target: idsIn,
  item: itemsIn,
};

/** A name that can be typed, or picked from those that the level has. */
export function NameInput(props: InputProps): JSX.Element {
  const { label, schema, onChange } = props;
  const names = [...NAMES[schema['x-role']!]!(useWorkspace().editor.level)].slice(0, MOST_LISTED).sort();
  return (
    <>
      <TextInput {...props} />
      {names.length > 0 && (
        <select
          class="names"
          aria-label={`Pick ${label.toLowerCase()}`}
          title="Pick from the level"
          value=""
          onKeyDown={openFirst}
          onChange={({ currentTarget }) => onChange(currentTarget.value)}
        >
          <option value="" hidden />
          {names.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      )}
    </>
  );
}
