// Rain. Each drop is a sprite, so lamps light it, roofs stop it and it splashes where it lands.
import type { Camera, Engine } from 'tilecast';
import { pointAhead } from '../rules/bearings';

const DROPS_A_STEP = 12;
/** Drops fall only where they can be seen: this far ahead, and this many degrees to either side. */
const FIELD = { near: 0.8, far: 6, aside: 55 };
const CLOUD_HEIGHT = 1.8;
const DROP = {
  texture: 'raindrop',
  width: 0.005,
  height: 0.2,
  blend: 'add',
  velocity: { z: -6 },
  lifetime: 1,
} as const;
const SPLASH = { texture: 'splash', width: 0.09, height: 0.06, lifetime: 0.35 };

/** The steps of a sequence that covers a cube evenly, with no clumps and no chance. */
const STRIDES = [0.81917, 0.67104, 0.5497];

/** `eye` gives the camera that the rain should fall in front of. */
export function makeRain(engine: Engine, eye: () => Pick<Camera, 'x' | 'y' | 'angle'>): void {
  const { sprites, cells } = engine;
  let count = 0;

  function drop(): void {
    count++;
    const [along, across, above] = STRIDES.map((stride) => (count * stride) % 1);
    const camera = eye();
    const angle = camera.angle + (2 * across - 1) * FIELD.aside;
    const place = pointAhead(camera, angle, FIELD.near + along * (FIELD.far - FIELD.near));
    const tile = cells.tile(place.x, place.y);
    if (!tile || tile.ceiling || tile.wall || cells.tile(place.x, place.y, 1)?.ceiling) return;
    sprites.add({ ...DROP, ...place, z: CLOUD_HEIGHT + above });
  }

  engine.on('step', () => {
    for (let made = 0; made < DROPS_A_STEP; made++) drop();
  });
  engine.on('collide', ({ thing, hit }) => {
    if (hit.surface === 'floor') thing.set(SPLASH);
    else thing.remove();
  });
}
