import { propertyOf } from './properties';
import { Link, type Marker } from './types';

/** Gives markers their ids, and puts those ids in the place of links. */
export function withIds(markers: Marker[]): Marker[] {
  const indices = new Map(markers.map(({ key }, index) => [key, index]));
  const uses = new Map<string, number>();
  for (const { name } of markers) uses.set(name, (uses.get(name) ?? 0) + 1);
  const ids = markers.map(({ name, properties }) => {
    const own = propertyOf(properties, 'id');
    return (typeof own === 'string' && own) || (typeof own === 'number' ? `${own}` : name);
  });
  const resolve = (_: string, value: unknown): unknown => {
    if (!(value instanceof Link)) return value;
    const index = indices.get(value.key);
    if (index === undefined) return value.key;
    // A link means one marker, so that one needs an id that no other has.
    const { name, type } = markers[index];
    if (ids[index] === name && (name === '' || uses.get(name)! > 1))
      ids[index] = `${name || type || 'object'}-${index + 1}`;
    return ids[index];
  };
  const properties = markers.map((marker) => JSON.parse(JSON.stringify(marker.properties, resolve)));
  return markers.map((marker, index) => ({
    ...marker,
    id: ids[index] || undefined,
    properties: properties[index],
  }));
}
