import { Link } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Form } from '../form/form';
import { atHand, labelOf } from '../form/hints';
import { schemaOf, TILE } from '../model/declarations';
import { isNothing, keyAt, tilesIn } from '../model/grid';
import { canBeSource } from '../model/links';
import { common, withCellsEdited, withThingsEdited } from '../model/mixed';
import type { Area } from '../model/shapes';
import { storeyOf } from '../model/storeys';
import { nounOf, NOUNS, specOf, type ThingRef } from '../model/things';
import { COLORS } from '../plan/pen';
import { LINK } from '../tools/link';
import { Button } from '../ui/button';
import { CommandButton } from '../ui/command-button';
import { COMMANDS, TURN_COMMANDS } from '../ui/commands';
import { useWorkspace } from '../workspace';
import { Animation } from './animation';
import { applying } from './apply';

const KEY = {
  'Player’s start': COLORS.player,
  'Edge of a block': COLORS.block,
  Door: COLORS.door,
  Lift: COLORS.lift,
  'Thin wall': COLORS.wall,
  Decal: COLORS.decal,
  'Switch and link': COLORS.link,
  'Trigger, terminal': COLORS.trigger,
};

export function SelectionPanel(): JSX.Element {
  const { editor } = useWorkspace();
  const { area, things } = editor.selection.value;
  if (editor.floating.value) return <p class="lead">{editor.floating.value}</p>;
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
      {editor.selection.value.area && subject
        ? undefined
        : TURN_COMMANDS.map((command) => <CommandButton key={command} command={command} />)}
      <CommandButton command={COMMANDS.duplicate} />
      <CommandButton command={COMMANDS.delete} />
    </header>
  );
}

/** A field that is changed is changed in all the cells. */
function CellsForm({ area }: { area: Area }): JSX.Element | null {
  const { editor } = useWorkspace();
  const { level } = editor;
  const tiles = useMemo(() => tilesIn(level, area), [level]);
  if (tiles.length === 0) return null;
  const key = keyAt(level, area)!;
  const isOne = area.width * area.height === 1;
  const shown = common(tiles);
  const change = applying(editor, 'Edit cells', (next) => withCellsEdited(level, area, shown, next));
  const kinds = new Set(tiles.map(({ wall }) => (wall === undefined ? 'open' : 'block')));
  const title = isOne
    ? `${labelOf(nounOf('map', tiles[0]))} at ${area.x}, ${area.y}`
    : `${area.width} × ${area.height} cells`;
  return (
    <>
      <Heading title={title}>
        {isOne && !isNothing(key, storeyOf(area)) && (
          <Button
            class="framed"
            text="All cells like it…"
            title="Edit its entry in the legend"
            onClick={() => (editor.entry.value = { table: 'legend', name: `${key}` })}
          />
        )}
      </Heading>
      <Form
        owner="cell"
        schema={TILE}
        value={shown}
        shown={isOne && shown.door ? [] : [...kinds].flatMap((kind) => atHand(kind))}
        onChange={change}
      />
    </>
  );
}

function ThingsForm({ things }: { things: ThingRef[] }): JSX.Element | null {
  const { editor } = useWorkspace();
  const { level } = editor;
  const [{ list }] = things;
  const specs = things.flatMap((ref) => specOf(level, ref) ?? []);
  if (specs.length < things.length) return null;
  if (things.some((other) => other.list !== list)) return <Heading title={`${things.length} things`} />;
  const noun = things.length > 1 ? `${NOUNS[list]}s` : nounOf(list, specs[0]);
  const shown = common(specs);
  const change = applying(editor, `Edit the ${noun}`, (next) => withThingsEdited(level, things, shown, next));
  return (
    <>
      <Heading title={things.length > 1 ? `${things.length} ${noun}` : labelOf(noun)} />
      <Form owner={list} schema={schemaOf(list)} value={shown} onChange={change} />
      {specs.length === 1 && <Animation textures={{ texture: specs[0].texture, ...specs[0].animations }} />}
    </>
  );
}
