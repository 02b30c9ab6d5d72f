import { isColor } from '../../level/color';
import { conforms } from '../conforms';
import { DEFAULT_WALL } from '../looks';
import { type LayerInfo, Link, type Marker, type Properties } from '../plan/types';
import type { Canvas } from './canvas';
import { type LdtkEntity, type LdtkFields, type LdtkLayer, rectSchema } from './schema';

export function markerOf(canvas: Canvas, entity: LdtkEntity, layer: LdtkLayer, info: LayerInfo): Marker {
  const { unit } = canvas;
  const { px, __pivot: pivot, __tile: tile, __smartColor: color } = entity;
  const { width = layer.__gridSize, height = layer.__gridSize } = entity;
  return {
    key: entity.iid,
    name: '',
    type: entity.__identifier,
    layer: info,
    x: (px[0] + layer.__pxTotalOffsetX - pivot[0] * width) / unit,
    y: (px[1] + layer.__pxTotalOffsetY - pivot[1] * height) / unit,
    width: width / unit,
    height: height / unit,
    texture: tile ? canvas.cut(tile) : undefined,
    color: isColor(color) ? color.toLowerCase() : DEFAULT_WALL,
    properties: propertiesOf(canvas, entity.fieldInstances, layer),
  };
}

/** Points, which are in squares of the layer's grid, become the middles of those squares. */
export function propertiesOf(canvas: Canvas, fields: LdtkFields, layer?: LdtkLayer): Properties {
  const middle = (square: number, offset = 0): number =>
    ((square + 0.5) * (layer?.__gridSize ?? canvas.unit) + offset) / canvas.unit;
  const valueOf = (value: unknown, type: string): unknown => {
    if (Array.isArray(value)) return value.map((item) => valueOf(item, type));
    if (typeof value === 'string' && type.includes('FilePath'))
      return canvas.textures.file(value, canvas.opened.file);
    const { entityIid, cx, cy } = Object(value);
    // What lies in another level has no id in this one.
    if (entityIid) return canvas.entities.has(entityIid) ? new Link(entityIid) : null;
    if (cx !== undefined)
      return { x: middle(cx, layer?.__pxTotalOffsetX), y: middle(cy, layer?.__pxTotalOffsetY) };
    return conforms(rectSchema, value) ? (canvas.cut(value) ?? null) : value;
  };
  return Object.fromEntries(
    fields.map((field) => [field.__identifier, valueOf(field.__value, field.__type)]),
  );
}
