import type { JSX } from 'preact';
import { moveFocus } from './roving';
import { Thumbnail } from './thumbnail';

interface GridProps {
  names: string[];
  chosen: unknown[];
  onChoose: (name: string) => void;
  onOpen?: (name: string) => void;
}

/** Tiles from one sheet differ only in how their names end. */
const shortened = (name: string): string => name.replace(/^(.{3}).{6,}([-/][\d,]+)$/, '$1…$2');

export function TextureGrid({ names, chosen, onChoose, onOpen }: GridProps): JSX.Element {
  const first = names.find((name) => chosen.includes(name)) ?? names[0];
  return (
    <div class="textures" role="toolbar" aria-label="Textures" onKeyDown={moveFocus}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          title={name}
          aria-label={name}
          aria-pressed={chosen.includes(name)}
          tabIndex={name === first ? 0 : -1}
          onClick={() => onChoose(name)}
          onDblClick={() => onOpen?.(name)}
        >
          <Thumbnail name={name} />
          <span>{shortened(name)}</span>
        </button>
      ))}
      {names.length === 0 && <p class="faint">No textures here.</p>}
    </div>
  );
}
