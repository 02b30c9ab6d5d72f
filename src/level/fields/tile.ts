import {
  brightness,
  elevation,
  flag,
  object,
  oneOf,
  optional,
  required,
  side,
  size,
  textureName,
  whole,
} from '../declare';
import { LIMITS } from '../limits';
import { doorFields, usableFields } from './usable';

export const faceFields = {
  /** The texture of the face that looks north. */
  north: optional(textureName),
  /** The texture of the face that looks east. */
  east: optional(textureName),
  /** The texture of the face that looks south. */
  south: optional(textureName),
  /** The texture of the face that looks west. */
  west: optional(textureName),
  /** The texture on top of a block or an upper. */
  top: optional(textureName),
  /** The texture under a block or a floor on a storey. */
  bottom: optional(textureName),
};

export const cellDoorFields = {
  /** The door's texture. */
  texture: required(textureName),
  /** The axis that it lies along. By default it spans the gap between the blocks beside it. */
  axis: optional(oneOf('x', 'y')),
  ...doorFields,
};

export const pushFields = {
  /** The cells that it slides. */
  distance: optional(whole(1, LIMITS.mapSide), 2),
  /** Cells a second. */
  speed: optional(size, 1),
};

export const slopeFields = {
  /** The edge that is raised. */
  toward: required(side),
  /** How much higher that edge is than the opposite one. Bodies walk up a rise of 1 or less. */
  rise: required(elevation),
};

export const liftFields = {
  /** The height that the floor travels to from floorHeight. */
  to: required(elevation),
  /** Units a second. */
  speed: optional(size, 1),
  /** Whether it is at the far end, or on its way there. */
  on: optional(flag, false),
};

export const tileFields = {
  /** Makes the cell an opaque block with this texture. */
  wall: optional(textureName),
  /** Textures for single faces of a block, or for the risers and edges of a floor. */
  faces: optional(object(faceFields)),
  /** The block's height above floorHeight. */
  height: optional(size, 1),
  /** A texture that rises from the block's top, or from the edges of the ceiling, as a tower does. */
  upper: optional(textureName),
  /** The height at which the upper ends. By default it has no end. */
  upperHeight: optional(elevation),
  /** The floor's texture. Without one, the ground is plain grey and a storey has no floor. */
  floor: optional(textureName),
  /** The floor's height. */
  floorHeight: optional(elevation, 0),
  /** Tilts the floor, or the block's top. */
  slope: optional(object(slopeFields)),
  /** The ceiling's texture. Without one, the cell is open to the sky. */
  ceiling: optional(textureName),
  /** The ceiling's height, counted from the storey's own height and not from the floor. */
  ceilingHeight: optional(elevation, 1),
  /** The cell's own light, in place of the level's ambient light. */
  light: optional(brightness),
  /** A door across the middle of the cell. It reaches the ceiling, or one unit under open sky. */
  door: optional(object(cellDoorFields)),
  /** Makes the block a secret wall that slides when it is used. */
  push: optional(object(pushFields)),
  /** Makes the floor a lift. Cells that share an id move as one. */
  lift: optional(object(liftFields)),
  ...usableFields,
};
