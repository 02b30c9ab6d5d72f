// Forms made from a schema, so that every field of the format can be edited.
import { Plus, X } from 'lucide';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { MIXED } from '../model/mixed';
import { NameInput, NAMES } from './name-input';
import { isRecord, own, withFields } from '../model/records';
import { Button } from '../ui/button';
import { atHand, labelOf, startOf } from './hints';
import { type Change, ChoiceInput, ColorInput, FlagInput, type InputProps, JsonInput } from './inputs';
import { NumberInput, openFirst, SoundInput, TextInput, TextureInput } from './inputs';
import { fits, optionsOf, type Schema } from '../model/declarations';

type Fields = Record<string, unknown>;

interface FormProps {
  /** What the object is, for the hints. */
  owner: string;
  schema: Schema;
  value: object;
  /** The fields to show although they are absent. Default: from the hints. */
  shown?: string[];
  /** Fields that are edited elsewhere. */
  hidden?: string[];
  onChange: Change<Fields>;
}

/** Shows the fields that an object has or is likely to need, and offers the rest. */
export function Form({
  owner,
  schema,
  value,
  shown = atHand(owner),
  hidden = [],
  onChange,
}: FormProps): JSX.Element {
  const { properties = {}, required = [], additionalProperties: entry } = schema;
  const fields = value as Fields;
  const [added, setAdded] = useState<string[]>([]);
  const names = Object.keys({ ...properties, ...fields }).filter((name) => !hidden.includes(name));
  const isShown = (name: string): boolean =>
    own(fields, name) !== undefined || [required, shown, added].some((list) => list.includes(name));
  const set = (name: string, next: unknown, isPassing?: boolean): void => {
    if (next === undefined) setAdded(added.filter((other) => other !== name));
    onChange(withFields(fields, { [name]: next }), isPassing);
  };
  function add(select: HTMLSelectElement): void {
    const name = select.value;
    select.value = '';
    const { type } = properties[name];
    if (type === 'object') set(name, startOf(properties[name], owner, name));
    else setAdded([...added, name]);
  }
  const absent = names.filter((name) => !isShown(name));
  return (
    <div class="form">
      {names.filter(isShown).map((name) => (
        <Field
          key={name}
          {...{
            name,
            owner,
            label: entry ? name : labelOf(name || ' '),
            value: own(fields, name),
            isRequired: required.includes(name),
          }}
          schema={own(properties, name) ?? (entry || {})}
          onChange={(next, isPassing) => set(name, next, isPassing)}
        />
      ))}
      {entry && (
        <input
          type="text"
          aria-label={`Add a name to the ${owner}`}
          placeholder="Add a name…"
          onChange={({ currentTarget }) => {
            const name = currentTarget.value.trim();
            if (name !== '' && !isShown(name)) set(name, startOf(entry, owner, name));
            currentTarget.value = '';
          }}
        />
      )}
      {absent.length > 0 && (
        <select
          class="add-field"
          aria-label={`Add a field to the ${owner}`}
          onChange={({ currentTarget }) => add(currentTarget)}
          onKeyDown={openFirst}
        >
          <option value="">More…</option>
          {absent.map((name) => (
            <option key={name} value={name} title={properties[name].description}>
              {labelOf(name)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

/** The option of a union that a value is of. Actions are told apart by what they `do`. */
function optionFor(schema: Schema, value: unknown): Schema {
  const options = optionsOf(schema) ?? [schema];
  const isVerb = (option: Schema): boolean => !!option.properties?.do?.enum?.includes(Object(value).do);
  const found = options.find(isVerb) ?? options.find((option) => fits(option, value)) ?? options[0];
  return { default: schema.default, ...found };
}

function Field(props: InputProps): JSX.Element {
  const { name, label, schema, value, isRequired, onChange } = props;
  const id = useId();
  const { type } = optionFor(schema, value);
  const remove = !isRequired && value !== undefined && (
    <Button
      class="remove"
      icon={X}
      label={`Remove ${label.toLowerCase()}`}
      onClick={() => onChange(undefined)}
    />
  );
  const kinds = optionsOf(schema) && value !== MIXED && <KindSelect {...props} />;
  if (type === 'object' || type === 'array') {
    return (
      <div class="group" role="group" aria-label={label}>
        <header title={schema.description}>
          {label}
          {kinds}
          {remove}
        </header>
        <Input {...props} />
      </div>
    );
  }
  return (
    <div
      class={type === undefined || kinds || name === 'greeting' ? 'field wide' : 'field'}
      title={schema.description}
    >
      <label for={id}>{label}</label>
      <div class="control">
        {kinds}
        <Input {...props} id={id} />
      </div>
      {remove}
    </div>
  );
}

function KindSelect({ name, owner, label, schema, value, onChange }: InputProps): JSX.Element {
  const options = optionsOf(schema)!;
  function wordFor({ type, items, 'x-role': role }: Schema): string {
    if (type === 'array') return Array.isArray(items) ? 'width, height' : 'list';
    if (type === 'object') return name === 'sky' ? 'panorama' : 'in full';
    return type === 'string' ? (role === 'color' ? 'colour' : (role ?? 'text')) : 'number';
  }
  function convert(option: Schema): void {
    if (typeof value === 'string' && option.type === 'array') return onChange([value]);
    const texture = isRecord(value) ? value.texture : value;
    const isSky = name === 'sky' && texture !== undefined;
    onChange(isSky ? (option.type === 'object' ? { texture } : texture) : startOf(option, owner, name));
  }
  return (
    <select
      class="kind"
      aria-label={`${label} is given as`}
      value={Math.max(
        options.findIndex((option) => fits(option, value)),
        0,
      )}
      onChange={({ currentTarget }) => convert(options[+currentTarget.value])}
    >
      {options.map((option, index) => (
        <option key={index} value={index}>
          {wordFor(option)}
        </option>
      ))}
    </select>
  );
}

function Input(given: InputProps): JSX.Element {
  const { name, owner, label, onChange } = given;
  const isMixed = given.value === MIXED;
  const value = isMixed ? undefined : given.value;
  const schema = optionFor(given.schema, value);
  const props = { ...given, schema, value, isMixed };
  if (isMixed && (schema.type === 'object' || schema.type === 'array'))
    return (
      <Button
        class="add"
        text={schema.type === 'object' ? 'Mixed. Give one to all' : 'Mixed. Start afresh in all'}
        onClick={() => onChange(startOf(schema, owner, name))}
      />
    );
  if (value !== undefined && !fits(schema, value)) return <JsonInput {...props} />;
  if (schema.properties?.do) return <ActionInput {...given} />;
  if (schema.enum) return <ChoiceInput {...props} />;
  switch (schema.type) {
    case 'object':
      if (value)
        return (
          <Form owner={name} schema={schema} value={value} shown={atHand(name, owner)} onChange={onChange} />
        );
      return (
        <Button
          class="add"
          icon={Plus}
          text={`Add ${label.toLowerCase()}`}
          onClick={() => onChange(startOf(schema, owner, name))}
        />
      );
    case 'array':
      return <ListInput {...props} />;
    case 'boolean':
      return <FlagInput {...props} />;
    case 'string':
      if (schema['x-role'] === 'color') return <ColorInput {...props} />;
      if (schema['x-role'] === 'sound') return <SoundInput {...props} />;
      if (schema['x-role'] === 'texture') return <TextureInput {...props} />;
      return schema['x-role'] && NAMES[schema['x-role']] ? (
        <NameInput {...props} />
      ) : (
        <TextInput {...props} />
      );
    case undefined:
      return <JsonInput {...props} />;
    default:
      return <NumberInput {...props} />;
  }
}

function ActionInput({ name, owner, schema, value, onChange }: InputProps): JSX.Element {
  const verbs = optionsOf(schema)!.flatMap((option) => option.properties!.do.enum!);
  const option = optionFor(schema, value);
  const change: Change<Fields> = (action, isPassing) => {
    const next = optionFor(schema, action);
    onChange(
      next.properties === option.properties
        ? action
        : { ...(startOf(next, owner, name) as Fields), do: action.do },
      isPassing,
    );
  };
  const properties = { ...option.properties, do: { type: 'string', enum: verbs } };
  return <Form owner="action" schema={{ ...option, properties }} value={value as Fields} onChange={change} />;
}

function ListInput({ name, owner, label, schema, value, onChange }: InputProps): JSX.Element {
  const { items } = schema;
  const members = (value ?? []) as unknown[];
  const isTuple = Array.isArray(items);
  const grown = (): unknown =>
    isTuple ? startOf(schema, owner, name) : [...members, startOf(items!, owner, name)];
  const remove = (index: number): void =>
    onChange(members.length > 1 ? members.toSpliced(index, 1) : undefined);
  return (
    <div class={isTuple ? 'list tuple' : 'list'}>
      {members.map((member, index) => (
        <div class="member" key={index}>
          <Input
            {...{ name, owner, label: `${label} ${index + 1}`, value: member, isRequired: true }}
            schema={(isTuple ? items[index] : items) ?? {}}
            onChange={(next, isPassing) => onChange(members.with(index, next), isPassing)}
          />
          {!isTuple && (
            <Button
              class="remove"
              icon={X}
              label={`Remove ${label.toLowerCase()} ${index + 1}`}
              onClick={() => remove(index)}
            />
          )}
        </div>
      ))}
      {(!isTuple || !value) && (
        <Button
          class="add"
          icon={Plus}
          text="Add"
          label={`Add to ${label.toLowerCase()}`}
          onClick={() => onChange(grown())}
        />
      )}
    </div>
  );
}
