import { Scaling } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Level, LIMITS, mapSize } from 'tilecast';
import { Form } from '../form/form';
import { LEVEL, type Schema } from '../form/schema';
import { NOTHING } from '../model/clip';
import { resize } from '../model/resize';
import { LISTS } from '../model/things';
import { Button } from '../ui/button';
import { showDialog } from '../ui/dialog';
import { useWorkspace } from '../workspace';
import { applying } from './apply';
import { LegendMenu } from './legend-panel';

/** These are edited on the plan and in the palette. */
const ELSEWHERE = ['version', 'textures', 'legend', 'map', 'cells', 'player', ...LISTS];

const side: Schema = { type: 'integer', minimum: 1, maximum: LIMITS.mapSide };
const SIZE: Schema = { properties: { width: side, height: side }, required: ['width', 'height'] };
const ANCHORS = [
  'north-west',
  'north',
  'north-east',
  'west',
  'middle',
  'east',
  'south-west',
  'south',
  'south-east',
];

function Resizer({ close }: { close: () => void }): JSX.Element {
  const { editor } = useWorkspace();
  const now = mapSize(editor.level.map);
  const [size, setSize] = useState(now);
  const [anchor, setAnchor] = useState(0);
  function finish(event: Event): void {
    event.preventDefault();
    const x = Math.trunc(((now.width - size.width) * (anchor % 3)) / 2);
    const y = Math.trunc(((now.height - size.height) * Math.floor(anchor / 3)) / 2);
    const camera = editor.camera.value;
    editor.selection.value = NOTHING;
    editor.edit('Resize', resize(editor.level, { x, y, ...size }));
    editor.camera.value = { ...camera, x: camera.x - x, y: camera.y - y };
    editor.destination.value = {};
    close();
  }
  return (
    <form onSubmit={finish}>
      <Form owner="map" schema={SIZE} value={size} onChange={(value) => setSize(value as never)} />
      <div class="row">
        <div class="anchors" role="radiogroup" aria-label="The part that stays put">
          {ANCHORS.map((name, index) => (
            <input
              key={name}
              type="radio"
              name="anchor"
              aria-label={name}
              checked={index === anchor}
              onChange={() => setAnchor(index)}
            />
          ))}
        </div>
        <p class="faint">
          The {ANCHORS[anchor]} of the map stays put. What no longer fits is dropped; Undo brings it back.
        </p>
      </div>
      <footer>
        <button class="primary">Resize</button>
      </footer>
    </form>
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
    </>
  );
}
