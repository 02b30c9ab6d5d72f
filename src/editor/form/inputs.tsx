// The controls for single values.
import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useState } from 'preact/hooks';
import { idsIn } from '../model/links';
import { clamp, snap } from '../model/shapes';
import { opaque } from '../plan/things';
import { pickTexture } from '../ui/texture-picker';
import { Thumbnail } from '../ui/thumbnail';
import { useWorkspace } from '../workspace';
import { usualOf } from './hints';
import type { Schema } from './schema';

/** `isPassing` marks a value on the way to another, which is shown but makes no step of its own. */
export type Change<Value = unknown> = (value: Value, isPassing?: boolean) => void;

export interface InputProps {
  /** The field's name, and the name of what has it. */
  name: string;
  owner: string;
  label: string;
  id?: string;
  schema: Schema;
  value: unknown;
  isRequired?: boolean;
  /** What it counts as when absent, where that follows from other fields. */
  implied?: boolean;
  onChange: Change;
}

/** Holds what is being typed until it is entered, whatever else is redrawn meanwhile. */
function useTyping(text: string, enter: (typed: string, input: HTMLInputElement) => boolean): object {
  const [typed, setTyped] = useState<string>();
  return {
    value: typed ?? text,
    onInput({ currentTarget }: { currentTarget: HTMLInputElement }) {
      currentTarget.setCustomValidity('');
      setTyped(currentTarget.value);
    },
    onChange({ currentTarget }: { currentTarget: HTMLInputElement }) {
      if (currentTarget.checkValidity() && enter(currentTarget.value, currentTarget)) setTyped(undefined);
      else currentTarget.reportValidity();
    },
  };
}

export function NumberInput({
  name,
  owner,
  label,
  id,
  schema,
  value,
  isRequired,
  onChange,
}: InputProps): JSX.Element {
  const { minimum = -Infinity, maximum = Infinity, type } = schema;
  const usual = usualOf(owner, name) as number | undefined;
  const typing = useTyping(typeof value === 'number' ? `${value}` : '', (text) => {
    onChange(text === '' ? undefined : Number(text));
    return true;
  });
  const stride = type === 'integer' ? 1 : /angle|pitch|fov|turnSpeed/.test(name) ? 5 : 0.1;
  function step(event: TargetedKeyboardEvent<HTMLInputElement>): void {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!way) return;
    event.preventDefault();
    const from = event.currentTarget.valueAsNumber;
    event.currentTarget.value = `${clamp(snap((Number.isNaN(from) ? (usual ?? 0) : from) + way * stride), minimum, maximum)}`;
    event.currentTarget.dispatchEvent(new Event('change'));
  }
  return (
    <input
      type="number"
      {...{
        id,
        'aria-label': label,
        required: isRequired,
        min: schema.minimum,
        max: schema.maximum,
        ...typing,
      }}
      step={type === 'integer' ? 1 : 'any'}
      placeholder={`${usual ?? '–'}`}
      onKeyDown={step}
    />
  );
}

export function TextInput({ name, label, id, schema, value, isRequired, onChange }: InputProps): JSX.Element {
  const text = typeof value === 'string' ? value : '';
  const isEmbedded = name === 'src' && text.startsWith('data:');
  const typing = useTyping(isEmbedded ? '' : text, (typed) => {
    onChange(typed === '' && !isRequired ? undefined : typed);
    return true;
  });
  const common = { id, 'aria-label': label, spellcheck: false, ...typing };
  if (name === 'greeting') return <textarea rows={2} {...common} />;
  const placeholder = isEmbedded ? '(its own image)' : schema.pattern ? '#rrggbb' : '–';
  const list = name === 'target' || name === 'targets' ? 'level-ids' : undefined;
  return (
    <input
      type="text"
      pattern={schema.pattern}
      title={schema.pattern && 'A colour such as #ff8800'}
      {...{ placeholder, list }}
      {...common}
    />
  );
}

/** What the inputs that name an id offer. */
export function IdList(): JSX.Element {
  const ids = idsIn(useWorkspace().editor.level).slice(0, 500);
  return (
    <datalist id="level-ids">
      {ids.map((id) => (
        <option key={id} value={id} />
      ))}
    </datalist>
  );
}

export function ColorInput(props: InputProps): JSX.Element {
  const { label, value, onChange } = props;
  return (
    <>
      <input
        type="color"
        aria-label={`${label} picker`}
        value={opaque(value)}
        onInput={({ currentTarget }) => onChange(currentTarget.value, true)}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <TextInput {...props} />
    </>
  );
}

export function FlagInput({ name, owner, label, id, value, implied, onChange }: InputProps): JSX.Element {
  const checked = !!(value ?? implied ?? usualOf(owner, name));
  return (
    <input type="checkbox" {...{ id, checked }} aria-label={label} onChange={() => onChange(!checked)} />
  );
}

export function ChoiceInput({ name, owner, label, id, schema, value, onChange }: InputProps): JSX.Element {
  const chosen = (value ?? usualOf(owner, name) ?? '') as string;
  return (
    <select
      id={id}
      aria-label={label}
      value={chosen}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    >
      {!schema.enum!.includes(chosen) && <option value={chosen}>{chosen || '–'}</option>}
      {schema.enum!.map((word) => (
        <option key={word}>{word}</option>
      ))}
    </select>
  );
}

export function TextureInput({ label, id, value, onChange }: InputProps): JSX.Element {
  const name = typeof value === 'string' ? value : undefined;
  const pick = (): void =>
    void pickTexture(label, name).then((picked) => picked === undefined || onChange(picked));
  return (
    <button
      type="button"
      class="texture-input"
      id={id}
      aria-label={`${label}: ${name ?? 'none'}`}
      onClick={pick}
    >
      {name !== undefined && <Thumbnail name={name} />}
      <span class={name === undefined ? 'faint' : ''}>{name ?? 'none'}</span>
    </button>
  );
}

export function JsonInput({ label, id, value, onChange }: InputProps): JSX.Element {
  const typing = useTyping(JSON.stringify(value) ?? '', (text, input) => {
    let parsed: unknown;
    try {
      parsed = text.trim() === '' ? undefined : JSON.parse(text);
    } catch (error) {
      input.setCustomValidity(
        `This is not JSON, such as {"health": 3} or "a text". ${(error as Error).message}`,
      );
      return false;
    }
    onChange(parsed);
    return true;
  });
  return <textarea class="code" rows={2} id={id} aria-label={label} spellcheck={false} {...typing} />;
}
