// Puts Tiled's XML (TMX, TSX and TX) into the form of its JSON.
import { parseXml, XmlElement, XmlError, type XmlText } from '@rgrove/parse-xml';
import { refuse } from '../context';

type Fields = Record<string, unknown>;

const NUMBERS =
  /^(?:id|x|y|gid|firstgid|tileid|duration|rotation|opacity|margin|spacing|columns|tilecount|offset[xy]|(?:tile)?(?:width|height))$/;
/** Enough for the most sprites, each with a dozen properties. */
const MOST_TAGS = 2 ** 20;
const FLAGS = ['visible', 'infinite'];
const LAYER_TYPES: Record<string, string | undefined> = {
  layer: 'tilelayer',
  objectgroup: 'objectgroup',
  imagelayer: 'imagelayer',
  group: 'group',
};

export function parseTiledXml(text: string, name: string): Fields {
  if (
    /^\s*(?:<[?!][^<]*)*<(?:!doctype html|html|head|meta|script|title|body|div|h1)\b/i.test(
      text.slice(0, 1000),
    )
  ) {
    refuse(name, 'this is an HTML page, not a level. Check the path.', 'file');
  }
  try {
    // The oldest encoding has an element for each cell. As CSV, millions of them parse far faster.
    const compact = text.trimStart().replace(/<tile gid="(\d+)" ?\/>|<tile ?\/>/g, '0$1,');
    let tags = 0;
    for (let at = 0; (at = compact.indexOf('<', at) + 1) > 0;) tags++;
    if (tags > MOST_TAGS) refuse(name, `it has more than the limit of ${MOST_TAGS} XML tags.`, 'limit');
    const root = parseXml(compact).root!;
    return { ...convert(root), type: root.name };
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.split(' (line')[0].slice(0, 100);
    const hint = /<\/(?:map|tileset|template)>\s*$/.test(text.slice(-100)) ? '' : ' Is the file cut short?';
    return refuse(
      `${name}: line ${error.line}, column ${error.column}`,
      `this is not valid XML: ${cause}.${hint}`,
      'file',
    );
  }
}

function elementsOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement);
}

/** A bad number stays text, for the schema to name. */
function toNumber(text: string): unknown {
  return text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text);
}

function attributesOf({ attributes }: XmlElement): Fields {
  const read = (name: string, text: string): unknown =>
    NUMBERS.test(name) ? toNumber(text) : FLAGS.includes(name) ? text !== '0' && text !== 'false' : text;
  return Object.fromEntries(Object.entries(attributes).map(([name, text]) => [name, read(name, text)]));
}

function convert(element: XmlElement): Fields {
  const fields = attributesOf(element);
  const lists: Record<string, unknown[]> = {};
  const append = (list: string, item: unknown): number => (lists[list] ??= []).push(item);
  for (const child of elementsOf(element)) {
    const { name } = child;
    const isSingle = element.name === 'template' || (element.name === 'tile' && name === 'objectgroup');
    if (isSingle) fields[name] = convert(child);
    else if (Object.hasOwn(LAYER_TYPES, name))
      append('layers', { ...convert(child), type: LAYER_TYPES[name] });
    else if (name === 'tileset' || name === 'tile' || name === 'object') append(`${name}s`, convert(child));
    else if (name === 'properties') fields.properties = propertiesOf(child);
    else if (name === 'animation') fields.animation = elementsOf(child).map(attributesOf);
    else if (name === 'image') Object.assign(fields, imageOf(child));
    else if (name === 'data') Object.assign(fields, dataOf(child));
    else if (name === 'text') fields.text = child.text;
    else if (name === 'ellipse') fields.ellipse = true;
    else if (name === 'tileoffset') fields.tileoffset = attributesOf(child);
    else if (name === 'polygon' || name === 'polyline') {
      const pairs = child.attributes.points?.trim().split(/\s+/) ?? [];
      fields[name] = pairs.map((pair) => pair.split(',').map(toNumber)).map(([x, y]) => ({ x, y }));
    }
  }
  return { ...fields, ...lists };
}

function propertiesOf(list: XmlElement): Fields[] {
  return elementsOf(list).map((property) => {
    const { name, type = 'string', propertytype, value: text = property.text } = property.attributes;
    let value: unknown = text;
    if (type === 'bool') value = text === 'true' || text === '1';
    if (type === 'int' || type === 'float' || type === 'object') value = toNumber(text);
    if (type === 'list') value = propertiesOf(property);
    // Unlike JSON, XML gives the types of a class's members, so they stay a list.
    if (type === 'class') value = elementsOf(property).flatMap(propertiesOf);
    return { name, type, propertytype, value };
  });
}

function imageOf(image: XmlElement): Fields {
  const { source, trans, format = 'png', width, height } = attributesOf(image);
  const embedded = image.text.replace(/\s/g, '');
  return {
    image: source ?? (embedded && `data:image/${format as string};base64,${embedded}`),
    imagewidth: width,
    imageheight: height,
    transparentcolor: trans,
  };
}

function dataOf(data: XmlElement): Fields {
  const { encoding = 'csv', compression } = data.attributes;
  const tilesIn = ({ children }: XmlElement): string =>
    children
      .map((child) =>
        child instanceof XmlElement ? `${child.attributes.gid ?? 0},` : ((child as XmlText).text ?? ''),
      )
      .join('');
  const chunks = elementsOf(data).filter(({ name }) => name === 'chunk');
  if (chunks.length === 0) return { encoding, compression, data: tilesIn(data) };
  return {
    encoding,
    compression,
    chunks: chunks.map((chunk) => ({ ...attributesOf(chunk), data: tilesIn(chunk) })),
  };
}
