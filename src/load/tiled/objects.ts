import type { Point } from '../../level/types';
import { quote } from '../context';
import { sourceOf } from '../plan/textures';
import type { LayerInfo, Marker } from '../plan/types';
import { propertiesOf, readDocument } from './documents';
import { templateSchema, type TiledObject } from './schema';
import { type Shared, Tilesets } from './tilesets';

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

  /** `offset` is in pixels. Undefined for a text label. */
  async read(own: TiledObject, layer: LayerInfo, offset: Point): Promise<Marker | undefined> {
    const { map, textures, context } = this.shared;
    const template = own.template ? await this.template(sourceOf(own.template)) : undefined;
    const object = { ...template?.object, ...own };
    if (object.text !== undefined) return undefined;
    const place = (): string =>
      `${context.name}: layer ${quote(layer.names[0])}: object ${own.id ?? quote(own.name)}`;
    const stamp = (template && own.gid === undefined ? template.tilesets : this.tilesets).stamp(
      object.gid ?? 0,
      place,
    );

    const width = object.width || (stamp?.width ?? 0) * map.tilewidth;
    const height = object.height || (stamp?.height ?? 0) * map.tileheight;
    const [left, top] = stamp ? cornerOf(stamp.alignment, width, height) : [0, 0];
    const line = object.polygon ?? object.polyline;
    const box = [left, left + width].flatMap((x) => [top, top + height].map((y) => ({ x, y })));
    const { x = 0, y = 0, rotation = 0 } = object;
    const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
    const points = line?.length ? line : box;
    const [west, east] = range(
      points.map((point) => (offset.x + x + point.x * cos - point.y * sin) / map.tilewidth),
    );
    const [north, south] = range(
      points.map((point) => (offset.y + y + point.x * sin + point.y * cos) / map.tileheight),
    );
    return {
      key: `${own.id}`,
      name: object.name ?? '',
      type: own.type || own.class || template?.object.type || template?.object.class || stamp?.type || '',
      layer,
      x: west,
      y: north,
      width: east - west,
      height: south - north,
      angle: rotation || undefined,
      texture: stamp?.texture,
      size: { width: width / map.tilewidth, height: height / map.tileheight },
      hidden: object.visible === false,
      isFreeform: line !== undefined,
      properties: {
        ...stamp?.properties,
        ...(template && propertiesOf(template.object.properties, textures, template.file)),
        ...propertiesOf(own.properties, textures),
      },
    };
  }

  private async template(file: string): Promise<Template> {
    if (!this.templates.has(file)) {
      const { object, tileset } = await readDocument(file, 'template', templateSchema, this.shared.context);
      this.templates.set(file, {
        file,
        object,
        tilesets: await Tilesets.open(tileset ? [tileset] : [], file, this.shared),
      });
    }
    return this.templates.get(file)!;
  }
}

/** Where a tile object's top left corner is from its position, which by default is its bottom left. */
function cornerOf(alignment: string, width: number, height: number): number[] {
  if (alignment === '' || alignment === 'unspecified') return [0, -height];
  const across = alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5;
  const down = alignment.startsWith('top') ? 0 : alignment.startsWith('bottom') ? 1 : 0.5;
  return [-across * width, -down * height];
}

function range(values: number[]): number[] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}
