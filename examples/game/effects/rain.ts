// Rain. Each drop is a sprite, so lamps light it, roofs stop it and it splashes where it lands.
import type { Camera, Engine } from 'tilecast';
import { pointAhead } from '../rules/bearings';

const DROPS_A_SECOND = 560;
/** A slow frame gets no more drops than this, so that rain never makes the next one slower. */
const MOST_DROPS = 20;
/** Drops fall only where they can be seen: this far ahead, and this many degrees to either side. */
const FIELD = { near: 0.8, far: 5.5, aside: 52 };
const CLOUD_HEIGHT = 1.8;
const DROP = {
  texture: 'raindrop',
  width: 0.005,
  height: 0.2,
  blend: 'add',
  velocity: { z: -6 },
  lifetime: 1,
} as const;
const SPLASH = { texture: 'splash', width: 0.09, height: 0.06, opacity: 0.7, lifetime: 0.35 };

/** The steps of a sequence that covers a cube evenly, with no clumps and no chance. */
const STRIDES = [0.81917, 0.67104, 0.5497];

type Eye = Pick<Camera, 'x' | 'y' | 'angle'>;

/** Returns a function to call in each frame, which lets that frame's drops fall in front of `eye`. */
export function createRain(engine: Engine): (eye: Eye, seconds: number) => void {
  const { sprites, cells } = engine;
  let fallen = 0;
  let due = 0;

  function drop(eye: Eye): void {
    const [along, across, above] = STRIDES.map((stride) => (fallen * stride) % 1);
    const angle = eye.angle + (2 * across - 1) * FIELD.aside;
    const { x, y } = pointAhead(eye, angle, FIELD.near + along * (FIELD.far - FIELD.near));
    const tile = cells.tile(x, y);
    if (!tile || tile.ceiling || tile.wall || cells.tile(x, y, 1)?.ceiling) return;
    sprites.add({ ...DROP, x, y, z: CLOUD_HEIGHT + above });
  }

  engine.on('collide', ({ thing, hit }) => {
    if (hit.surface === 'floor') thing.set(SPLASH);
    else thing.remove();
  });

  return (eye, seconds) => {
    for (due += Math.min(seconds * DROPS_A_SECOND, MOST_DROPS); fallen < due; fallen++) drop(eye);
  };
}
