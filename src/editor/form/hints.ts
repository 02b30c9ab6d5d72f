// How forms present the declared fields: which come first, what they are called, and what a new one starts as.
import { optionsOf, type Schema } from '../model/declarations';
import { own } from '../model/records';

/** What a form shows of an object before anything is added to it. Every other field is under More. */
const AT_HAND: Record<string, string> = {
  block: 'wall height upper floorHeight',
  open: 'floor floorHeight ceiling ceilingHeight light',
  walls: 'height solid',
  decals: 'width height z',
  sprites: 'height angle solid pickup',
  lights: 'color radius intensity flicker z on',
  triggers: 'width height once onEnter',
  player: 'angle',
  starts: 'angle',
  action: 'angle start',
  door: 'kind locked key autoClose',
  switch: 'texture on targets',
  terminal: 'greeting',
  faces: 'north east south west top',
  push: 'distance speed',
  lift: 'speed',
  fog: 'near',
  level: 'name sky ambient lighting drawDistance fog',
  sound: 'step open close ambience',
  'level.sound': 'step open close switch pickup ambience music',
  'walls.sound': 'open close',
  'decals.sound': 'use switch',
  'sprites.sound': 'loop pickup',
  'lights.sound': 'loop',
  'triggers.sound': 'enter ambience music',
  sounds: 'volume range',
  storey: 'z thickness',
  textures: 'scale frames glow',
};

/** For fields whose least value would be of no use. */
const STARTS: Record<string, unknown> = {
  'fog.color': '#1a1434',
  'fog.far': 30,
  'door.texture': 'door-wood',
  'slope.rise': 0.5,
  'lift.to': 1.25,
  'cycle.off': 1,
  light: 0.8,
  url: 'https://example.com/',
  rect: [0, 0, 1, 1],
};

export const atHand = (name: string, owner = ''): string[] =>
  (own(AT_HAND, `${owner}.${name}`) ?? own(AT_HAND, name))?.split(' ') ?? [];

export function labelOf(name: string): string {
  const words = name.replace(/[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`);
  return words[0].toUpperCase() + words.slice(1);
}

/** A sound value for a field that is being added. */
export function startOf(schema: Schema, owner: string, name: string): unknown {
  const [first] = optionsOf(schema) ?? [schema];
  const { type, items, minimum = 0, maximum = Infinity, 'x-role': role } = first;
  const hinted = own(STARTS, `${owner}.${name}`) ?? own(STARTS, name) ?? schema.default;
  if (type === 'boolean') return !!hinted;
  if (first.enum) return first.enum[0];
  if (type === 'number' || type === 'integer')
    return typeof hinted === 'number' ? hinted : Math.min(minimum > 0 ? Math.max(minimum, 1) : 0, maximum);
  if (type === 'string') {
    if (typeof hinted === 'string') return hinted;
    return role === 'color' ? '#ffffff' : role === 'texture' || first.minLength ? '#888888' : '';
  }
  if (type === 'object')
    return Object.fromEntries(
      (first.required ?? []).map((field) => [field, startOf(first.properties![field], name, field)]),
    );
  if (type !== 'array') return {};
  if (Array.isArray(hinted)) return hinted;
  const members = Array.isArray(items) ? items : Array<Schema>(first.minItems ?? 0).fill(items!);
  return members.map((member) => startOf(member, owner, name));
}
