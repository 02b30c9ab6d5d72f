import { Link } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import type { Tile } from 'tilecast';
import { Form } from '../form/form';
import { atHand, labelOf } from '../form/hints';
import { schemaOf, TILE, without } from '../form/schema';
import { keyAt, paint, tileAt } from '../model/grid';
import { canBeSource } from '../model/links';
import { changedFields, withFields } from '../model/records';
import type { Area } from '../model/shapes';
import { mapThings, NOUNS, type Spec, specOf, type ThingRef } from '../model/things';
import { soundTile } from '../model/tiles';
import { COLORS } from '../plan/pen';
import { LINK } from '../tools/link';
import { Button } from '../ui/button';
import { CommandButton } from '../ui/command-button';
import { COMMANDS } from '../ui/commands';
import { useWorkspace } from '../workspace';
import { applying } from './apply';

const KEY = {
  'Player’s start': COLORS.player,
  'Edge of a block': COLORS.block,
  Door: COLORS.door,
  'Thin wall': COLORS.wall,
  Decal: COLORS.decal,
  'Switch and link': COLORS.link,
  'Trigger, terminal': COLORS.trigger,
};

export function SelectionPanel(): JSX.Element {
  const { editor } = useWorkspace();
  const { area, things } = editor.selection.value;
  if (area) return <CellsForm key={JSON.stringify(area)} area={area} />;
  if (things.length > 0) return <ThingsForm key={JSON.stringify(things[0])} things={things} />;
  return (
    <>
      <p class="lead">
        Nothing is selected. With the Select tool, click anything on the plan or in the view.
      </p>
      <ul class="key" aria-label="Colours on the plan">
        {Object.entries(KEY).map(([meaning, background]) => (
          <li key={meaning}>
            <i style={{ background }} />
            {meaning}
          </li>
        ))}
      </ul>
    </>
  );
}

function Heading({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  const { editor } = useWorkspace();
  const subject = editor.subject.value;
  return (
    <header>
      <h2>{title}</h2>
      {children}
      {subject && canBeSource(editor.level, subject) && (
        <Button
          class="framed"
          icon={Link}
          text="Link…"
          title="Click what it works"
          pressed={editor.tool.value === LINK}
          onClick={() => editor.choose(LINK)}
        />
      )}
      <CommandButton command={COMMANDS.duplicate} />
      <CommandButton command={COMMANDS.delete} />
    </header>
  );
}

/** Shows the first cell. A field that is changed is changed in them all. */
function CellsForm({ area }: { area: Area }): JSX.Element | null {
  const { editor } = useWorkspace();
  const { level } = editor;
  const key = `${keyAt(level, area)}`;
  const tile = tileAt(level, area);
  if (!tile) return null;
  const isOne = area.width * area.height === 1;
  const kind = tile.wall !== undefined ? 'Block' : tile.door ? 'Door' : 'Cell';
  const change = applying<Tile>(editor, 'Edit cells', (next) => {
    const fields = changedFields(tile, next);
    return paint(level, [area], (other) => soundTile(other, fields));
  });
  const shown = isOne ? atHand(kind === 'Block' ? 'block' : 'open') : [...atHand('block'), ...atHand('open')];
  return (
    <>
      <Heading title={isOne ? `${kind} at ${area.x}, ${area.y}` : `${area.width} × ${area.height} cells`}>
        {isOne && (
          <Button
            class="framed"
            text="All cells like it…"
            title="Edit its entry in the legend"
            onClick={() => (editor.entry.value = { table: 'legend', name: key })}
          />
        )}
      </Heading>
      <Form
        owner="cell"
        schema={TILE}
        value={tile}
        shown={kind === 'Door' && isOne ? [] : shown}
        onChange={change}
      />
    </>
  );
}

function ThingsForm({ things }: { things: ThingRef[] }): JSX.Element | null {
  const { editor } = useWorkspace();
  const { level } = editor;
  const [{ list }] = things;
  const spec = specOf(level, things[0]);
  if (!spec) return null;
  if (things.some((other) => other.list !== list)) return <Heading title={`${things.length} things`} />;
  const noun = spec.switch ? 'switch' : spec.terminal ? 'terminal' : spec.door ? 'gate' : NOUNS[list];
  const hidden = things.length > 1 ? ['x', 'y', 'side'] : [];
  const change = applying<Spec>(editor, `Edit the ${noun}`, (next) =>
    mapThings(level, things, (other) => withFields(other, changedFields(spec, next))),
  );
  return (
    <>
      <Heading title={things.length > 1 ? `${things.length} ${NOUNS[list]}s` : labelOf(noun)} />
      <Form
        owner={list}
        schema={without(schemaOf(list), hidden)}
        value={spec}
        hidden={hidden}
        onChange={change}
      />
    </>
  );
}
