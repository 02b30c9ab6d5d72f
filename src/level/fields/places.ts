import { cellIndex, coordinate, optional, required, storeyIndex, withRole } from '../declare';

export const pointFields = {
  /** Units east of the map's west edge. */
  x: withRole('place', coordinate),
  /** Units south of the map's north edge. */
  y: required(coordinate),
};

export const placeFields = {
  ...pointFields,
  /** The storey that it is on. The ground is storey 0. */
  storey: optional(storeyIndex, 0),
};

export const cellFields = {
  ...placeFields,
  /** The cell's column, counted from 0 at the west edge. */
  x: withRole('place', cellIndex),
  /** The cell's row, counted from 0 at the north edge. */
  y: required(cellIndex),
};
