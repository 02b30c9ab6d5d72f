import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Level, LIMITS, mapSize } from 'tilecast';
import { Form } from '../form/form';
import { NOTHING } from '../model/clip';
import type { Schema } from '../model/declarations';
import { resize } from '../model/resize';
import { type Area, contains } from '../model/shapes';
import { findThings } from '../model/things';
import { useWorkspace } from '../workspace';

const side: Schema = { type: 'integer', minimum: 1, maximum: LIMITS.mapSide };
const SIZE: Schema = { properties: { width: side, height: side }, required: ['width', 'height'] };
const ANCHORS = 'north-west north north-east west middle east south-west south south-east'.split(' ');

/** What would be lost or moved if an area became the whole map. */
function consequences(level: Level, area: Area): string {
  const size = mapSize(level.map);
  const cut = findThings(level, (spec) => contains(size, spec) && !contains(area, spec));
  const dropped = cut.filter(({ list }) => list !== 'player').length;
  return [
    dropped > 0 && `This drops ${dropped === 1 ? '1 thing' : `${dropped} things`}.`,
    cut.length > dropped && 'The start is cut off, so it moves to the nearest floor.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function Resizer({ close }: { close: () => void }): JSX.Element {
  const { editor } = useWorkspace();
  const now = mapSize(editor.level.map);
  const [size, setSize] = useState(now);
  const [anchor, setAnchor] = useState(0);
  const x = Math.trunc(((now.width - size.width) * (anchor % 3)) / 2);
  const y = Math.trunc(((now.height - size.height) * Math.floor(anchor / 3)) / 2);
  const warning = useMemo(() => consequences(editor.level, { x, y, ...size }), [x, y, size]);
  function finish(event: Event): void {
    event.preventDefault();
    const camera = editor.camera.value;
    editor.selection.value = NOTHING;
    editor.edit('Resize', resize(editor.level, { x, y, ...size }));
    editor.camera.value = { ...camera, x: camera.x - x, y: camera.y - y };
    editor.destination.value = {};
    if (warning) editor.say(`${warning} Undo takes that back.`);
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
          The {ANCHORS[anchor]} of the map stays put.
          <strong>{warning}</strong>
        </p>
      </div>
      <footer>
        <button class="primary">Resize</button>
      </footer>
    </form>
  );
}
