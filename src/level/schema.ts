// The shape of the level file. types.ts says what each field means; references.ts checks what spans fields.
import * as v from 'valibot';
import { COLOR_PATTERN } from './color';
import { LIMITS } from './limits';
import type * as T from './types';

/** Keeps positions well inside what 32-bit floats resolve. */
export const FARTHEST = 1e6;

/** A floor, a block on it and an eye above that together stay within `FARTHEST`. */
const LARGEST = 1e5;

type NumberSchema = v.GenericSchema<number>;

export const between = (least: number, most: number): NumberSchema =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
export const whole = (least: number, most: number): NumberSchema => v.pipe(between(least, most), v.integer());
const oneOf = <const Word extends string>(...words: Word[]): v.GenericSchema<string, Word> =>
  v.pipe(v.string(), v.toLowerCase(), v.picklist(words));

/** Like `partial`, for entries that are then spread into a larger object. */
function optional<Entries extends v.ObjectEntries>(
  entries: Entries,
): { [Key in keyof Entries]: v.OptionalSchema<Entries[Key], undefined> } {
  return Object.fromEntries(Object.entries(entries).map(([key, entry]) => [key, v.optional(entry)])) as never;
}

export const finite = between(-Number.MAX_VALUE, Number.MAX_VALUE);
export const coordinate = between(-FARTHEST, FARTHEST);
const pitch = between(-89, 89);
export const fov = between(1, 179);
const amount = between(0, FARTHEST);
const size = between(0.001, LARGEST);
const elevation = between(-LARGEST, LARGEST);
const share = between(0, 1);
const text = v.string();
const flag = v.boolean();
const names = v.pipe(v.array(text), v.minLength(1), v.maxLength(LIMITS.textureSide));
const color = v.pipe(text, v.regex(COLOR_PATTERN, 'a colour such as "#ff8800"'));
const brightness = v.union([share, color]);
const pixels = whole(0, LIMITS.textureSide);
const sides = ['north', 'east', 'south', 'west'] as const;

const point = { x: coordinate, y: coordinate };
const cell = { x: whole(0, LIMITS.mapSide - 1), y: whole(0, LIMITS.mapSide - 1) };
const named = optional({ id: text, data: v.unknown() });

export const textureSchema = v.union([
  v.pipe(text, v.minLength(1)),
  v.strictObject(
    optional({
      src: v.pipe(text, v.minLength(1)),
      rect: v.strictTuple([pixels, pixels, pixels, pixels]),
      colorKey: color,
      transpose: flag,
      flipX: flag,
      flipY: flag,
      layers: names,
      frames: v.union([whole(1, LIMITS.textureSide), names]),
      fps: size,
      loop: flag,
      facings: v.union([whole(1, 16), v.pipe(names, v.maxLength(16))]),
      mirror: flag,
      scale: v.union([size, v.strictTuple([size, size])]),
      glow: flag,
    }),
  ),
]);

export const actionsSchema = v.array(
  v.variant('do', [
    v.strictObject({
      do: v.picklist(['toggle', 'on', 'off', 'open', 'close', 'lock', 'unlock', 'remove']),
      target: text,
    }),
    v.strictObject({ do: v.picklist(['give', 'take']), item: text }),
    v.strictObject({ do: v.picklist(['teleport']), ...point, angle: v.optional(finite) }),
  ]),
);

const usable = {
  ...named,
  ...optional({
    interactive: flag,
    label: text,
    onUse: actionsSchema,
    switch: v.strictObject(
      optional({ texture: text, targets: v.array(text), on: flag, once: flag, key: text }),
    ),
    terminal: v.strictObject(optional({ greeting: text, prompt: text })),
  }),
};

const door = optional({
  kind: oneOf('slide', 'double', 'rise', 'swing'),
  open: flag,
  locked: flag,
  key: text,
  seconds: amount,
  autoClose: amount,
});

export const tileSchema = v.strictObject({
  ...optional({
    wall: text,
    faces: v.strictObject(optional({ north: text, east: text, south: text, west: text, top: text })),
    height: size,
    upper: text,
    floor: text,
    floorHeight: elevation,
    ceiling: text,
    ceilingHeight: elevation,
    light: brightness,
    door: v.strictObject({ texture: text, axis: v.optional(oneOf('x', 'y')), ...door }),
    push: v.strictObject(optional({ distance: whole(1, LIMITS.mapSide), speed: size })),
  }),
  ...usable,
});

const placed = {
  texture: text,
  ...optional({ width: between(0.001, 1), offset: share, height: size, z: coordinate, hidden: flag }),
  ...usable,
};

export const wallSchema = v.strictObject({
  ...cell,
  side: oneOf(...sides, 'nw-se', 'sw-ne'),
  ...placed,
  ...optional({ back: text, upper: text, inset: share, fit: flag, solid: flag, door: v.strictObject(door) }),
});

export const decalSchema = v.strictObject({ ...cell, side: oneOf(...sides), ...placed });

export const spriteSchema = v.strictObject({
  ...point,
  texture: text,
  ...optional({
    z: coordinate,
    width: size,
    height: size,
    angle: finite,
    glow: flag,
    solid: flag,
    radius: between(0.01, 4),
    pickup: text,
    hidden: flag,
  }),
  ...usable,
});

export const lightSchema = v.strictObject({
  ...point,
  ...optional({
    z: coordinate,
    color,
    radius: between(0, LIMITS.lightRadius),
    intensity: between(0, 16),
    on: flag,
    flicker: share,
    cycle: v.strictObject({ on: size, off: amount, phase: v.optional(amount) }),
    path: v.array(v.strictObject(point)),
    speed: amount,
  }),
  ...named,
});

export const triggerSchema = v.strictObject({
  ...point,
  ...optional({
    width: size,
    height: size,
    on: flag,
    once: flag,
    onEnter: actionsSchema,
    onLeave: actionsSchema,
  }),
  ...named,
});

export const playerSchema = v.strictObject({
  ...point,
  ...optional({
    angle: finite,
    pitch,
    fov,
    eyeHeight: size,
    radius: between(0.01, 4),
    stepHeight: amount,
    speed: amount,
    turnSpeed: amount,
    jumpHeight: amount,
    reach: amount,
    items: v.array(text),
  }),
});

export const environmentSchema = v.strictObject(
  optional({
    sky: v.union([
      text,
      v.strictObject({ texture: text, ...optional({ repeat: whole(1, 64), horizon: share }) }),
    ]),
    ambient: brightness,
    fog: v.strictObject({ color, near: v.optional(amount), far: between(0.001, FARTHEST) }),
    drawDistance: between(0.001, FARTHEST),
  }),
);

/** A map has up to four million keys, so references.ts checks them in the one pass that it needs anyway. */
export const rowSchema = v.custom<T.MapRow>(
  (row) => typeof row === 'string' || Array.isArray(row),
  'a string or a list of legend keys',
);

export const levelSchema = v.strictObject({
  $schema: v.optional(text),
  version: v.optional(v.literal(1), 1),
  name: v.optional(text),
  textures: v.optional(v.record(text, textureSchema)),
  legend: v.record(text, tileSchema),
  map: v.pipe(v.array(rowSchema), v.minLength(1)),
  ...optional({
    cells: v.array(v.strictObject({ ...cell, ...tileSchema.entries })),
    walls: v.array(wallSchema),
    decals: v.array(decalSchema),
    sprites: v.array(spriteSchema),
    lights: v.array(lightSchema),
    triggers: v.array(triggerSchema),
    player: playerSchema,
    data: v.unknown(),
  }),
  ...environmentSchema.entries,
}) satisfies v.GenericSchema<unknown, T.Level>;
