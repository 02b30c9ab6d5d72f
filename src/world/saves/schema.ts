// The shape of a save. A change here needs a new version, and a migration from each earlier one.
import * as v from 'valibot';
import { STUCK_STALLS } from '../../kernel/abi';
import { FARTHEST, LIMITS } from '../../level/limits';
import * as level from '../../level/schema';
import { STEP } from '../clock';
import { DOOR_RULES } from '../rules/paths';
import { BODY_NUMBERS, VIEW_NUMBERS } from '../rules/player';
import type { SavedList } from '../scene/entities';

export const SAVE_VERSION = 1;

const { between, coordinate, finite, whole } = level;
const count = whole(0, Number.MAX_SAFE_INTEGER);
const seconds = between(0, Number.MAX_VALUE);
const side = whole(1, LIMITS.textureSide);
const cell = { x: count, y: count };
const point = { x: coordinate, y: coordinate };

const doorMotion = v.strictObject({
  openness: between(0, 1),
  waited: seconds,
  swing: v.picklist([1, -1]),
  isHeld: v.boolean(),
});

const spriteState = v.strictObject({
  since: seconds,
  actor: v.optional(
    v.strictObject({
      path: v.array(v.strictObject(point)),
      speed: between(0, FARTHEST),
      stepHeight: between(0, FARTHEST),
      doors: v.picklist(DOOR_RULES),
      rise: coordinate,
      nearest: between(0, FARTHEST),
      stalls: whole(0, STUCK_STALLS),
      isBusy: v.boolean(),
    }),
  ),
});

function list<Spec>(
  spec: v.GenericSchema<unknown, Spec>,
  state: v.GenericSchema = v.never(),
): v.GenericSchema<unknown, SavedList<Spec>> {
  const changed = v.array(v.strictObject({ serial: count, spec, state: v.optional(state) }));
  return v.strictObject({ next: count, removed: v.array(count), changed });
}

export const saveSchema = v.strictObject({
  version: v.literal(SAVE_VERSION),
  /** Fingerprints of the level, and of the rest of the save. */
  level: v.string(),
  check: v.string(),
  steps: count,
  camera: v.strictObject({
    ...point,
    z: coordinate,
    angle: finite,
    pitch: between(-89.99, 89.99),
    fov: between(0.01, 179.99),
  }),
  /** The one that `camera.fov` was seen through. */
  lens: v.optional(between(0.1, 10), 1),
  player: v.strictObject({
    spec: level.playerSchema,
    items: v.array(v.string()),
    body: v.strictObject({ ...v.entriesFromList(BODY_NUMBERS, coordinate), seconds: between(0, STEP) }),
    view: v.strictObject({
      ...v.entriesFromList(VIEW_NUMBERS, coordinate),
      crouching: v.boolean(),
      isUsing: v.boolean(),
      isReaching: v.optional(v.boolean(), false),
    }),
  }),
  environment: level.environmentSchema,
  textures: v.array(
    v.strictObject({
      name: v.string(),
      texture: level.textureSchema,
      /** RGBA bytes in base64, for a texture that was given as pixels. */
      image: v.optional(v.strictObject({ width: side, height: side, data: v.string() })),
    }),
  ),
  cells: v.array(v.strictObject({ ...cell, tile: level.tileSchema, door: v.optional(doorMotion) })),
  pushWalls: v.array(
    v.strictObject({
      ...cell,
      dx: whole(-1, 1),
      dy: whole(-1, 1),
      tile: level.tileSchema,
      gone: between(0, LIMITS.mapSide),
      distance: whole(1, LIMITS.mapSide),
    }),
  ),
  walls: list(level.wallSchema, doorMotion),
  decals: list(level.decalSchema),
  sprites: list(level.spriteSchema, spriteState),
  lights: list(level.lightSchema),
  triggers: list(level.triggerSchema, v.literal(true)),
});

export type SaveFile = v.InferOutput<typeof saveSchema>;
