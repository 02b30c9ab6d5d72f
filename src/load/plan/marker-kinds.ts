import { usableFields } from '../../level/fields/usable';
import { tileSchema } from '../../level/schema';
import { type ImportContext, quote } from '../context';
import { without } from '../lenient';
import { isRegion } from './marker-shapes';
import { kindOfName, type MarkerKind, roleOfName } from './names';
import { flagOf, propertyOf, type PropertyReader } from './properties';
import { hasDoor, statedRole } from './roles';
import type { LayerInfo, Marker, Plan } from './types';

/** The fields of a cell that an area can set, as against those that make it something else. */
const areaSchema = without(tileSchema.entries, [
  'wall',
  'faces',
  'height',
  'door',
  'push',
  ...Object.keys(usableFields),
]);

const meaningOf = ({ names }: LayerInfo): MarkerKind | undefined =>
  names.map((name) => roleOfName(name) ?? kindOfName(name)).find(Boolean);

/** As with tiles, a hidden layer counts when its name gives it a meaning that no visible layer has. */
export function withoutDrafts({ layers, markers }: Plan, context: ImportContext): Marker[] {
  const all = [...new Set([...layers, ...markers.map(({ layer }) => layer)])];
  const shown = new Set(all.filter(({ hidden }) => !hidden).map(meaningOf));
  const isDraft = (layer: LayerInfo): boolean =>
    !!layer.hidden &&
    !statedRole(layer, context) &&
    (!meaningOf(layer) || (meaningOf(layer) !== 'collision' && shown.has(meaningOf(layer))));
  const drafts = new Set(all.filter(isDraft));
  return markers.filter(({ layer, type, name }) => {
    if (!drafts.has(layer) || (kindOfName(type) ?? kindOfName(name)) === 'player') return true;
    context.notes.add(`The objects of the hidden layer ${quote(layer.names[0])} are left out.`);
    return false;
  });
}

/** What a marker becomes: by what the map states, else by its words, its layer's, and last its shape. */
export function kindOf(marker: Marker, reader: PropertyReader, context: ImportContext): MarkerKind {
  const { layer, properties, type, name, texture } = marker;
  const role = propertyOf(properties, 'role');
  const own =
    role === 'ignore' || role === 'sprite' ? role : typeof role === 'string' ? kindOfName(role) : undefined;
  const named = own ?? statedRole(layer, context) ?? kindOfName(type) ?? kindOfName(name);
  const byLayer = layer.names.map(kindOfName).find(Boolean);
  if (marker.isLabel) return own ?? ((named ?? byLayer) === 'player' ? 'player' : 'ignore');
  if (marker.exit && (!named || ['door', 'teleport', 'trigger'].includes(named))) return 'trigger';
  if (named) return marker.hidden && (named === 'wall' || named === 'door') ? 'ignore' : named;
  if (hasDoor(properties)) return 'door';
  // In a layer of spawns, what has a class or an image of its own is a monster.
  const isMonster = byLayer === 'player' && (type || texture) && !/player/i.test(layer.names[0]);
  if (byLayer && !isMonster) return byLayer;
  if (texture || !isRegion(marker)) return 'sprite';
  if (flagOf(properties, 'solid', 'wall', 'collides')) return 'collision';
  return Object.keys(properties).some((key) => reader.names(areaSchema, key)) ? 'floor' : 'trigger';
}

/** Of several markers that could be the start, the one whose own words say so most plainly. */
export function choosePlayer(candidates: Marker[]): Marker | undefined {
  const saying = (words: RegExp): Marker | undefined =>
    candidates.find(({ type, name }) => words.test(type + name));
  return saying(/player|hero/i) ?? saying(/start|spawn/i) ?? candidates[0];
}
