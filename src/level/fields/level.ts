import { DEFAULT_FOV } from '../angles';
import {
  amount,
  angle,
  anything,
  between,
  bodyRadius,
  brightness,
  byName,
  color,
  either,
  elevation,
  exactly,
  fov,
  item,
  listOf,
  object,
  oneOf,
  optional,
  required,
  share,
  size,
  text,
  textureName,
  type Type,
  whole,
} from '../declare';
import { FARTHEST } from '../limits';
import { teleportFields } from './actions';
import { cellFields, placeFields } from './places';
import { cueFields, soundFields } from './sound';
import { source, textureFields } from './texture';
import { decalFields, lightFields, spriteFields, triggerFields, wallFields } from './things';
import { tileFields } from './tile';

/** A string, with one character a cell, or a list of legend keys. */
export type MapRow = string | (string | number)[];

/** The same on a storey, where a space or null is nothing at all. */
export type StoreyRow = string | (string | number | null)[];

/** A map has up to four million keys, so references.ts checks them in the one pass that it needs anyway. */
export const row: Type<MapRow> = {
  sorts: ['string', 'array'],
  expected: 'a string or a list of legend keys',
};

const rows = listOf(row, 1);
const ONE = exactly(1);
/** A level without one is of version 1. */
const version: Type<1> = {
  ...ONE,
  fillsIn: true,
  clean: (value: unknown = 1, inspection) => inspection.check(ONE, value),
};
const distance = between(0.001, FARTHEST);

export const texture = either(source, object(textureFields));

export const playerFields = {
  ...placeFields,
  /** The way that the player faces, in degrees: 0 is east and 90 south. */
  angle: optional(angle, 0),
  /** How far the player looks up, in degrees. */
  pitch: optional(between(-89, 89), 0),
  /** The field of view from side to side, in degrees. */
  fov: optional(fov, DEFAULT_FOV),
  /** The eye's height above the feet. */
  eyeHeight: optional(size, 0.5),
  /** The size of the player's body. */
  radius: optional(bodyRadius, 0.25),
  /** The highest step that the player walks up. */
  stepHeight: optional(amount, 0.3),
  /** Units a second. */
  speed: optional(amount, 3),
  /** Degrees a second. */
  turnSpeed: optional(amount, 150),
  /** How high a jump lifts the feet. 0 forbids jumping. */
  jumpHeight: optional(amount, 0.4),
  /** How far away the player can use things. */
  reach: optional(amount, 1.5),
  /** What the player holds at the start. */
  items: optional(listOf(item)),
  /** A weapon or a hand, shown at the foot of the view in the light where the player stands. */
  hand: optional(textureName),
  /** How far the view rises and falls with each footstep. 0.02 is a gentle walk. */
  bob: optional(share, 0),
  /** Any JSON of your own, such as health. It is kept in saves, and goes along to other levels. */
  data: optional(anything),
};

export const skyFields = {
  /** A panorama that wraps round the viewer. */
  texture: required(textureName),
  /** Copies in a full turn. */
  repeat: optional(whole(1, 64), 1),
  /** Where the horizon crosses the image, from 0 at its top to 1 at its bottom. */
  horizon: optional(share, 1),
};

export const fogFields = {
  /** The colour that distant things fade to. */
  color: required(color),
  /** The depth at which the fog starts. */
  near: optional(amount, 0),
  /** The depth at which it hides everything but the sky. */
  far: required(distance),
};

export const environmentFields = {
  /** A colour or a panorama. By default the sky is black. */
  sky: optional(either(textureName, object(skyFields))),
  /** The light of cells that have none of their own. */
  ambient: optional(brightness, 1),
  /** "tiles" gives each cell one light. "smooth" gives soft pools of light, and shadows. */
  lighting: optional(oneOf('tiles', 'smooth'), 'tiles'),
  /** The share of light on faces that look north or south. */
  faceShade: optional(share, 0.75),
  /** Fog that thickens evenly with depth. */
  fog: optional(object(fogFields)),
  /** Beyond this depth is sky. */
  drawDistance: optional(distance, 100),
};

export const storeyFields = {
  /** Rows of legend keys, as large as the level's map. A space, or null in a list, is nothing at all. */
  map: required<StoreyRow[]>(rows),
  /** The height that its tiles count from. By default 1.25 times its number. */
  z: optional(elevation),
  /** How deep its floors are. */
  thickness: optional(size, 0.25),
};

export const levelFields = {
  /** The JSON Schema, for completion in code editors. */
  $schema: optional(text),
  /** The version of the level format. */
  version: required(version),
  /** Tells a save which level it belongs to, however much the level is edited. */
  id: optional(text),
  /** The level's title. */
  name: optional(text),
  /** Textures by name. */
  textures: optional(byName(texture)),
  /** Sound files by name. */
  sounds: optional(byName(either(source, object(soundFields)))),
  /** The sounds of all things and places that have none of their own. */
  sound: optional(object(cueFields)),
  /** A tile for each key of the map. */
  legend: byName(object(tileFields)),
  /** Rows of legend keys, from north to south. */
  map: required(rows),
  /** Further maps above the ground, lowest first. */
  storeys: optional(listOf(object(storeyFields))),
  /** Fields that replace the legend's in single cells. */
  cells: optional(listOf(object({ ...cellFields, ...tileFields }))),
  /** Thin walls, fences, windows and doors on the edges of cells. */
  walls: optional(listOf(object(wallFields))),
  /** Pictures on walls and doors. */
  decals: optional(listOf(object(decalFields))),
  /** Props, pickups and actors. */
  sprites: optional(listOf(object(spriteFields))),
  /** Point lights and beams. */
  lights: optional(listOf(object(lightFields))),
  /** Areas that notice the player. */
  triggers: optional(listOf(object(triggerFields))),
  /** The player's start and build. By default the player starts in the middle of the first open cell. */
  player: optional(object(playerFields)),
  /** Places by name, where the player arrives from other levels. */
  starts: optional(byName(object(teleportFields))),
  /** Any JSON of your own. */
  data: optional(anything),
  ...environmentFields,
};
