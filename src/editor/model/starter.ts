// What a new level starts as.
import type { Level } from 'tilecast';
import { type Textures, usedTextures, withTextures } from './textures';

const WIDTH = 22;
const HEIGHT = 14;
const RIM = '#'.repeat(WIDTH);

/** Both are dim, so that lights show. */
export const STARTERS = {
  /** A paved square among towers, at dusk. */
  Street: {
    sky: 'night-sky',
    ambient: '#5c628c',
    lighting: 'smooth',
    player: { x: 2.5, y: HEIGHT / 2 + 0.5, angle: 0 },
    textures: {},
    legend: { '#': { wall: 'brick-plinth', upper: 'tower-a' }, '.': { floor: 'pavement' } },
    map: [RIM, ...Array<string>(HEIGHT - 2).fill(`#${'.'.repeat(WIDTH - 2)}#`), RIM],
  },
  /** Two lit rooms and a passage, cut out of solid stone. */
  Indoors: {
    ambient: '#6b6460',
    lighting: 'smooth',
    player: { x: 2.5, y: 6.5, angle: 0 },
    textures: {},
    legend: {
      '#': { wall: 'stone' },
      '.': { floor: 'planks', ceiling: 'ceiling' },
      D: { floor: 'planks', ceiling: 'stone', door: { texture: 'door-wood' } },
    },
    map: [
      RIM,
      RIM,
      '############........##',
      '############........##',
      '#......#####........##',
      '#......#####........##',
      '#......D............##',
      '#......#####........##',
      '#......#####........##',
      '############........##',
      '############........##',
      RIM,
      RIM,
      RIM,
    ],
    lights: [
      { x: 4.5, y: 6.5, z: 0.8, color: '#ffc987', radius: 6 },
      { x: 16, y: 6.5, z: 0.8, color: '#ffc987', radius: 7 },
    ],
  },
} satisfies Record<string, Omit<Level, 'version'>>;

export type Starter = keyof typeof STARTERS;

export function starterLevel(name: string, art: Textures, starter: Starter = 'Street'): Level {
  const level: Level = { version: 1, name, ...STARTERS[starter] };
  return withTextures(level, usedTextures(level), art);
}
