import { Layers, Plus } from 'lucide';
import type { JSX } from 'preact';
import { LIMITS } from 'tilecast';
import { storeyCount, withStorey } from '../model/storeys';
import { useWorkspace } from '../workspace';
import { Button, Icon } from './button';

/** Chooses the storey that the plan shows, as the buttons of a lift do. */
export function StoreyPicker(): JSX.Element {
  const { editor } = useWorkspace();
  const count = storeyCount(editor.level);
  function add(): void {
    editor.edit('Add a storey', withStorey(editor.level, count));
    editor.goToStorey(count);
  }
  return (
    <div class="storeys" role="group" aria-label="Storeys" title="Storeys">
      <Icon icon={Layers} />
      <Button icon={Plus} label="Add a storey" disabled={count >= LIMITS.storeys} onClick={add} />
      {Array.from({ length: count }, (_, at) => count - 1 - at).map((storey) => (
        <Button
          key={storey}
          text={`${storey}`}
          label={`Storey ${storey}`}
          title={storey ? `Storey ${storey}` : 'The ground'}
          pressed={storey === editor.storey.value}
          onClick={() => editor.goToStorey(storey)}
        />
      ))}
    </div>
  );
}
