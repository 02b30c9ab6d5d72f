// The controls for single values.
import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useState } from 'preact/hooks';
import { clamp, snap } from '../model/shapes';
import { opaque } from '../plan/things';
import { pickSound, PlayButton } from '../ui/sound-picker';
import { pickTexture } from '../ui/texture-picker';
import { Thumbnail } from '../ui/thumbnail';
import type { Schema } from '../model/declarations';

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
  /** Whether it stands for several values that differ. */
  isMixed?: boolean;
  onChange: Change;
}

const blank = (isMixed: boolean | undefined, usual: string | number = '–'): string =>
  isMixed ? 'mixed' : `${usual}`;

/** On a closed list an arrow would choose at once, and so act on whatever comes first. */
export function openFirst(event: TargetedKeyboardEvent<HTMLSelectElement>): void {
  if (!event.key.startsWith('Arrow')) return;
  event.preventDefault();
  event.currentTarget.showPicker();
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

export function NumberInput(props: InputProps): JSX.Element {
  const { label, id, schema, value, isRequired, isMixed, onChange } = props;
  const { minimum = -Infinity, maximum = Infinity, type } = schema;
  const usual = typeof schema.default === 'number' ? schema.default : undefined;
  const typing = useTyping(typeof value === 'number' ? `${value}` : '', (text) => {
    onChange(text === '' ? undefined : Number(text));
    return true;
  });
  const stride =
    type === 'integer'
      ? 1
      : /degrees/i.test(schema.description ?? '') || schema['x-role'] === 'angle'
        ? 5
        : 0.1;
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
        required: isRequired && !isMixed,
        min: schema.minimum,
        max: schema.maximum,
        ...typing,
      }}
      step={type === 'integer' ? 1 : 'any'}
      placeholder={blank(isMixed, usual)}
      onKeyDown={step}
    />
  );
}

export function TextInput({
  name,
  label,
  id,
  schema,
  value,
  isRequired,
  isMixed,
  onChange,
}: InputProps): JSX.Element {
  const text = typeof value === 'string' ? value : '';
  const isEmbedded = schema['x-role'] === 'file' && text.startsWith('data:');
  const typing = useTyping(isEmbedded ? '' : text, (typed) => {
    onChange(typed === '' && !isRequired ? undefined : typed);
    return true;
  });
  const common = { id, 'aria-label': label, spellcheck: false, ...typing };
  if (name === 'greeting') return <textarea rows={2} {...common} />;
  const placeholder = isEmbedded
    ? '(inside the level)'
    : blank(isMixed, schema.default as string | undefined);
  return (
    <input
      type="text"
      pattern={schema.pattern && `.*(?:${schema.pattern}).*`}
      title={schema['x-role'] === 'color' ? 'A colour such as #ff8800' : undefined}
      placeholder={placeholder}
      {...common}
    />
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

/** A flag with no default of its own follows from other fields, so it has a third state. */
export function FlagInput({ label, id, schema, value, isMixed, onChange }: InputProps): JSX.Element {
  const checked = !isMixed && !!(value ?? schema.default);
  if ('default' in schema) {
    const state = { id, checked, indeterminate: !!isMixed };
    return <input type="checkbox" {...state} aria-label={label} onChange={() => onChange(!checked)} />;
  }
  const states = { automatic: undefined, yes: true, no: false };
  return (
    <ChoiceInput
      {...{ label, id, isMixed }}
      schema={{ enum: Object.keys(states) }}
      value={isMixed ? undefined : Object.entries(states).find(([, state]) => state === value)?.[0]}
      onChange={(word) => onChange(states[word as keyof typeof states])}
    />
  );
}

export function ChoiceInput({
  label,
  id,
  schema,
  value,
  isMixed,
  onChange,
}: Omit<InputProps, 'name' | 'owner'>): JSX.Element {
  const chosen = (isMixed ? '' : (value ?? schema.default ?? '')) as string;
  return (
    <select
      id={id}
      aria-label={label}
      value={chosen}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    >
      {!schema.enum!.includes(chosen) && (
        <option value={chosen} disabled>
          {chosen || blank(isMixed)}
        </option>
      )}
      {schema.enum!.map((word) => (
        <option key={word}>{word}</option>
      ))}
    </select>
  );
}

export function TextureInput({ label, id, value, isMixed, onChange }: InputProps): JSX.Element {
  const name = typeof value === 'string' ? value : undefined;
  const pick = (): void =>
    void pickTexture(label, name).then((picked) => picked === undefined || onChange(picked));
  return (
    <button
      type="button"
      class="texture-input"
      id={id}
      aria-label={`${label}: ${name ?? blank(isMixed, 'none')}`}
      onClick={pick}
    >
      {name !== undefined && <Thumbnail name={name} />}
      <span class={name === undefined ? 'faint' : ''}>{name ?? blank(isMixed, 'none')}</span>
    </button>
  );
}

export function SoundInput({ label, id, value, isMixed, onChange }: InputProps): JSX.Element {
  const name = typeof value === 'string' ? value : undefined;
  const text = name === '' ? 'silence' : (name ?? blank(isMixed));
  const pick = (): void =>
    void pickSound(label, name).then((picked) => picked === undefined || onChange(picked));
  return (
    <>
      <button type="button" class="texture-input" id={id} aria-label={`${label}: ${text}`} onClick={pick}>
        <span class={name ? '' : 'faint'}>{text}</span>
      </button>
      {name && <PlayButton name={name} />}
    </>
  );
}

export function JsonInput({ label, id, value, isMixed, onChange }: InputProps): JSX.Element {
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
  return (
    <textarea
      class="code"
      rows={2}
      id={id}
      aria-label={label}
      placeholder={blank(isMixed, '')}
      spellcheck={false}
      {...typing}
    />
  );
}
