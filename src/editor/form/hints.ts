// What the schema does not say about a field: what it means, what it is when absent, and what to start it as.
import { own } from '../model/records';
import { optionsOf, type Schema } from './schema';

/** Each is looked up as `owner.field`, then as `field`. The first value is the default, where there is one. */
const HINTS: Record<string, [usual: unknown, help: string]> = {
  wall: [undefined, 'Makes the cell an opaque block'],
  faces: [undefined, 'Other textures for single faces of the block'],
  upper: [undefined, 'Rises without end above it, as a tower does'],
  floor: [undefined, 'Plain grey without one'],
  ceiling: [undefined, 'Open to the sky without one'],
  floorHeight: [0, 'The player walks up steps of 0.3'],
  ceilingHeight: [1, 'From height 0, not from the floor'],
  light: [undefined, 'The cell’s own light, in place of the level’s ambient light'],
  push: [undefined, 'Makes the block a secret wall that slides when it is used'],
  distance: [2, 'The cells that it slides'],
  height: [1, 'In cells'],
  width: [1, 'In cells'],
  'sprites.width': [undefined, 'From its texture, unless given'],
  'sprites.height': [undefined, 'From its texture, unless given'],
  z: [0, 'Its foot above the floor'],
  'lights.z': [0.5, 'Its height above the floor: it passes over lower walls'],
  offset: [undefined, 'Where it starts along the edge, from 0 to 1. Centred, unless given'],
  inset: [0, 'How far it stands from its edge, from 0 to 1'],
  back: [undefined, 'Its texture from behind'],
  fit: [false, 'Stretches one copy of the texture over it'],
  solid: [true, 'Stops the player'],
  'sprites.solid': [false, 'Stops the player'],
  glow: [false, 'Shows at full brightness whatever the light'],
  hidden: [false, 'Out of the world until something shows it'],
  pickup: [undefined, 'The item that the player gets by walking into it'],
  angle: [0, 'Degrees: 0 is east, 90 south'],
  id: [undefined, 'The name by which switches, actions and a game’s code find it'],
  data: [undefined, 'Any JSON, for a game’s own use'],
  label: [undefined, 'Words for the prompt to use it'],
  interactive: [true, 'Whether the player can use it'],
  onUse: [undefined, 'What happens when the player uses it'],
  targets: [undefined, 'The ids that it toggles'],
  kind: ['slide', 'How it opens'],
  axis: [undefined, 'The way that it lies. From the blocks beside it, unless given'],
  key: [undefined, 'The item that the player must hold'],
  seconds: [1, 'The time that it takes to open'],
  autoClose: [undefined, 'Seconds after which it closes by itself'],
  on: [true, 'Whether it starts on'],
  'switch.on': [false, 'Whether it starts on'],
  'switch.texture': [undefined, 'Shown while it is on'],
  'cycle.on': [1, 'Seconds on'],
  'cycle.off': [1, 'Seconds off'],
  once: [false, 'Works only the first time'],
  color: ['#ffffff', ''],
  'lights.radius': [5, 'The distance at which it has faded to nothing'],
  intensity: [1, ''],
  flicker: [0, 'How deeply it dips at random, from 0 to 1'],
  path: [undefined, 'Points that it visits in turn'],
  speed: [1, 'Cells a second'],
  ambient: [1, 'The light of cells that have none of their own'],
  near: [0, 'Where the fog starts'],
  far: [30, 'Where it hides everything'],
  drawDistance: [100, 'In cells'],
  repeat: [1, 'Copies in a full turn'],
  horizon: [1, 'Where the horizon crosses the image, from 0 at its top to 1'],
  fov: [80, 'The field of view, in degrees'],
  eyeHeight: [0.5, ''],
  'player.radius': [0.25, ''],
  stepHeight: [0.3, 'The highest step that the player walks up'],
  'player.speed': [3, 'Cells a second'],
  turnSpeed: [150, 'Degrees a second'],
  jumpHeight: [0.4, '0 forbids jumping'],
  reach: [1.5, 'How far the player can use things from'],
  items: [undefined, 'What the player holds at the start'],
  src: [undefined, 'An image’s path or URL, or a colour'],
  rect: [undefined, 'The part of the image to use: x, y, width and height'],
  colorKey: [undefined, 'Pixels in this colour become clear'],
  layers: [undefined, 'Other textures laid over one another'],
  frames: [undefined, 'How many frames lie side by side, or other textures in order'],
  fps: [8, 'Frames a second'],
  loop: [true, ''],
  facings: [undefined, 'How many rows of views a sprite has, or other textures'],
  scale: [1, 'The cells that one copy covers'],
};

const TEXTURE_FIELDS =
  'wall upper floor ceiling texture back sky north east south west top layers frames facings'.split(' ');

/** What a form shows of an object before anything is added to it. */
const AT_HAND: Record<string, string> = {
  block: 'wall height upper floorHeight',
  open: 'floor floorHeight ceiling ceilingHeight light',
  walls: 'height solid',
  decals: 'width height z',
  sprites: 'height angle solid pickup',
  lights: 'color radius intensity flicker z on',
  triggers: 'width height once onEnter',
  player: 'angle',
  door: 'kind locked key autoClose',
  switch: 'texture on targets',
  terminal: 'greeting',
  faces: 'north east south west top',
  push: 'distance speed',
  fog: 'near',
  level: 'name sky ambient drawDistance fog',
  textures: 'scale frames glow',
};

const STARTS: Record<string, unknown> = {
  'fog.color': '#1a1434',
  'door.texture': 'door-wood',
  light: 0.8,
  rect: [0, 0, 1, 1],
  'cycle.on': 1,
};

const lookUp = <Value>(table: Record<string, Value>, owner: string, name: string): Value | undefined =>
  own(table, `${owner}.${name}`) ?? own(table, name);

export const usualOf = (owner: string, name: string): unknown => lookUp(HINTS, owner, name)?.[0];
export const helpOf = (owner: string, name: string): string | undefined =>
  lookUp(HINTS, owner, name)?.[1] || undefined;
export const namesTexture = (name: string): boolean => TEXTURE_FIELDS.includes(name);
export const atHand = (owner: string): string[] => own(AT_HAND, owner)?.split(' ') ?? [];

/** The flags whose default depends on other fields. */
export function impliedBy(fields: Record<string, unknown>, name: string): boolean | undefined {
  const causes = own(
    { locked: ['key'], fit: ['door'], interactive: ['door', 'push', 'switch', 'terminal', 'onUse'] },
    name,
  );
  return causes?.some((cause) => fields[cause] !== undefined);
}

export function labelOf(name: string): string {
  const words = name.replace(/[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`);
  return words[0].toUpperCase() + words.slice(1);
}

/** A sound value for a field that is being added. */
export function startOf(schema: Schema, owner: string, name: string): unknown {
  const [first] = optionsOf(schema) ?? [schema];
  const { type, items, minimum = 0, maximum = Infinity } = first;
  const hinted = lookUp(STARTS, owner, name) ?? usualOf(owner, name);
  if (type === 'boolean') return !!hinted;
  if (first.enum) return first.enum[0];
  if (type === 'number' || type === 'integer')
    return typeof hinted === 'number' ? hinted : Math.min(minimum > 0 ? Math.max(minimum, 1) : 0, maximum);
  if (type === 'string') {
    if (typeof hinted === 'string') return hinted;
    return first.pattern ? '#ffffff' : namesTexture(name) || first.minLength ? '#888888' : '';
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
