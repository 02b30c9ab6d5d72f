import {
  amount,
  angle,
  between,
  bodyRadius,
  byName,
  color,
  coordinate,
  elevation,
  flag,
  item,
  listOf,
  object,
  oneOf,
  optional,
  required,
  share,
  side,
  size,
  target,
  textureName,
  type Type,
  withRole,
} from '../declare';
import { LIMITS } from '../limits';
import { actions } from './actions';
import { cellFields, placeFields, pointFields } from './places';
import { doorFields, namedFields, usableFields } from './usable';

export const placedFields = {
  ...cellFields,
  /** The edge of the cell that it is on. */
  side: required(side),
  /** The texture on its front. */
  texture: required(textureName),
  /** Its length, as a share of the edge. */
  width: optional(between(0.001, 1), 1),
  /** Where it starts along the edge, from 0 at the left to 1. By default it is centred. */
  offset: optional(share),
  /** Its height. */
  height: optional(size, 1),
  /** Its foot above the cell's floor. */
  z: optional(coordinate, 0),
  /** Takes it out of the world until something shows it. */
  hidden: optional(flag, false),
  ...usableFields,
};

export const wallFields = {
  ...placedFields,
  /** The edge or the diagonal of the cell that it is on. It faces into its cell; a diagonal faces south. */
  side: withRole('side', oneOf('north', 'east', 'south', 'west', 'nw-se', 'sw-ne')),
  /** The texture from behind, where it reads left to right. By default the front's, mirrored. */
  back: optional(textureName),
  /** A texture that rises from its top. */
  upper: optional(textureName),
  /** The height at which the upper ends. By default it has no end. */
  upperHeight: optional(elevation),
  /** How far it stands from its edge into the cell, from 0 to 1. */
  inset: optional(share, 0),
  /** Stretches one copy of the texture over it. By default, true for a door. */
  fit: optional(flag),
  /** Whether it stops bodies. */
  solid: optional(flag, true),
  /** Makes it a door. */
  door: optional(object(doorFields)),
};

export const animatedFields = {
  /** Its animations by name, such as "walk" and "die". Each is a texture with frames. */
  animations: optional(byName(textureName)),
  /** The texture that it changes to when its own has played once. */
  next: optional(textureName),
};

export const decalFields = {
  ...placedFields,
  ...animatedFields,
  /** The edge of the cell that it is on. With `face`, it may be a diagonal. */
  side: required(wallFields.side),
  /** Lays it on this face of the thin wall or door that has the same cell, `side` and `inset`. */
  face: optional(oneOf('front', 'back')),
  /** With `face`, how far that thin wall stands from its edge into the cell. */
  inset: optional(share, 0),
  /** Its length in cells. It may run on over the cells beside its own. */
  width: optional(between(0.001, LIMITS.decalWidth), 1),
};

export const velocityFields = {
  /** Units a second to the east. */
  x: optional(coordinate, 0),
  /** Units a second to the south. */
  y: optional(coordinate, 0),
  /** Units a second upwards. */
  z: optional(coordinate, 0),
};

export const spriteFields = {
  ...placeFields,
  /** The texture that it shows. */
  texture: required(textureName),
  ...animatedFields,
  /** Its foot above the floor. */
  z: optional(coordinate, 0),
  /** Its width. By default it follows from the height and the texture's shape, or from the texture's scale. */
  width: optional(size),
  /** Its height. By default it follows from the width and the texture's shape, or from the texture's scale. */
  height: optional(size),
  /** The way that it faces, in degrees: 0 is east and 90 south. */
  angle: optional(angle, 0),
  /** Shows at full brightness whatever the light. */
  glow: optional(flag, false),
  /** A colour that its texels are multiplied by. */
  tint: optional(color, '#ffffff'),
  /** From 0, unseen, to 1. */
  opacity: optional(share, 1),
  /** "add" adds its colours to what is behind it, as fire does. */
  blend: optional(oneOf('normal', 'add'), 'normal'),
  /** Drops a soft shadow on the floor. */
  shadow: optional(flag, false),
  /** Lays it flat, like a mark on a floor or a ceiling. Its `angle` turns it. */
  flat: optional(flag, false),
  /** Makes it fly, until it meets a wall, a floor, a ceiling or a solid sprite. */
  velocity: optional(object(velocityFields)),
  /** What it gains in downward speed each second. The player's is 12. */
  gravity: optional(between(-1000, 1000), 0),
  /** The seconds until it is removed. */
  lifetime: optional(amount),
  /** Whether the player stops it too, when it flies. */
  hitsPlayer: optional(flag, false),
  /** Whether it stops bodies. By default it does once it has moved as a body itself. */
  solid: optional(flag),
  /** Its size as a body. By default half its width, and 0.4 at most. */
  radius: optional(bodyRadius),
  /** The item that the player gets by walking into it, which removes it. */
  pickup: optional(item),
  /** Takes it out of the world until something shows it. */
  hidden: optional(flag, false),
  ...usableFields,
};

export const cycleFields = {
  /** The seconds that it is lit. */
  on: required(size),
  /** The seconds that it is then dark. */
  off: required(amount),
  /** How many seconds into the cycle it starts. */
  phase: optional(amount, 0),
};

export const lightFields = {
  ...placeFields,
  /** Units east of the map's west edge. A light that is attached needs no place. */
  x: { ...placeFields.x, unless: 'attach' } as Type<number>,
  /** Units south of the map's north edge. */
  y: { ...placeFields.y, unless: 'attach' } as Type<number>,
  /** Its height above the floor. It shines over walls that are lower. */
  z: optional(coordinate, 0.5),
  /** The colour of its light. */
  color: optional(color, '#ffffff'),
  /** The distance at which it has faded to nothing. */
  radius: optional(between(0, LIMITS.lightRadius), 5),
  /** What its colour is multiplied by. */
  intensity: optional(between(0, 16), 1),
  /** Whether it is lit. */
  on: optional(flag, true),
  /** The full angle of its beam, in degrees. By default it shines all round. */
  cone: optional(between(1, 360), 360),
  /** The way that its beam points, in degrees: 0 is east and 90 south. */
  angle: optional(angle, 0),
  /** How far its beam points up, in degrees. Below 0 it points down. */
  pitch: optional(between(-90, 90), 0),
  /** What carries it: "player", or the id of a sprite. */
  attach: optional(target),
  /** How deeply it dips at random, from 0 to 1. */
  flicker: optional(share, 0),
  /** Makes it blink. */
  cycle: optional(object(cycleFields)),
  /** Points that it visits in turn, before it returns to its own place. */
  path: optional(listOf(object(pointFields))),
  /** Units a second along its path. */
  speed: optional(amount, 1),
  ...namedFields,
};

export const triggerFields = {
  ...placeFields,
  /** How far it reaches to the east. */
  width: optional(size, 1),
  /** How far it reaches to the south. */
  height: optional(size, 1),
  /** Whether it notices the player. */
  on: optional(flag, true),
  /** Who sets it off: the player, sprites that move as bodies, or both. */
  by: optional(oneOf('player', 'actors', 'all'), 'player'),
  /** Switches itself off after one visit. */
  once: optional(flag, false),
  /** What happens when the player comes in. */
  onEnter: optional(actions),
  /** What happens when the player goes out. */
  onLeave: optional(actions),
  ...namedFields,
};
