// Tells another edit of the same level from a different level. Saves hold these samples, so they must never change.
import { fingerprintOf } from '../../level/fingerprint';
import { resolveLayout } from '../../level/layout';
import { KIND_NAMES, specsOf } from '../../level/schema';
import type { Level, SpriteSpec } from '../../level/types';
import type { SaveFile } from './schema';

type Likeness = SaveFile['level'];

/** A sample is the smallest hashes of a set of features, as in MinHash. Its size does not grow with the level. */
const SAMPLE_SIZE = 32;

/** How alike two edits of one level are at least, from 0 to 1. */
const LEAST_LIKENESS = 0.65;

export function likenessOf(level: Level): Likeness {
  const { width, height, stacks, cells } = resolveLayout(level);
  const isBlock = stacks.map(({ solids }) => +(solids[0].kind === 'block'));
  const blockAt = (x: number, y: number): number =>
    x >= 0 && y >= 0 && x < width && y < height ? isBlock[cells[y * width + x]] : 1;
  const walls: number[] = [];
  const things: number[] = [];
  // Each corner where blocks meet open cells is a feature, whatever their textures and their keys in the legend.
  for (let y = 0; y <= height; y++) {
    for (let x = 0, corner = 15; x <= width; x++) {
      corner = ((corner << 2) | (blockAt(x, y - 1) << 1) | blockAt(x, y)) & 15;
      if (corner % 15) offer(walls, (y * 4096 + x) * 16 + corner);
    }
  }
  for (const kind of KIND_NAMES) {
    for (const { id, pickup, x, y } of specsOf(level, kind) as SpriteSpec[]) {
      const feature = fingerprintOf([kind, id ?? pickup ?? [x, y]]);
      offer(kind === 'wall' ? walls : things, parseInt(feature, 16));
    }
  }
  return { id: level.id, name: level.name, walls, things };
}

export function isSameLevel(one: Likeness, other: Likeness): boolean {
  if (one.id !== undefined && other.id !== undefined) return one.id === other.id;
  const walls = overlap(one.walls, other.walls);
  const hasThings = one.things.length > 0 && other.things.length > 0;
  const hasNames = one.name !== undefined && other.name !== undefined;
  const score =
    2 * walls +
    (hasThings ? overlap(one.things, other.things) : 0) +
    +(hasNames && one.name === other.name) / 2;
  return walls === 1 || score / (2 + +hasThings + +hasNames / 2) >= LEAST_LIKENESS;
}

function offer(sample: number[], feature: number): void {
  let hash = Math.imul(feature ^ (feature >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35) >>> 4;
  if ((sample.length === SAMPLE_SIZE && hash >= sample[SAMPLE_SIZE - 1]) || sample.includes(hash)) return;
  sample.push(hash);
  sample.sort((one, other) => one - other).splice(SAMPLE_SIZE);
}

/** Estimates the features that two sets share, as a part of their mean size. */
function overlap(one: number[], other: number[]): number {
  const either = [...new Set([...one, ...other])]
    .sort((first, second) => first - second)
    .slice(0, SAMPLE_SIZE);
  const shared = either.filter((hash) => one.includes(hash) && other.includes(hash)).length;
  return either.length > 0 ? (2 * shared) / (either.length + shared) : 1;
}
