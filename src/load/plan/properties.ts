// Custom properties become fields of the level by name. The level's own schemas say which fields there
// are and what each takes, so every field is within reach and none is listed twice.
import { type Type, validate } from '../../level/validate';
import { conforms } from '../conforms';
import { quote } from '../context';
import type { TextureTable } from './textures';
import type { Properties } from './types';

interface Field {
  path: string[];
  schema: Type;
}

const ALIASES: Record<string, string | undefined> = {
  lockedwith: 'key',
  target: 'targets',
  colour: 'color',
  brightness: 'light',
  wallheight: 'height',
  secret: 'push',
  pushwall: 'push',
  item: 'pickup',
};

/** The parts that a thing may have, and the properties that show that it has one. */
const PART_MARKS = { door: [], switch: ['target', 'targets'], push: ['secret', 'pushwall'] };

const ANGLE =
  /^(?:view|viewer|start|look|player|initial)?(?:angle|facing|direction|dir|rotation|heading|yaw)$/;
const SOUND_FILE = /\.(?:wav|mp3|og[ga]|opus|m4a|flac|webm)$/i;
const COMPASS = [/^(?:e|east|right)$/, /^(?:s|south|down)$/, /^(?:w|west|left)$/, /^(?:n|north|up)$/];

/** `door.autoClose`, `DoorAutoClose` and `door_auto_close` are one name. */
function plain(name: string): string {
  return name.toLowerCase().replace(/[\s._-]/g, '');
}

/** The value of the first property that has one of these plain names. */
export function propertyOf(properties: Properties | undefined, ...names: string[]): unknown {
  for (const name in properties) if (names.includes(plain(name))) return properties[name];
  return undefined;
}

export function flagOf(properties: Properties | undefined, ...names: string[]): boolean | undefined {
  return readings(propertyOf(properties, ...names)).find((reading) => typeof reading === 'boolean');
}

export interface Assignment {
  /** Names the thing in notes. */
  owner: string;
  /** A property `height` is first tried as `floorHeight`, when this is `floor`. */
  prefix?: string;
  /** Plain names of properties that have been heeded already. */
  heeded?: string[];
}

export class PropertyReader {
  /** The sound files that properties have named, each under its path. */
  readonly sounds: Record<string, string> = {};
  private readonly fields = new Map<Type, Map<string, Field>>();

  constructor(
    private readonly textures: TextureTable,
    private readonly notes: Set<string>,
  ) {}

  /** Whether a property of this name would set a field. */
  names(schema: Type, name: string): boolean {
    return this.fieldsOf(schema).has(ALIASES[plain(name)] ?? plain(name));
  }

  /** Sets the fields of `spec` that properties name, and returns the other properties. */
  assign(spec: object, schema: Type, properties: Properties | undefined, how: Assignment): Properties {
    const entries = Object.entries(properties ?? {});
    if (entries.length === 0) return {};
    const fields = this.fieldsOf(schema);
    // On a door, `key` is short for `door.key`; likewise on a switch and a push wall.
    const parts = Object.entries(PART_MARKS).filter(
      ([part, marks]) => part in spec || propertyOf(properties, part, ...marks),
    );
    const prefixes = [how.prefix ?? '', '', ...parts.map(([part]) => part)];
    const rest: [string, unknown][] = [];
    for (const [name, value] of entries) {
      const key = ANGLE.test(plain(name)) ? 'angle' : (ALIASES[plain(name)] ?? plain(name));
      const field = prefixes.map((prefix) => fields.get(`${prefix}${key}`)).find(Boolean);
      const isUnset = value === null || value === '' || (Array.isArray(value) && value.length === 0);
      if (field?.schema.entries && Object(value).constructor === Object && !isUnset) {
        for (const [member, inner] of Object.entries(value!)) entries.push([`${name}.${member}`, inner]);
      } else if (
        how.heeded?.includes(plain(name)) &&
        typeof value !== 'object' &&
        !this.textures.has(`${value as string}`)
      ) {
        continue;
      } else if (!field) {
        if (key !== 'role' && key !== 'storey') rest.push([name, value]);
      } else if (!isUnset && !this.set(spec, field, value)) {
        this.notes.add(
          `${how.owner}: ${quote(value)} does not fit ${field.path.join('.')}, and is kept as data.`,
        );
        rest.push([name, value]);
      }
    }
    for (const { path, schema: part } of fields.values()) {
      const value = (spec as Properties)[path[0]];
      if (path.length > 1 || !part.entries || value === undefined || conforms(part, value)) continue;
      this.notes.add(`${how.owner}: its properties give only part of ${path[0]}, which is left out.`);
      delete (spec as Properties)[path[0]];
    }
    return Object.fromEntries(rest);
  }

  private fieldsOf(schema: Type): Map<string, Field> {
    if (!this.fields.has(schema)) this.fields.set(schema, new Map(fieldsOf(schema, [])));
    return this.fields.get(schema)!;
  }

  private set(spec: object, { path, schema }: Field, value: unknown): boolean {
    if (schema.entries && value === false) return true;
    const isTexture = hasRole(schema, 'texture');
    const fits = (reading: unknown): boolean =>
      conforms(schema, reading) &&
      (!isTexture || (typeof reading === 'string' && this.textures.has(reading)));
    const reading = [...readings(value), ...(value === true ? [{}] : [])].find(fits);
    if (reading === undefined) return false;
    const owner = path
      .slice(0, -1)
      .reduce((parent, key) => (parent[key] ??= {}) as Properties, spec as Properties);
    for (const src of hasRole(schema, 'sound') ? ([reading].flat() as string[]) : [])
      if (SOUND_FILE.test(src)) this.sounds[src] = src;
    const last = path.at(-1)!;
    owner[last] = schema.entries
      ? { ...(owner[last] as object), ...(reading as object) }
      : validate(schema, reading, last);
    return true;
  }
}

function hasRole(schema: Type, wanted: string): boolean {
  return [schema, ...(schema.options ?? [])].some(({ role }) => role === wanted);
}

function* fieldsOf(schema: Type, outer: string[]): Generator<[string, Field]> {
  for (const [name, entry] of Object.entries(schema.entries ?? {})) {
    if (['x', 'y', 'data'].includes(name)) continue;
    const field = { path: [...outer, name], schema: entry };
    yield [plain(field.path.join('')), field];
    yield* fieldsOf(field.schema, field.path);
  }
}

/** What a value could stand for, most literal first. A property is often text whatever it holds. */
function readings(value: unknown): unknown[] {
  if (typeof value === 'number')
    return [value, `${value}`, ...(value === 0 || value === 1 ? [value === 1] : [])];
  if (typeof value !== 'string') return [value];
  const lower = value.trim().toLowerCase();
  const found: unknown[] = [value];
  try {
    found.push(...readings(JSON.parse(/^[[{]/.test(lower) ? value : lower)));
  } catch {
    const quarters = COMPASS.findIndex((word) => word.test(lower));
    if (quarters >= 0) found.push(quarters * 90);
  }
  return [...found, value.split(',').map((part) => part.trim())];
}

/** Puts a thing's class and the properties that name no field into its `data`. */
export function keepAsData(spec: { data?: unknown }, type: string | undefined, rest: Properties): void {
  if (type || Object.keys(rest).length > 0)
    spec.data = { ...(spec.data as object), ...(type && { class: type }), ...rest };
}
