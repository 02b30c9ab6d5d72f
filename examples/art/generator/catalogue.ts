import type { Collection } from './artwork.ts';
import { DOORS } from './subjects/doors.ts';
import { FITTINGS } from './subjects/fittings.ts';
import { FLOORS } from './subjects/floors.ts';
import { GREENERY } from './subjects/greenery.ts';
import { GROUND } from './subjects/ground.ts';
import { INTERIORS } from './subjects/interiors.ts';
import { MASONRY } from './subjects/masonry.ts';
import { PROPS } from './subjects/props.ts';
import { SEE_THROUGH } from './subjects/see-through.ts';
import { SKIES } from './subjects/skies.ts';
import { TOWERS } from './subjects/towers.ts';

/** Every texture, by the name of its file. */
export const CATALOGUE: Collection = {
  ...MASONRY,
  ...INTERIORS,
  ...TOWERS,
  ...GROUND,
  ...FLOORS,
  ...SEE_THROUGH,
  ...DOORS,
  ...FITTINGS,
  ...PROPS,
  ...GREENERY,
  ...SKIES,
};
