// What each texture of a level looks like, worked out one texel at a time.
import type { LoadedLevel, TextureSpec } from 'tilecast';

export type Rgba = [number, number, number, number];

export interface Picture {
  width: number;
  height: number;
  texel: (column: number, row: number) => Rgba;
}

export interface Look extends Picture {
  scaleX: number;
  scaleY: number;
  hasScale: boolean;
  glow: boolean;
  fog: boolean;
  reflect: number;
  isFiltered: boolean;
}

const modulo = (value: number, period: number) => ((value % period) + period) % period;

export function parseColor(color: string): Rgba {
  const digits = color.slice(1).match(color.length <= 5 ? /./g : /../g)!;
  const [red, green, blue, alpha = 255] = digits.map((digit) => parseInt(digit.padEnd(2, digit), 16));
  return [red, green, blue, alpha];
}

/** `turn` is how far a sprite has turned to its own right from facing the viewer, in degrees. */
export function lookOf(level: LoadedLevel, name: string, time = 0, turn = 0): Look {
  const texture = level.textures?.[name] ?? name;
  const spec = typeof texture === 'string' ? { src: texture } : texture;
  const { scale = 1, glow = false, fog = true, reflect = 0 } = spec;
  const [scaleX, scaleY] = typeof scale === 'number' ? [scale, scale] : scale;
  const [hasScale, isFiltered] = ['scale' in spec, spec.filter === 'smooth'];
  return { ...pictureOf(level, spec, time, turn), scaleX, scaleY, hasScale, glow, fog, reflect, isFiltered };
}

function pictureOf(level: LoadedLevel, spec: TextureSpec, time: number, turn: number): Picture {
  const { frames = 1, facings = 1, layers, fps = 8, loop = true } = spec;
  const [frameCount, facingCount] = [frames, facings].map((list) =>
    typeof list === 'number' ? list : list.length,
  );
  const tick = Math.floor(time * fps);
  const frame = loop ? tick % frameCount : Math.min(tick, frameCount - 1);
  const views = spec.mirror ? Math.max(2 * facingCount - 2, 1) : facingCount;
  const view = modulo(Math.round((turn / 360) * views), views);
  const facing = view < facingCount ? view : views - view;

  let picture: Picture;
  if (layers) picture = stacked(layers.map((layer) => lookOf(level, layer)));
  else if (typeof facings !== 'number') picture = lookOf(level, facings[facing], time);
  else if (typeof frames !== 'number') picture = lookOf(level, frames[frame], 0, turn);
  else picture = cut(level, spec, [frame, frames], [facing, facings]);

  if (spec.transpose) picture = transposed(picture);
  return flipped(picture, Boolean(spec.flipX) !== view >= facingCount, Boolean(spec.flipY));
}

function cut(level: LoadedLevel, spec: TextureSpec, [frame, frames]: number[], [facing, facings]: number[]) {
  const src = spec.src!;
  const image = level.images?.[src] ?? { width: 1, height: 1, data: parseColor(src) };
  const [left, top, allWidth, allHeight] = spec.rect ?? [0, 0, image.width, image.height];
  const [width, height] = [allWidth / frames, allHeight / facings];
  const key = spec.colorKey && parseColor(spec.colorKey);
  const texel = (column: number, row: number): Rgba => {
    const at = 4 * ((top + facing * height + row) * image.width + left + frame * width + column);
    const { data } = image;
    const isKeyed = key && [0, 1, 2].every((channel) => key[channel] === data[at + channel]);
    return [data[at], data[at + 1], data[at + 2], isKeyed ? 0 : data[at + 3]];
  };
  return { width, height, texel };
}

function transposed({ width, height, texel }: Picture): Picture {
  return { width: height, height: width, texel: (column, row) => texel(row, column) };
}

function flipped({ width, height, texel }: Picture, across: boolean, down: boolean): Picture {
  return {
    width,
    height,
    texel: (column, row) => texel(across ? width - 1 - column : column, down ? height - 1 - row : row),
  };
}

function stacked(layers: Picture[]): Picture {
  const width = Math.max(...layers.map((layer) => layer.width));
  const height = Math.max(...layers.map((layer) => layer.height));
  const texel = (column: number, row: number) =>
    layers
      .map((layer) => sample(layer, (column + 0.5) / width, (row + 0.5) / height))
      .reduce((under, over) => {
        const overShare = over[3] / 255;
        const underShare = (under[3] / 255) * (1 - overShare);
        const alpha = overShare + underShare;
        const mix = (at: number) => (alpha && (over[at] * overShare + under[at] * underShare) / alpha) || 0;
        return [mix(0), mix(1), mix(2), Math.round(alpha * 255)];
      });
  return { width, height, texel };
}

/** The texel that holds a point, where one copy spans 0 to 1. The point is first moved by `nudge` texels. */
export function sample({ width, height, texel }: Picture, u: number, v: number, nudge = [0, 0]): Rgba {
  return texel(
    modulo(Math.floor(u * width + nudge[0]), width),
    modulo(Math.floor(v * height + nudge[1]), height),
  );
}

/** The blend of the four texels round a point. A picture that `isFitted` does not blend with its opposite edge. */
export function blend({ width, height, texel }: Picture, u: number, v: number, isFitted: boolean): Rgba {
  const round = (at: number, size: number) => {
    const place = modulo(at, 1) * size - 0.5;
    const first = Math.floor(place);
    return [first, first + 1].map((index) => [
      isFitted ? Math.min(Math.max(index, 0), size - 1) : modulo(index, size),
      1 - Math.abs(place - index),
    ]);
  };
  const sum: Rgba = [0, 0, 0, 0];
  for (const [column, across] of round(u, width)) {
    for (const [row, down] of round(v, height)) {
      texel(column, row).forEach((value, channel) => (sum[channel] += value * across * down));
    }
  }
  return sum;
}

const opacities = new WeakMap<Picture, boolean>();

/** Whether it has no hole and no glass in it. */
export function isOpaque(picture: Picture): boolean {
  const { width, height, texel } = picture;
  if (!opacities.has(picture)) {
    const alphas = Array.from(
      { length: width * height },
      (_, at) => texel(at % width, Math.floor(at / width))[3],
    );
    opacities.set(
      picture,
      alphas.every((alpha) => alpha === 255),
    );
  }
  return opacities.get(picture)!;
}
