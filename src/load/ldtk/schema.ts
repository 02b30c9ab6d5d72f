// The parts of LDtk's JSON that we read.
import {
  anything,
  finite,
  flag,
  listOf,
  optional,
  partOf,
  text as anyText,
  tuple,
  type Type,
  type ValueOf,
  whole,
} from '../../level/declare';
import { atLeast, ifSound, nullable, orElse } from '../lenient';
import { objectList } from '../object-list';

const count = whole(0, 2 ** 31);
const side = whole(1, 2 ** 16);
const text = orElse(anyText, '');
const pair = tuple(finite, finite);
const anyList = <Item>(item: Type<Item>): Type<Item[]> => orElse(listOf(item), []);

/** Lists of millions are checked as they are walked. */
const longList = orElse({ sorts: ['array'] } as Type<unknown[]>, []);

export const rectSchema = partOf({ tilesetUid: count, x: count, y: count, w: side, h: side });

const fields = anyList(partOf({ __identifier: anyText, __type: anyText, __value: orElse(anything, null) }));

const entity = partOf({
  __identifier: anyText,
  __pivot: orElse(pair, [0, 0]),
  __tile: ifSound(rectSchema),
  __smartColor: text,
  iid: text,
  px: pair,
  width: optional(finite),
  height: optional(finite),
  fieldInstances: fields,
});

const layer = partOf({
  __identifier: anyText,
  __type: anyText,
  __cWid: count,
  __cHei: count,
  __gridSize: side,
  __opacity: orElse(finite, 1),
  __pxTotalOffsetX: orElse(finite, 0),
  __pxTotalOffsetY: orElse(finite, 0),
  __tilesetDefUid: nullable(count),
  __tilesetRelPath: text,
  layerDefUid: optional(count),
  visible: orElse(flag, true),
  intGridCsv: longList,
  gridTiles: longList,
  autoLayerTiles: longList,
  entityInstances: objectList(entity),
});

/** What a project says of each of its levels, whichever file the level is in. */
const heading = {
  identifier: anyText,
  iid: text,
  worldX: orElse(finite, 0),
  worldY: orElse(finite, 0),
};

export const levelSchema = partOf({
  ...heading,
  __neighbours: anyList(partOf({ levelIid: text, dir: text })),
  pxWid: count,
  pxHei: count,
  __bgColor: text,
  externalRelPath: text,
  fieldInstances: fields,
  layerInstances: nullable(listOf(layer)),
});

/** Only the chosen level is looked into. */
const levels = anyList(atLeast({ ...heading, pxWid: orElse(finite, 0), pxHei: orElse(finite, 0) }));

const intGridValue = partOf({ value: count, identifier: text, color: text, tile: nullable(rectSchema) });

export const projectSchema = partOf({
  defs: orElse(
    partOf({
      layers: anyList(partOf({ uid: count, intGridValues: anyList(intGridValue) })),
      tilesets: anyList(
        partOf({
          uid: count,
          identifier: text,
          relPath: text,
          tileGridSize: optional(side),
          enumTags: anyList(partOf({ enumValueId: text, tileIds: longList })),
          customData: anyList(partOf({ tileId: count, data: text })),
        }),
      ),
    }),
    { layers: [], tilesets: [] },
  ),
  levels,
  worlds: anyList(partOf({ levels })),
});

export type LdtkEntity = ValueOf<typeof entity>;
export type LdtkFields = ValueOf<typeof fields>;
export type LdtkLayer = ValueOf<typeof layer>;
export type LdtkLevel = ValueOf<typeof levelSchema>;
export type LdtkProject = ValueOf<typeof projectSchema>;
export type LdtkRect = ValueOf<typeof rectSchema>;
