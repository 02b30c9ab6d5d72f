// The ground and the storeys above it, each a map of the same size.
import { type Level, type MapRow, type StoreyRow, mapSize, type Place } from 'tilecast';
import { withFields } from './records';

export const storeyOf = ({ storey }: Pick<Place, 'storey'>): number => storey ?? 0;

export const onStorey = <Spec extends Place>(spec: Spec, storey: number): Spec =>
  withFields(spec, { storey: storey || undefined } as Partial<Spec>);

/** The ground included. */
export const storeyCount = ({ storeys }: Level): number => 1 + (storeys?.length ?? 0);

export const mapsOf = ({ map, storeys = [] }: Level): StoreyRow[][] => [
  map,
  ...storeys.map((one) => one.map),
];

/** A storey that does not exist has no rows. */
export const mapOf = (level: Level, storey: number): StoreyRow[] =>
  storey === 0 ? level.map : (level.storeys?.[storey - 1]?.map ?? []);

export function withMap(level: Level, storey: number, map: StoreyRow[]): Level {
  if (storey === 0) return { ...level, map: map as MapRow[] };
  return { ...level, storeys: level.storeys!.with(storey - 1, { ...level.storeys![storey - 1], map }) };
}

/** The key that stands for nothing in a row of a storey. */
export const nothingIn = (row: StoreyRow): ' ' | null => (typeof row === 'string' ? ' ' : null);

/** Adds empty storeys, as far as this one. */
export function withStorey(level: Level, storey: number): Level {
  const lacking = storey + 1 - storeyCount(level);
  if (lacking <= 0) return level;
  const { width, height } = mapSize(level.map);
  const isText = level.map.some((row) => typeof row === 'string');
  const map = Array<StoreyRow>(height).fill(isText ? ' '.repeat(width) : Array<null>(width).fill(null));
  return {
    ...level,
    storeys: [...(level.storeys ?? []), ...Array.from({ length: lacking }, () => ({ map }))],
  };
}
