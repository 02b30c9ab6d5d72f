// What the lab runs. It is kept in the page's address, so that a link or a reload gives the same run.
import { SCENE_NAMES, type SceneName } from '../../bench/scenes';
import { SIZES } from '../../bench/workloads/frames';

export interface Choice {
  scene: SceneName;
  size: keyof typeof SIZES;
  seed: number;
}

const SIZE_NAMES = Object.keys(SIZES) as Choice['size'][];

export function seedFrom(text: string | null): number {
  const seed = Number(text);
  return Number.isSafeInteger(seed) && seed > 0 ? seed : 1;
}

/** Whatever the query lacks, or gets wrong, takes its default. */
export function choiceIn(query: string): Choice {
  const given = new URLSearchParams(query);
  return {
    scene: SCENE_NAMES.find((name) => name === given.get('scene')) ?? 'rooms',
    size: SIZE_NAMES.find((name) => name === given.get('size')) ?? '360p',
    seed: seedFrom(given.get('seed')),
  };
}

export function addressOf({ scene, size, seed }: Choice): string {
  return `?${new URLSearchParams({ scene, size, seed: String(seed) })}`;
}
