// The parts of LDtk's JSON that we read.
import * as v from 'valibot';
import { finite, whole } from '../../level/schema';
import { objectList } from '../object-list';

const count = whole(0, 2 ** 31);
const side = whole(1, 2 ** 16);
const text = v.nullish(v.string(), '');
const pair = v.tuple([finite, finite]);
const listOf = <Item extends v.GenericSchema>(item: Item): v.GenericSchema<unknown, v.InferOutput<Item>[]> =>
  v.nullish(v.array(item), []);

/** Lists of millions are checked as they are walked. */
const longList = v.nullish(v.custom<unknown[]>(Array.isArray, 'a list'), []);

export const rectSchema = v.object({ tilesetUid: count, x: count, y: count, w: side, h: side });

const fields = listOf(
  v.object({ __identifier: v.string(), __type: v.string(), __value: v.optional(v.unknown(), null) }),
);

const entity = v.object({
  __identifier: v.string(),
  __pivot: v.optional(pair, [0, 0]),
  __tile: v.fallback(v.nullish(rectSchema), null),
  __smartColor: text,
  iid: text,
  px: pair,
  width: v.optional(finite),
  height: v.optional(finite),
  fieldInstances: fields,
});

const layer = v.object({
  __identifier: v.string(),
  __type: v.string(),
  __cWid: count,
  __cHei: count,
  __gridSize: side,
  __opacity: v.optional(finite, 1),
  __pxTotalOffsetX: v.optional(finite, 0),
  __pxTotalOffsetY: v.optional(finite, 0),
  __tilesetDefUid: v.nullish(count),
  __tilesetRelPath: text,
  layerDefUid: v.optional(count),
  visible: v.optional(v.boolean(), true),
  intGridCsv: longList,
  gridTiles: longList,
  autoLayerTiles: longList,
  entityInstances: objectList(entity),
});

/** What a project says of each of its levels, whichever file the level is in. */
const heading = {
  identifier: v.string(),
  iid: text,
  worldX: v.optional(finite, 0),
  worldY: v.optional(finite, 0),
};

export const levelSchema = v.object({
  ...heading,
  __neighbours: listOf(v.object({ levelIid: text, dir: text })),
  pxWid: count,
  pxHei: count,
  __bgColor: text,
  externalRelPath: text,
  fieldInstances: fields,
  layerInstances: v.nullish(v.array(layer)),
});

/** Only the chosen level is looked into. */
const levels = listOf(
  v.looseObject({ ...heading, pxWid: v.optional(finite, 0), pxHei: v.optional(finite, 0) }),
);

const intGridValue = v.object({ value: count, identifier: text, color: text, tile: v.nullish(rectSchema) });

export const projectSchema = v.object({
  defs: v.optional(
    v.object({
      layers: listOf(v.object({ uid: count, intGridValues: listOf(intGridValue) })),
      tilesets: listOf(
        v.object({
          uid: count,
          identifier: text,
          relPath: text,
          tileGridSize: v.optional(side),
          enumTags: listOf(v.object({ enumValueId: text, tileIds: longList })),
          customData: listOf(v.object({ tileId: count, data: text })),
        }),
      ),
    }),
    { layers: [], tilesets: [] },
  ),
  levels,
  worlds: listOf(v.object({ levels })),
});

export type LdtkEntity = v.InferOutput<typeof entity>;
export type LdtkFields = v.InferOutput<typeof fields>;
export type LdtkLayer = v.InferOutput<typeof layer>;
export type LdtkLevel = v.InferOutput<typeof levelSchema>;
export type LdtkProject = v.InferOutput<typeof projectSchema>;
export type LdtkRect = v.InferOutput<typeof rectSchema>;
