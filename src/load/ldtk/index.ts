// LDtk projects and level files.
import * as v from 'valibot';
import { isColor } from '../../level/color';
import type { Color } from '../../level/types';
import { checkMapSize, type ImportContext, type Imported, quote, refuse } from '../context';
import { DEFAULT_WALL, distinctColors } from '../looks';
import type { LayerRole } from '../options';
import { buildLevel } from '../plan';
import { roleOfName } from '../plan/names';
import { statedRole } from '../plan/roles';
import { sourceOf, TextureTable } from '../plan/textures';
import {
  type LayerInfo,
  Link,
  type Marker,
  type Plan,
  type PlanLayer,
  type Properties,
  type Stamp,
} from '../plan/types';
import { type Opened, openLevel } from './project';
import { type LdtkEntity, type LdtkFields, type LdtkLayer, type LdtkRect, rectSchema } from './schema';
import { pictureKey, tilesOf } from './tiles';

type Visit = (cell: number, stamp: Stamp) => void;

export async function importLdtk(
  document: Record<string, unknown>,
  context: ImportContext,
): Promise<Imported> {
  return buildLevel(new PlanReader(await openLevel(document, context), context).read(), context);
}

class PlanReader {
  private readonly textures: TextureTable;
  /** Bottom first. */
  private readonly layers: LdtkLayer[];
  /** Pixels a cell. */
  private readonly unit: number;
  private readonly width: number;
  private readonly height: number;

  constructor(
    private readonly opened: Opened,
    private readonly context: ImportContext,
  ) {
    const { layerInstances, pxWid, pxHei } = opened.level;
    this.textures = new TextureTable(context);
    this.layers = layerInstances?.toReversed() ?? [];
    if (this.layers.length === 0 || pxWid * pxHei === 0) refuse(context.name, 'the level is empty.');
    // Layers may have grids of their own. The walls' grid is the level's.
    const grids = this.layers.filter(({ intGridCsv }) => intGridCsv.some(Boolean));
    const names = (layer: LdtkLayer): string[] => [
      layer.__identifier,
      ...this.valuesOf(layer).map((value) => value.identifier),
    ];
    const walls = grids.find((layer) => names(layer).some((name) => isWalls(roleOfName(name))));
    this.unit = (walls ?? grids[0] ?? this.layers[0]).__gridSize;
    this.width = Math.ceil(pxWid / this.unit);
    this.height = Math.ceil(pxHei / this.unit);
    checkMapSize(context.name, this.width, this.height);
  }

  read(): Plan {
    const { width, height, textures } = this;
    const { identifier, __bgColor, fieldInstances } = this.opened.level;
    const layers: PlanLayer[] = [];
    const markers: Marker[] = [];
    const hasGrid = this.layers.some(({ intGridCsv }) => intGridCsv.some(Boolean));
    for (const layer of this.layers) {
      const info: LayerInfo = {
        names: [layer.__identifier],
        hidden: !layer.visible,
        faint: layer.__opacity < 1,
      };
      const named = statedRole(info, this.context) ?? roleOfName(layer.__identifier);
      if (layer.intGridCsv.length > 0) layers.push(this.intGrid(layer, info, named));
      // Tiles that rules put down dress the IntGrid's cells, edges and shadows included. They are not walls.
      const isDressing =
        layer.__type === 'IntGrid' || (layer.__type === 'AutoLayer' && hasGrid && layer.visible);
      const dresses = isDressing && (!named || isWalls(named));
      layers.push({
        ...info,
        ...(dresses && { role: 'detail' }),
        each: (visit) => this.eachTile(layer, visit),
      });
      for (const entity of layer.entityInstances) markers.push(this.marker(entity, layer, info));
    }
    const layerNames = this.layers.map((layer) => layer.__identifier);
    const properties = this.properties(fieldInstances, this.unit);
    return {
      name: identifier,
      width,
      height,
      layers,
      layerNames,
      markers,
      textures,
      properties,
      sky: colorOr(__bgColor),
    };
  }

  private valuesOf({ layerDefUid }: LdtkLayer): Opened['project']['defs']['layers'][0]['intGridValues'] {
    return this.opened.project.defs.layers.find(({ uid }) => uid === layerDefUid)?.intGridValues ?? [];
  }

  private intGrid(layer: LdtkLayer, info: LayerInfo, layerRole: LayerRole | undefined): PlanLayer {
    const { options, notes } = this.context;
    const isStated = statedRole(info, this.context) !== undefined;
    const spareColors = distinctColors();
    const stampOf = (value: number): Stamp => {
      const {
        identifier = '',
        color = '',
        tile,
      } = this.valuesOf(layer).find((each) => each.value === value) ?? {};
      const given = Object.entries(options.legend ?? {}).find(
        ([key]) => key === `${value}` || key === identifier,
      )?.[1];
      if (given) return { role: given.wall ? 'wall' : 'floor', tile: given };
      const named = /^(?:empty|air|void|none|open|walkable)$/i.test(identifier)
        ? 'floor'
        : roleOfName(identifier);
      // Whatever a value in a layer of walls or collisions is called, ground or water, it is solid.
      const isOverruled =
        isStated ||
        (layerRole !== undefined && named !== 'door' && named !== 'player' && !/floor/i.test(identifier));
      const role = (isOverruled ? layerRole : named) ?? 'wall';
      notes.add(
        `Layer ${quote(layer.__identifier)}: ${identifier || value} has the role ${isWalls(role) ? 'wall' : role}.`,
      );
      const look = {
        texture: tile ? this.cut(tile) : undefined,
        color: visibleColor(color) ?? spareColors.next().value,
      };
      return { ...look, role: role === 'wall' ? 'collision' : role, order: value };
    };
    const each = (visit: Visit): void => {
      const stamps = new Map<unknown, Stamp>();
      const { intGridCsv, __cWid: columns, __gridSize: size } = layer;
      if (columns === 0 || intGridCsv.length !== columns * layer.__cHei) {
        refuse(
          this.placeOf(layer),
          `expected ${columns * layer.__cHei} values in intGridCsv, but it has ${intGridCsv.length}.`,
        );
      }
      for (let at = 0; at < intGridCsv.length; at++) {
        const value = intGridCsv[at];
        if (value === 0) continue;
        if (!stamps.has(value)) {
          if (!Number.isInteger(value))
            refuse(this.placeOf(layer), `intGridCsv[${at}]: expected a whole number, not ${quote(value)}.`);
          stamps.set(value, stampOf(value as number));
        }
        this.cover(
          layer,
          (at % columns) * size,
          Math.floor(at / columns) * size,
          size,
          stamps.get(value)!,
          visit,
        );
      }
    };
    return { ...info, role: layerRole === 'ignore' ? layerRole : 'collision', each };
  }

  private eachTile(layer: LdtkLayer, visit: Visit): void {
    const tileset = this.opened.project.defs.tilesets.find(({ uid }) => uid === layer.__tilesetDefUid);
    const path = layer.__tilesetRelPath || tileset?.relPath;
    const size = tileset?.tileGridSize ?? layer.__gridSize;
    const stamps = new Map<number, Stamp>();
    for (const tile of path ? tilesOf(layer, this.placeOf(layer)) : []) {
      const { px, src, f = 0 } = tile;
      const key = pictureKey(tile) * 4 + (f & 3);
      if (!stamps.has(key)) {
        const name = `${tileset?.identifier || 'tile'}/${src[0]},${src[1]}${f & 1 ? 'x' : ''}${f & 2 ? 'y' : ''}`;
        const flips = { flipX: (f & 1) > 0 || undefined, flipY: (f & 2) > 0 || undefined };
        const texture = this.textures.add(name, {
          src: sourceOf(path!, this.opened.file),
          rect: [src[0], src[1], size, size],
          ...flips,
        });
        stamps.set(key, { texture, order: key });
      }
      this.cover(layer, px[0], px[1], layer.__gridSize, stamps.get(key)!, visit);
    }
  }

  /** Visits the cells whose middles lie in a square of a layer. */
  private cover(layer: LdtkLayer, left: number, top: number, size: number, stamp: Stamp, visit: Visit): void {
    const { unit, width, height } = this;
    const west = (left + layer.__pxTotalOffsetX) / unit - 0.5;
    const north = (top + layer.__pxTotalOffsetY) / unit - 0.5;
    for (let y = Math.max(Math.ceil(north), 0); y < north + size / unit && y < height; y++) {
      for (let x = Math.max(Math.ceil(west), 0); x < west + size / unit && x < width; x++)
        visit(y * width + x, stamp);
    }
  }

  private marker(entity: LdtkEntity, layer: LdtkLayer, info: LayerInfo): Marker {
    const { unit } = this;
    const { px, __pivot: pivot, __tile: tile, width = layer.__gridSize, height = layer.__gridSize } = entity;
    return {
      key: entity.iid,
      name: '',
      type: entity.__identifier,
      layer: info,
      x: (px[0] + layer.__pxTotalOffsetX - pivot[0] * width) / unit,
      y: (px[1] + layer.__pxTotalOffsetY - pivot[1] * height) / unit,
      width: width / unit,
      height: height / unit,
      texture: tile ? this.cut(tile) : undefined,
      color: colorOr(entity.__smartColor) ?? DEFAULT_WALL,
      properties: this.properties(entity.fieldInstances, layer.__gridSize),
    };
  }

  /** Undefined for LDtk's built-in icons, whose image is not among the project's files. */
  private cut({ tilesetUid, x, y, w, h }: LdtkRect): string | undefined {
    const tileset = this.opened.project.defs.tilesets.find(({ uid }) => uid === tilesetUid);
    if (tileset?.relPath) {
      return this.textures.add(`${tileset.identifier}/${x},${y}`, {
        src: sourceOf(tileset.relPath, this.opened.file),
        rect: [x, y, w, h],
      });
    }
    this.context.notes.add("LDtk's built-in icons are not in the project, so plain colours stand for them.");
    return undefined;
  }

  private properties(fields: LdtkFields, gridSize: number): Properties {
    const valueOf = (value: unknown, type: string): unknown => {
      if (Array.isArray(value)) return value.map((item) => valueOf(item, type));
      if (typeof value === 'string')
        return type.includes('FilePath') ? this.textures.file(value, this.opened.file) : value;
      const { entityIid, cx, cy } = Object(value);
      if (entityIid) return new Link(entityIid);
      if (cx !== undefined)
        return { x: ((cx + 0.5) * gridSize) / this.unit, y: ((cy + 0.5) * gridSize) / this.unit };
      return v.is(rectSchema, value) ? (this.cut(value) ?? null) : value;
    };
    return Object.fromEntries(
      fields.map((field) => [field.__identifier, valueOf(field.__value, field.__type)]),
    );
  }

  private placeOf(layer: LdtkLayer): string {
    return `${this.context.name}: level ${quote(this.opened.level.identifier)}: layer ${quote(layer.__identifier)}`;
  }
}

function isWalls(role: LayerRole | undefined): boolean {
  return role === 'wall' || role === 'collision';
}

function colorOr(text: string): Color | undefined {
  return isColor(text) ? text.toLowerCase() : undefined;
}

/** A new IntGrid value is black, which would show no corners. */
function visibleColor(text: string): Color | undefined {
  return text === '#000000' ? DEFAULT_WALL : colorOr(text);
}
