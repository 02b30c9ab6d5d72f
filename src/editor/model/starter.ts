import type { Level } from 'tilecast';
import { type Textures, usedTextures, withTextures } from './textures';

const WIDTH = 22;
const HEIGHT = 14;

/** A paved square among towers, at dusk so that lights show. */
export function starterLevel(name: string, art: Textures): Level {
  const rim = '#'.repeat(WIDTH);
  const level: Level = {
    version: 1,
    name,
    sky: 'night-sky',
    ambient: '#5c628c',
    player: { x: 2.5, y: HEIGHT / 2 + 0.5, angle: 0 },
    textures: {},
    legend: { '#': { wall: 'brick-plinth', upper: 'tower-a' }, '.': { floor: 'pavement' } },
    map: [rim, ...Array<string>(HEIGHT - 2).fill(`#${'.'.repeat(WIDTH - 2)}#`), rim],
  };
  return withTextures(level, usedTextures(level), art);
}
