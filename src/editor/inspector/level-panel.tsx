import { Scaling, Trash2 } from 'lucide';
import type { JSX } from 'preact';
import { type Level, mapSize, type Storey } from 'tilecast';
import { Form } from '../form/form';
import { LEVEL, STOREY } from '../model/declarations';
import { storeyHeights } from '../model/meaning';
import { withoutTopStorey } from '../model/resize';
import { PLACED } from '../model/things';
import { Button } from '../ui/button';
import { showDialog } from '../ui/dialog';
import { useWorkspace } from '../workspace';
import { applying } from './apply';
import { LegendMenu } from './legend-panel';
import { Resizer } from './resizer';
import { SoundForm } from './sounds-form';

/** These are edited on the plan and in the palette. */
const ELSEWHERE = ['version', 'textures', 'sounds', 'legend', 'map', 'storeys', 'cells', 'player', ...PLACED];

function StoreyForm({ index }: { index: number }): JSX.Element {
  const { editor } = useWorkspace();
  const { level } = editor;
  const storeys = level.storeys!;
  const z = { ...STOREY.properties!.z, default: storeyHeights(level, index + 1).z };
  return (
    <div class="group" role="group" aria-label={`Storey ${index + 1}`}>
      <header>
        Storey {index + 1}
        {index === storeys.length - 1 && (
          <Button
            class="remove"
            icon={Trash2}
            label="Remove this storey, with all that is on it"
            onClick={() => editor.edit('Remove a storey', withoutTopStorey(level))}
          />
        )}
      </header>
      <Form
        owner="storey"
        schema={{ ...STOREY, properties: { ...STOREY.properties, z } }}
        value={storeys[index]}
        hidden={['map']}
        onChange={applying<Storey>(editor, 'Edit a storey', (storey) => ({
          ...level,
          storeys: storeys.with(index, storey),
        }))}
      />
    </div>
  );
}

export function LevelPanel(): JSX.Element {
  const { editor } = useWorkspace();
  const { width, height } = mapSize(editor.level.map);
  const askSize = (): unknown => showDialog('Resize the map', (close) => <Resizer close={close} />);
  return (
    <>
      <header>
        <h2>
          {width} × {height} cells
        </h2>
        <LegendMenu />
        <Button class="framed" icon={Scaling} text="Resize…" onClick={askSize} />
      </header>
      <Form
        owner="level"
        schema={LEVEL}
        value={editor.level}
        hidden={ELSEWHERE}
        onChange={applying<Level>(editor, 'Edit the level', (level) => level)}
      />
      {editor.level.storeys?.map((_, index) => (
        <StoreyForm key={index} index={index} />
      ))}
      {Object.keys(editor.level.sounds ?? {}).map((name) => (
        <SoundForm key={name} name={name} />
      ))}
    </>
  );
}
