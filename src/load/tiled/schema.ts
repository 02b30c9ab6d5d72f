// The parts of Tiled's JSON format that we read. XML files are put into this form first.
import {
  anything,
  exactly,
  finite,
  flag,
  listOf,
  optional,
  partOf,
  type Spec,
  text as anyText,
  textLike,
  type Type,
  type ValueOf,
  whole,
} from '../../level/declare';
import { allOptional, atLeast, lazy, orElse, prepared } from '../lenient';
import { objectList } from '../object-list';

const text = orElse(anyText, '');
const count = whole(0, 2 ** 32 - 1);
const tileSide = whole(1, 2 ** 16);
/** A collection with no images yet has tiles of size 0. */
const sideInTileset = prepared((side) => (side === 0 ? 1 : side), tileSide);
const pixels = orElse(finite, 0);
const shown = orElse(flag, true);

/** Before Tiled 1.2, lists of properties and of tiles were objects. */
function listOr<Item>(item: Type<Item>, toItem: (key: string, value: unknown) => object): Type<Item[]> {
  const toList = (value: unknown): unknown =>
    typeof value === 'object' && value && !Array.isArray(value)
      ? Object.entries(value).map(([key, member]) => toItem(key, member))
      : (value ?? []);
  return prepared(toList, listOf(item));
}

const properties = listOr(
  partOf({ name: anyText, type: text, propertytype: text, value: optional(anything) }),
  (name, value) => ({ name, value }),
);
/** Filling a polygon costs its corners times its rows. */
const points = optional(listOf(partOf({ x: finite, y: finite }), 0, 4096));

/** Nothing has a default here, since what an object leaves out comes from its template. */
const object = partOf({
  ...allOptional({
    id: count,
    name: anyText,
    type: anyText,
    class: anyText,
    template: anyText,
    gid: count,
    x: finite,
    y: finite,
    width: finite,
    height: finite,
    rotation: finite,
    visible: flag,
    opacity: finite,
    ellipse: flag,
    text: anything,
  }),
  polygon: points,
  polyline: points,
  properties,
});

/** Its up to four million numbers are checked as they are copied. */
const data: Type<string | unknown[]> = { sorts: ['string', 'array'], expected: 'a list of tiles' };
const chunk = partOf({
  x: whole(-(2 ** 31), 2 ** 31),
  y: whole(-(2 ** 31), 2 ** 31),
  width: count,
  height: count,
  data,
});

const layerFields = {
  type: exactly('tilelayer', 'objectgroup', 'imagelayer', 'group'),
  name: text,
  class: text,
  visible: shown,
  opacity: orElse(finite, 1),
  offsetx: pixels,
  offsety: pixels,
  width: optional(count),
  height: optional(count),
  encoding: text,
  compression: text,
  data: optional(data),
  chunks: optional(listOf(chunk)),
  objects: objectList(object),
  image: text,
  properties,
};

export type TiledLayer = Spec<typeof layerFields> & { layers: TiledLayer[] };

const layers: Type<TiledLayer[]> = orElse(
  listOf(
    partOf({
      ...layerFields,
      layers: lazy(() => layers),
    }),
  ),
  [],
);

const tile = partOf({
  id: count,
  type: text,
  class: text,
  image: text,
  imagewidth: optional(count),
  imageheight: optional(count),
  x: orElse(count, 0),
  y: orElse(count, 0),
  width: optional(count),
  height: optional(count),
  animation: orElse(listOf(partOf({ tileid: count, duration: count })), []),
  objectgroup: optional(partOf({ objects: orElse(listOf(anything), []) })),
  properties,
});

export const tilesetSchema = partOf({
  name: text,
  tilewidth: sideInTileset,
  tileheight: sideInTileset,
  margin: orElse(count, 0),
  spacing: orElse(count, 0),
  tilecount: optional(count),
  image: text,
  tileoffset: orElse(partOf({ x: pixels, y: pixels }), {}),
  tilerendersize: text,
  fillmode: text,
  transparentcolor: optional(textLike(/^#?[\da-f]{6}$/i, 'a colour such as "#ff00ff"')),
  objectalignment: text,
  tiles: listOr(tile, (id, fields) => ({ ...(fields as object), id: Number(id) })),
  tileproperties: listOr(tile, (id, fields) => ({ properties: fields, id: Number(id) })),
  properties,
});

const tilesetUse = atLeast({ firstgid: whole(1, 2 ** 28), source: optional(anyText) });

export const templateSchema = partOf({ tileset: optional(tilesetUse), object });

export const mapSchema = partOf({
  width: orElse(count, 0),
  height: orElse(count, 0),
  tilewidth: tileSide,
  tileheight: tileSide,
  infinite: orElse(flag, false),
  backgroundcolor: text,
  class: text,
  tilesets: orElse(listOf(tilesetUse), []),
  layers,
  properties,
});

export const projectSchema = partOf({
  propertyTypes: orElse(
    listOf(
      partOf({
        name: anyText,
        values: optional(listOf(anyText)),
        valuesAsFlags: optional(flag),
        members: orElse(
          listOf(partOf({ name: anyText, type: text, propertyType: text, value: optional(anything) })),
          [],
        ),
      }),
    ),
    [],
  ),
});

export type TiledProject = ValueOf<typeof projectSchema>;
export type TiledMap = ValueOf<typeof mapSchema>;
export type TiledObject = ValueOf<typeof object>;
export type TiledProperties = ValueOf<typeof properties>;
export type TiledTile = ValueOf<typeof tile>;
export type TiledTileset = ValueOf<typeof tilesetSchema>;
export type TilesetUse = ValueOf<typeof tilesetUse>;
