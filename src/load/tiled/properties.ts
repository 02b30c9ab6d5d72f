// Custom properties, with the defaults that a Tiled project gives their classes.
import { TilecastError } from '../../level/errors';
import { validate } from '../../level/validate';
import type { ImportContext } from '../context';
import { parseJson } from '../json';
import { resolve } from '../locate';
import { nodeProcess } from '../node-process';
import type { TextureTable } from '../plan/textures';
import { Link, type Properties } from '../plan/types';
import { readText } from '../text';
import { colorOf } from './documents';
import {
  projectSchema,
  type TiledLayer,
  type TiledMap,
  type TiledProject,
  type TiledProperties,
} from './schema';

type Property = TiledProperties[0];

interface Project {
  path: string;
  types: Map<string, TiledProject['propertyTypes'][0]>;
}

const EXTENSION = '.tiled-project';
const FOLDERS = ['', '../', '../../'];

export class PropertyTypes {
  private constructor(
    private readonly project: Project | undefined,
    private readonly textures: TextureTable,
    private readonly notes: Set<string>,
  ) {}

  static async open(map: TiledMap, textures: TextureTable, context: ImportContext): Promise<PropertyTypes> {
    const project = nodeProcess || usesClasses(map) ? await findProject(context) : undefined;
    return new PropertyTypes(project, textures, context.notes);
  }

  /** The properties of something of the class `type`. `from` is the file that has them, where its paths start. */
  read(list: TiledProperties, type?: string, from = '', outer: string[] = []): Properties {
    if (type && !this.project) {
      const remedy =
        'keep its .tiled-project file beside the map, or export with "Resolve object types and properties"';
      this.notes.add(`If the map's classes have default properties, ${remedy}.`);
    }
    const members = (type && !outer.includes(type) && this.project?.types.get(type)?.members) || [];
    if (members.length > 0) this.notes.add(`The defaults of classes are from ${this.project!.path}.`);
    const defaults = members.map(({ propertyType, ...member }) => ({
      ...member,
      propertytype: propertyType,
    }));
    const declared = new Map(defaults.map((member) => [member.name, member]));
    const within = type ? [...outer, type] : outer;
    return Object.fromEntries([
      // A default that is 0, false or empty was most likely never set.
      ...defaults
        .filter(({ value }) => value)
        .map((member) => [member.name, this.valueOf(member, from, within)]),
      ...list.map((own) => [
        own.name,
        this.valueOf(own.type ? own : { ...(declared.get(own.name) ?? own), value: own.value }, from, within),
      ]),
    ]);
  }

  private valueOf({ name, type, propertytype, value }: Property, from: string, outer: string[]): unknown {
    if (type === 'class' || (!type && value?.constructor === Object)) {
      const members = Array.isArray(value)
        ? value
        : Object.entries(Object(value)).map(([key, member]) => ({
            name: key,
            type: '',
            propertytype: '',
            value: member,
          }));
      return this.read(members.map(Object), propertytype, from, outer);
    }
    if (Array.isArray(value))
      return value.map((item) =>
        this.valueOf(item?.type ? { name, ...item } : { name, type: '', value: item }, from, outer),
      );
    // JSON does not give the types of a class's members.
    if (type === 'object' || (!type && typeof value === 'number' && /^targets?$/i.test(name)))
      return value ? new Link(`${value as number}`) : null;
    const choices = this.project?.types.get(propertytype);
    if (typeof value === 'number' && choices?.values && !choices.valuesAsFlags)
      return choices.values[value] ?? value;
    if (typeof value !== 'string' || value === '') return value;
    if (type === 'color' || (!type && /^#[\da-f]{8}$/i.test(value))) return colorOf(value) ?? value;
    return type === 'file' || (!type && /\.png$/i.test(value) && outer.length > 0)
      ? this.textures.file(value, from)
      : value;
  }
}

/** A page asks its server for a project only when the map itself names a class. */
function usesClasses({
  class: own,
  layers,
  properties,
}: Pick<TiledLayer, 'class' | 'layers' | 'properties'>): boolean {
  const hasClass = (layer: TiledLayer): boolean =>
    layer.objects.some((object) => object.type || object.class) || usesClasses(layer);
  return own !== '' || properties.some(({ propertytype }) => propertytype) || layers.some(hasClass);
}

/** A map does not name its project. It is one of the map's name or, on a disk, the nearest one. */
async function* projectPaths({ files, options }: ImportContext): AsyncGenerator<string> {
  yield `${files.url.pathname.replace(/^.*\/|\.[^./]*$/g, '')}${EXTENSION}`;
  if (files.url.protocol !== 'file:' || !nodeProcess) return;
  const { listInNode } = await import('../read-node');
  for (const folder of FOLDERS) {
    const names = await listInNode(new URL(`./${folder}`, files.url), files.url, options);
    yield* names.filter((file) => file.endsWith(EXTENSION)).map((file) => folder + encodeURIComponent(file));
  }
}

async function findProject(context: ImportContext): Promise<Project | undefined> {
  const { name, files, bytes } = context;
  if (!bytes || files.url.protocol === 'data:') return undefined;
  for await (const path of projectPaths(context)) {
    try {
      const text = await readText(files, resolve(path, files.url), name);
      const { propertyTypes } = validate(projectSchema, parseJson(text, name), name);
      return { path, types: new Map(propertyTypes.map((type) => [type.name, type])) };
    } catch (error) {
      if (!(error instanceof TilecastError)) throw error;
    }
  }
  return undefined;
}
