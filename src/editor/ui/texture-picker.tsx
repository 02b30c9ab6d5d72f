import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { opaque } from '../plan/things';
import { useWorkspace } from '../workspace';
import { showDialog } from './dialog';
import { TextureGrid } from './texture-grid';

function Picker({ current, answer }: { current?: string; answer: (name: string) => void }): JSX.Element {
  const { editor } = useWorkspace();
  const [search, setSearch] = useState('');
  const all = Object.keys({ ...editor.level.textures, ...editor.tilesets.value, ...editor.art });
  const names = all.filter((name) => name.toLowerCase().includes(search.trim().toLowerCase()));
  return (
    <div class="picker">
      <div class="row">
        <input
          type="search"
          aria-label="Find a texture"
          placeholder="Find a texture"
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || names.length === 0) return;
            event.preventDefault();
            answer(names.find((name) => name === search) ?? names[0]);
          }}
        />
        <label class="row">
          or a plain colour
          <input
            type="color"
            value={opaque(current)}
            onChange={({ currentTarget }) => answer(currentTarget.value)}
          />
        </label>
      </div>
      <TextureGrid names={names} chosen={[current]} onChoose={answer} />
    </div>
  );
}

export function pickTexture(label: string, current: string | undefined): Promise<string | undefined> {
  return showDialog<string>(label, (answer) => <Picker current={current} answer={answer} />);
}
