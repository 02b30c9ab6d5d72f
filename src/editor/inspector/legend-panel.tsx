import { Brush } from 'lucide';
import type { JSX } from 'preact';
import type { Tile } from 'tilecast';
import { Form } from '../form/form';
import { openFirst } from '../form/inputs';
import { withRenamesFollowed } from '../model/ids';
import { atHand } from '../form/hints';
import { TILE } from '../model/declarations';
import { changedFields, own } from '../model/records';
import { changedTile } from '../model/tiles';
import { BRUSH } from '../tools/paint';
import { Button } from '../ui/button';
import { useWorkspace } from '../workspace';
import { applying } from './apply';

/** Edits an entry of the legend, and so every cell that has it. */
export function LegendPanel({ name }: { name: string }): JSX.Element | null {
  const { editor } = useWorkspace();
  const { level } = editor;
  const tile = own(level.legend, name);
  if (!tile) return null;
  const change = applying<Tile>(editor, 'Edit the legend', (next) => {
    const legend = { ...level.legend, [name]: changedTile(tile, changedFields(tile, next)) };
    return withRenamesFollowed(level, { ...level, legend }, [tile], [next]);
  });
  function takeUp(): void {
    editor.setBrush('tile', tile!);
    editor.layer.value = 'tile';
    editor.choose(BRUSH);
  }
  return (
    <>
      <header>
        <h2>Every “{name}” cell</h2>
        <Button class="framed" icon={Brush} text="Paint with it" onClick={takeUp} />
      </header>
      <Form
        owner="cell"
        schema={TILE}
        value={tile}
        shown={atHand(tile.wall === undefined ? 'open' : 'block')}
        onChange={change}
      />
    </>
  );
}

/** Leads to any entry, whether or not the map uses it. */
export function LegendMenu(): JSX.Element {
  const { editor } = useWorkspace();
  return (
    <select
      class="kind"
      aria-label="Edit an entry of the legend"
      onKeyDown={openFirst}
      onChange={({ currentTarget }) => (editor.entry.value = { table: 'legend', name: currentTarget.value })}
    >
      <option hidden>Legend…</option>
      {Object.entries(editor.level.legend).map(([key, { wall, door, floor }]) => (
        <option key={key} value={key}>
          {key} · {wall ?? door?.texture ?? floor ?? 'open'}
        </option>
      ))}
    </select>
  );
}
