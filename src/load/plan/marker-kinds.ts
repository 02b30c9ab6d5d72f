import type { ImportContext } from '../context';
import { isRegion } from './marker-shapes';
import { kindOfName, type MarkerKind } from './names';
import { flagOf, propertyOf } from './properties';
import { hasDoor, statedRole } from './roles';
import type { Marker } from './types';

const AREA_FIELDS = ['light', 'brightness', 'floor', 'floorheight', 'ceiling', 'ceilingheight', 'upper'];

/** What a marker becomes: by what the map states, else by its words, its layer's, and last its shape. */
export function kindOf(marker: Marker, context: ImportContext): MarkerKind {
  const { layer, properties, type, name, texture } = marker;
  const role = propertyOf(properties, 'role');
  const own =
    role === 'ignore' || role === 'sprite' ? role : typeof role === 'string' ? kindOfName(role) : undefined;
  const named = own ?? statedRole(layer, context) ?? kindOfName(type) ?? kindOfName(name);
  if (named) return named;
  if (hasDoor(properties)) return 'door';
  const byLayer = layer.names.map(kindOfName).find(Boolean);
  // In a layer of spawns, what has a class or an image of its own is a monster.
  const isMonster = byLayer === 'player' && (type || texture) && !/player/i.test(layer.names[0]);
  if (byLayer && !isMonster) return byLayer;
  if (texture || !isRegion(marker)) return 'sprite';
  if (flagOf(properties, 'solid', 'wall', 'collides')) return 'collision';
  return propertyOf(properties, ...AREA_FIELDS) === undefined ? 'trigger' : 'floor';
}

/** Of several markers that could be the start, the one whose own words say so most plainly. */
export function choosePlayer(candidates: Marker[]): Marker | undefined {
  const saying = (words: RegExp): Marker | undefined =>
    candidates.find(({ type, name }) => words.test(type + name));
  return saying(/player|hero/i) ?? saying(/start|spawn/i) ?? candidates[0];
}
