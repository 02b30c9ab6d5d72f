import type { Engine } from '../../engine';
import type { Image } from '../../level/types';

/** Enough texels to tell a texture's colour, however large it is. */
const SAMPLES = 1021;

/** A darker colour would be lost against the map's ground. */
const DARKEST = 150;

function meanColor({ data }: Image): string {
  const stride = 4 * Math.ceil(data.length / 4 / SAMPLES);
  const sums = [0, 0, 0];
  let weight = 0;
  for (let at = 0; at < data.length; at += stride) {
    for (let channel = 0; channel < 3; channel++) sums[channel] += data[at + channel] * data[at + 3];
    weight += data[at + 3];
  }
  const mean = sums.map((sum) => sum / (weight || 1));
  const lift = Math.max(DARKEST - Math.max(...mean), 0);
  return `rgb(${mean.map((channel) => Math.round(channel + lift)).join()})`;
}

export interface Swatches {
  /** One CSS colour that stands for a texture. */
  of(texture: string): string;
}

export function createSwatches(engine: Engine): Swatches {
  const colors = new Map<string, string>();
  let { level } = engine;
  return {
    of(texture) {
      if (level !== engine.level) colors.clear();
      level = engine.level;
      if (!colors.has(texture)) {
        const image = engine.textures.get(texture);
        colors.set(texture, image ? meanColor(image) : 'grey');
      }
      return colors.get(texture)!;
    },
  };
}
