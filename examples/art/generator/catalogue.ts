import type { Collection } from './artwork.ts';
import { CAR } from './subjects/car.ts';
import { CAT } from './subjects/cat.ts';
import { CLUB } from './subjects/club.ts';
import { DOORS } from './subjects/doors.ts';
import { EFFECTS, MARKS } from './subjects/effects.ts';
import { FACADES, GROUND_FLOORS } from './subjects/facades.ts';
import { FIEND } from './subjects/fiend.ts';
import { FITTINGS } from './subjects/fittings.ts';
import { FLOORS } from './subjects/floors.ts';
import { FRONTAGES } from './subjects/frontages.ts';
import { FURNITURE } from './subjects/furniture.ts';
import { GLOWS } from './subjects/glows.ts';
import { GREENERY } from './subjects/greenery.ts';
import { GROUND } from './subjects/ground.ts';
import { GUARD } from './subjects/guard.ts';
import { IN_HAND } from './subjects/in-hand.ts';
import { INTERIORS } from './subjects/interiors.ts';
import { MASONRY } from './subjects/masonry.ts';
import { NEON } from './subjects/neon.ts';
import { PICKUPS } from './subjects/pickups.ts';
import { PICTURES } from './subjects/pictures.ts';
import { POSTERS } from './subjects/posters.ts';
import { SEE_THROUGH } from './subjects/see-through.ts';
import { SKIES } from './subjects/skies.ts';
import { STREET_FURNITURE } from './subjects/street-furniture.ts';
import { TOWERS } from './subjects/towers.ts';
import { TOWNSPEOPLE } from './subjects/townspeople.ts';
import { UPSTAIRS } from './subjects/upstairs.ts';

/** Every texture, by the name of its file. */
export const CATALOGUE: Collection = {
  ...MASONRY,
  ...FRONTAGES,
  ...INTERIORS,
  ...GROUND_FLOORS,
  ...TOWERS,
  ...FACADES,
  ...GROUND,
  ...FLOORS,
  ...UPSTAIRS,
  ...SEE_THROUGH,
  ...DOORS,
  ...FITTINGS,
  ...NEON,
  ...POSTERS,
  ...PICTURES,
  ...MARKS,
  ...GUARD,
  ...CAT,
  ...CAR,
  ...STREET_FURNITURE,
  ...FURNITURE,
  ...GREENERY,
  ...PICKUPS,
  ...CLUB,
  ...GLOWS,
  ...EFFECTS,
  ...TOWNSPEOPLE,
  ...FIEND,
  ...IN_HAND,
  ...SKIES,
};
