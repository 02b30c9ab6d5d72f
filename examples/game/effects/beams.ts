// The light of a guard's torch in the wet air: a row of glowing sprites that widens along the beam.
import type { Engine, Sprite } from 'tilecast';
import { pointAhead } from '../rules/bearings';
import type { Guard } from '../rules/guard';

const LENGTH = 3;
/** The lens is this far ahead of him, and this high. */
const LENS = { ahead: 0.22, z: 0.42, size: 0.22 };
/** For each unit along the beam. */
const SPREAD = 0.62;
const DIP = 0.1;

/** Call it in each frame. A guard's puffs are the level's sprites that have his id followed by `-beam`. */
export function aimBeam(engine: Engine, { sprite, mind, torch }: Guard): void {
  if (sprite.spec.hidden) return;
  const puffs = engine.find(`${sprite.id}-beam`) as Sprite[];
  const ray = { z: sprite.ground + LENS.z, range: LENGTH + LENS.ahead, filter: 'sight' } as const;
  const room = engine.castRay(sprite.x, sprite.y, mind.gaze, ray)?.distance ?? Infinity;
  puffs.forEach((puff, index) => {
    // They crowd towards the lens, where they are small.
    const along = LENGTH * (index / puffs.length) ** 1.7;
    const size = LENS.size + SPREAD * along;
    // One that nears a wall fades, so that none pops out of sight.
    const clearance = Math.min(Math.max((room - LENS.ahead - along) * 2, 0), 1);
    puff.set({
      ...pointAhead(sprite, mind.gaze, Math.min(LENS.ahead + along, room - 0.05)),
      storey: sprite.storey,
      z: LENS.z - DIP * along - size / 2,
      height: size,
      tint: torch.spec.color,
      opacity: clearance / (1 + 1.3 * along),
    });
  });
}
