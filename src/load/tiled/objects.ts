import type { Point } from '../../level/types';
import { quote } from '../context';
import { sourceOf } from '../plan/textures';
import type { LayerInfo, Marker } from '../plan/types';
import { readDocument } from './documents';
import { templateSchema, type TiledObject } from './schema';
import { type Shared, type TiledStamp, Tilesets } from './tilesets';

const SQUARE = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
const CIRCLE = Array.from({ length: 64 }, (_, step) =>
  [Math.cos, Math.sin].map((wave) => 0.5 + wave((step * Math.PI) / 32) / 2),
);

interface Template {
  file: string;
  object: TiledObject;
  tilesets: Tilesets;
}

/** Turns Tiled's objects into markers. */
export class ObjectReader {
  private readonly templates = new Map<string, Template>();

  constructor(
    private readonly tilesets: Tilesets,
    private readonly shared: Shared,
  ) {}

  /** `offset` is in pixels. */
  async read(own: TiledObject, layer: LayerInfo, offset: Point): Promise<Marker> {
    const { map, types, context } = this.shared;
    const template = own.template ? await this.template(sourceOf(own.template)) : undefined;
    const object = { ...template?.object, ...own };
    const place = (): string =>
      `${context.name}: layer ${quote(layer.names[0])}: object ${own.id ?? quote(own.name)}`;
    const stamp = (template && own.gid === undefined ? template.tilesets : this.tilesets).stamp(
      object.gid ?? 0,
      place,
    );

    const width = object.width || (stamp?.width ?? 0) * map.tilewidth;
    const height = object.height || (stamp?.height ?? 0) * map.tileheight;
    const [left, top] = stamp ? cornerOf(stamp, width, height) : [0, 0];
    const drawn = object.polygon ?? object.polyline;
    const corners = drawn?.length
      ? drawn
      : (object.ellipse ? CIRCLE : SQUARE).map(([u, v]) => ({ x: left + u * width, y: top + v * height }));
    const { x = 0, y = 0, rotation = 0 } = object;
    const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
    const outline = corners.map((corner) => ({
      x: (offset.x + x + corner.x * cos - corner.y * sin) / map.tilewidth,
      y: (offset.y + y + corner.x * sin + corner.y * cos) / map.tileheight,
    }));
    const [west, east] = range(outline.map((point) => point.x));
    const [north, south] = range(outline.map((point) => point.y));
    const fillsBounds =
      !drawn && ((!object.ellipse && rotation % 90 === 0) || Math.max(east - west, south - north) < 2);
    const type = own.type || own.class || template?.object.type || template?.object.class;
    return {
      key: `${own.id}`,
      name: object.name ?? '',
      type: type || stamp?.type || '',
      layer,
      x: west,
      y: north,
      width: east - west,
      height: south - north,
      angle: rotation || undefined,
      texture: stamp?.texture,
      size: { width: width / map.tilewidth, height: height / map.tileheight },
      hidden: object.visible === false || object.opacity === 0,
      outline: fillsBounds ? undefined : outline,
      isLine: object.polyline !== undefined,
      isLabel: object.text !== undefined,
      properties: {
        ...types.read([], type),
        ...stamp?.properties,
        ...(template && types.read(template.object.properties, undefined, template.file)),
        ...types.read(own.properties),
      },
    };
  }

  private async template(file: string): Promise<Template> {
    if (!this.templates.has(file)) {
      const { object, tileset } = await readDocument(file, 'template', templateSchema, this.shared.context);
      const tilesets = await Tilesets.open(tileset ? [tileset] : [], file, this.shared);
      await tilesets.measure([[object.gid ?? 0]]);
      this.templates.set(file, { file, object, tilesets });
    }
    return this.templates.get(file)!;
  }
}

/** Where a tile object's top left corner is from its position, which by default is its bottom left. */
function cornerOf(stamp: TiledStamp, width: number, height: number): number[] {
  const alignment = /^(?:unspecified)?$/.test(stamp.alignment) ? 'bottomleft' : stamp.alignment;
  const across = alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5;
  const down = alignment.startsWith('top') ? 0 : alignment.startsWith('bottom') ? 1 : 0.5;
  // The tileset's offset grows with the object.
  return [(stamp.offset.x / stamp.width! - across) * width, (stamp.offset.y / stamp.height! - down) * height];
}

function range(values: number[]): number[] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}
