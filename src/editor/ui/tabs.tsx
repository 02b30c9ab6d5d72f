import type { ComponentChildren, JSX } from 'preact';
import { moveFocus } from './roving';

interface TabsProps<Name extends string> {
  label: string;
  names: readonly Name[];
  current: Name;
  badges?: Partial<Record<Name, ComponentChildren>>;
  onChoose: (name: Name) => void;
}

export function Tabs<Name extends string>({
  label,
  names,
  current,
  badges,
  onChoose,
}: TabsProps<Name>): JSX.Element {
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={moveFocus}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === current}
          tabIndex={name === current ? 0 : -1}
          onClick={() => onChoose(name)}
        >
          {name}
          {badges?.[name]}
        </button>
      ))}
    </div>
  );
}
