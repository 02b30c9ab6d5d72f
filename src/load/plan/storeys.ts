// Which storey a layer or an object is on.
import { optional, partOf } from '../../level/declare';
import { storeyFields } from '../../level/fields/level';
import { LIMITS } from '../../level/limits';
import { quote } from '../context';
import { without } from '../lenient';
import { storeyOfName } from './names';
import { propertyOf, type PropertyReader } from './properties';
import type { LayerInfo, Properties } from './types';

/** On a layer, these are `storey.z` and `storey.thickness`, since a plain `z` is its sprites'. */
const settingsSchema = partOf({ storey: optional(without(storeyFields, ['map'])) });

/** From the property `storey`, or else from a name. A number that no level could have counts for nothing. */
export function storeyOf(properties: Properties | undefined, names: string[]): number {
  const stated = [Number(propertyOf(properties, 'storey') ?? NaN), ...names.map(storeyOfName)];
  return stated.find((number) => Number.isInteger(number) && number! >= 0 && number! < LIMITS.storeys) ?? 0;
}

/** The field `storey` of a marker's part, unless it is on the ground. */
export function onStorey(properties: Properties): { storey?: number } {
  const storey = storeyOf(properties, []);
  return storey > 0 ? { storey } : {};
}

export function storeySettings(layers: LayerInfo[], reader: PropertyReader): object | undefined {
  const settings: { storey?: object } = {};
  for (const { names, properties = {} } of layers) {
    const own = Object.entries(properties).filter(([name]) => !/^storey$/i.test(name));
    reader.assign(settings, settingsSchema, Object.fromEntries(own), { owner: `Layer ${quote(names[0])}` });
  }
  return settings.storey;
}
