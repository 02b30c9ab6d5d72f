// The parts of Tiled's JSON format that we read. XML files are put into this form first.
import * as v from 'valibot';
import { finite, whole } from '../../level/schema';
import { objectList } from '../object-list';

const text = v.optional(v.string(), '');
const count = whole(0, 2 ** 32 - 1);
const tileSide = whole(1, 2 ** 16);
/** A collection with no images yet has tiles of size 0. */
const sideInTileset = v.pipe(
  whole(0, 2 ** 16),
  v.transform((side) => side || 1),
);
const pixels = v.optional(finite, 0);
const shown = v.optional(v.boolean(), true);

/** Before Tiled 1.2, lists of properties and of tiles were objects. */
function listOr<Item extends v.GenericSchema>(
  item: Item,
  toItem: (key: string, value: unknown) => object,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> {
  const toList = (value: unknown): unknown =>
    typeof value === 'object' && value && !Array.isArray(value)
      ? Object.entries(value).map(([key, member]) => toItem(key, member))
      : (value ?? []);
  return v.pipe(v.optional(v.unknown(), []), v.transform(toList), v.array(item));
}

const properties = listOr(
  v.object({ name: v.string(), type: text, propertytype: text, value: v.optional(v.unknown()) }),
  (name, value) => ({ name, value }),
);
/** Filling a polygon costs its corners times its rows. */
const points = v.optional(v.pipe(v.array(v.object({ x: finite, y: finite })), v.maxLength(4096)));

/** Nothing has a default here, since what an object leaves out comes from its template. */
const object = v.object({
  ...v.partial(
    v.object({
      id: count,
      name: v.string(),
      type: v.string(),
      class: v.string(),
      template: v.string(),
      gid: count,
      x: finite,
      y: finite,
      width: finite,
      height: finite,
      rotation: finite,
      visible: v.boolean(),
      opacity: finite,
      ellipse: v.boolean(),
      text: v.unknown(),
    }),
  ).entries,
  polygon: points,
  polyline: points,
  properties,
});

/** Its up to four million numbers are checked as they are copied. */
const data = v.custom<string | unknown[]>(
  (value) => typeof value === 'string' || Array.isArray(value),
  'a list of tiles',
);
const chunk = v.object({
  x: whole(-(2 ** 31), 2 ** 31),
  y: whole(-(2 ** 31), 2 ** 31),
  width: count,
  height: count,
  data,
});

const layerFields = v.object({
  type: v.string(),
  name: text,
  class: text,
  visible: shown,
  opacity: v.optional(finite, 1),
  offsetx: pixels,
  offsety: pixels,
  width: v.optional(count),
  height: v.optional(count),
  encoding: text,
  compression: text,
  data: v.optional(data),
  chunks: v.optional(v.array(chunk)),
  objects: objectList(object),
  image: text,
  properties,
});

export type TiledLayer = v.InferOutput<typeof layerFields> & { layers: TiledLayer[] };

const layers: v.GenericSchema<unknown, TiledLayer[]> = v.optional(
  v.array(
    v.object({
      ...layerFields.entries,
      layers: v.optional(
        v.lazy(() => layers),
        [],
      ),
    }),
  ),
  [],
);

const tile = v.object({
  id: count,
  type: text,
  class: text,
  image: text,
  imagewidth: v.optional(count),
  imageheight: v.optional(count),
  x: v.optional(count, 0),
  y: v.optional(count, 0),
  width: v.optional(count),
  height: v.optional(count),
  animation: v.optional(v.array(v.object({ tileid: count, duration: count })), []),
  objectgroup: v.optional(v.object({ objects: v.optional(v.array(v.unknown()), []) })),
  properties,
});

export const tilesetSchema = v.object({
  name: text,
  tilewidth: sideInTileset,
  tileheight: sideInTileset,
  margin: v.optional(count, 0),
  spacing: v.optional(count, 0),
  tilecount: v.optional(count),
  image: text,
  tileoffset: v.optional(v.object({ x: pixels, y: pixels }), {}),
  tilerendersize: text,
  fillmode: text,
  transparentcolor: v.optional(v.pipe(v.string(), v.regex(/^#?[\da-f]{6}$/i, 'a colour such as "#ff00ff"'))),
  objectalignment: text,
  tiles: listOr(tile, (id, fields) => ({ ...(fields as object), id: Number(id) })),
  tileproperties: listOr(tile, (id, fields) => ({ properties: fields, id: Number(id) })),
  properties,
});

const tilesetUse = v.looseObject({ firstgid: whole(1, 2 ** 28), source: v.optional(v.string()) });

export const templateSchema = v.object({ tileset: v.optional(tilesetUse), object });

export const mapSchema = v.object({
  width: v.optional(count, 0),
  height: v.optional(count, 0),
  tilewidth: tileSide,
  tileheight: tileSide,
  infinite: v.optional(v.boolean(), false),
  backgroundcolor: text,
  class: text,
  tilesets: v.optional(v.array(tilesetUse), []),
  layers,
  properties,
});

export const projectSchema = v.object({
  propertyTypes: v.optional(
    v.array(
      v.object({
        name: v.string(),
        values: v.optional(v.array(v.string())),
        valuesAsFlags: v.optional(v.boolean()),
        members: v.optional(
          v.array(
            v.object({ name: v.string(), type: text, propertyType: text, value: v.optional(v.unknown()) }),
          ),
          [],
        ),
      }),
    ),
    [],
  ),
});

export type TiledProject = v.InferOutput<typeof projectSchema>;
export type TiledMap = v.InferOutput<typeof mapSchema>;
export type TiledObject = v.InferOutput<typeof object>;
export type TiledProperties = v.InferOutput<typeof properties>;
export type TiledTile = v.InferOutput<typeof tile>;
export type TiledTileset = v.InferOutput<typeof tilesetSchema>;
export type TilesetUse = v.InferOutput<typeof tilesetUse>;
