import { Eye, EyeOff } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Level } from 'tilecast';
import type { Hideable } from '../editor';
import { labelOf } from '../form/hints';
import { findCells } from '../model/links';
import { namesIn } from '../model/references';
import { storeyOf } from '../model/storeys';
import { PLACED, listOf, nounOf, NOUNS, partOf, type Ref, type Spec, specOf } from '../model/things';
import { SELECT } from '../tools/select';
import { textureOn } from '../tools/surfaces';
import { Button } from '../ui/button';
import { Thumbnail } from '../ui/thumbnail';
import { useWorkspace } from '../workspace';

const MOST_LISTED = 100;
const MOST_CELLS = 2000;

const isSpecial = (tile: Partial<Spec>): boolean =>
  tile.id !== undefined || !['cell', 'block'].includes(nounOf('map', tile));

function wordsFor(level: Level, ref: Ref): { name: string; place: string } {
  const spec = specOf(level, ref)!;
  const noun = nounOf(ref.list, spec);
  const facts = [
    noun === NOUNS[ref.list] ? (spec.name ?? spec.texture ?? noun) : noun,
    spec.id !== undefined && `“${spec.id}”`,
  ];
  const more = [
    ...namesIn(partOf(ref.list), spec, 'level').map((path) => `to ${path}`),
    spec.pickup !== undefined && `gives ${spec.pickup}`,
    spec.door?.key !== undefined && `needs ${spec.door.key}`,
  ];
  const storey = storeyOf(spec) > 0 ? `, storey ${spec.storey}` : '';
  return {
    name: [...facts, ...more].filter(Boolean).join(' '),
    place: `${Math.floor(spec.x)}, ${Math.floor(spec.y)}${storey}`,
  };
}

function HideButton({ kind, name }: { kind: Hideable; name: string }): JSX.Element {
  const { hidden } = useWorkspace().editor;
  const isHidden = hidden.value.has(kind);
  const others = [...hidden.value].filter((other) => other !== kind);
  return (
    <Button
      icon={isHidden ? EyeOff : Eye}
      label={`Hide ${name} on the plan`}
      pressed={isHidden}
      onClick={() => (hidden.value = new Set(isHidden ? others : [...others, kind]))}
    />
  );
}

function Group({
  name,
  refs,
  kind,
  search,
}: {
  name: string;
  refs: Ref[];
  kind?: Hideable;
  search: string;
}): JSX.Element {
  const { editor } = useWorkspace();
  const { level } = editor;
  const [isOpen, setOpen] = useState(false);
  const found = search
    ? refs.filter((ref) => wordsFor(level, ref).name.toLowerCase().includes(search))
    : refs;
  const listed = isOpen || search ? found.slice(0, MOST_LISTED) : [];
  function goTo(ref: Ref): void {
    editor.choose(SELECT);
    editor.select(ref);
    editor.reveal(ref);
  }
  return (
    <li>
      <div class="row">
        <button
          type="button"
          class="kind-of-thing"
          aria-expanded={listed.length > 0}
          disabled={found.length === 0}
          onClick={() => setOpen(!isOpen)}
        >
          {labelOf(name)} <span class="faint">{found.length}</span>
        </button>
        {kind && <HideButton kind={kind} name={name} />}
      </div>
      {listed.map((ref, index) => {
        const [words, texture] = [wordsFor(level, ref), textureOn(level, ref)];
        return (
          <button key={index} type="button" class="thing" onClick={() => goTo(ref)}>
            {texture !== undefined && <Thumbnail name={texture} />}
            <span>{words.name}</span>
            <span class="faint">{words.place}</span>
          </button>
        );
      })}
      {listed.length > 0 && found.length > listed.length && (
        <p class="faint">And {found.length - listed.length} more. Search to find them.</p>
      )}
    </li>
  );
}

/** Everything in the level by kind. A click goes to it. */
export function ThingsPanel(): JSX.Element {
  const { level } = useWorkspace().editor;
  const [search, setSearch] = useState('');
  return (
    <>
      <input
        type="search"
        aria-label="Find a thing"
        placeholder="Find by id, texture or item"
        onInput={({ currentTarget }) => setSearch(currentTarget.value.trim().toLowerCase())}
      />
      <ul class="things">
        <Group
          name="doors, lifts and other cells"
          refs={findCells(level, isSpecial, MOST_CELLS)}
          search={search}
        />
        {PLACED.toReversed().map((list) => (
          <Group
            key={list}
            name={`${NOUNS[list]}s`}
            kind={list}
            refs={listOf(level, list).map((_, index) => ({ list, index }))}
            search={search}
          />
        ))}
        {(['links', 'heights'] as const).map((kind) => (
          <li key={kind} class="row">
            <span class="mark">{labelOf(kind)}</span>
            <HideButton kind={kind} name={kind} />
          </li>
        ))}
      </ul>
    </>
  );
}
