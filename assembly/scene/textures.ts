import { ImageField, SceneField, TextureField, TextureFlag, TextureKind } from '../abi';
import { clamp, floorToInt, fraction } from '../numbers';

/** Added to an image's address, which is even, to say that it shows mirrored. */
export const MIRRORED: usize = 1;

/** The image that a texture shows `seconds` into its animation, when turned `turns` from facing the eye. */
export function imageOf(texture: usize, seconds: f64, turns: f64): usize {
  let mirrored: usize = 0;
  while (true) {
    const kind = load<i32>(texture, TextureField.Kind);
    if (kind === TextureKind.Still) return load<usize>(texture, TextureField.Image) + mirrored;
    const count = load<i32>(texture, TextureField.PartCount);
    // The clock is a sum of steps, which can fall just short of the moment when a frame is due.
    const frame = floor(seconds * load<f64>(texture, TextureField.Fps) + 1e-6);
    let part: i32;
    if (kind === TextureKind.Looping) {
      part = floorToInt(fraction((frame + 0.5) / count) * count);
    } else if (kind === TextureKind.PlayedOnce) {
      part = floorToInt(clamp(frame, 0, count - 1));
    } else {
      const facings = kind === TextureKind.Facings ? count : max(2 * count - 2, 1);
      part = floorToInt(fraction(turns + 0.5 / facings) * facings);
      if (part >= count) {
        part = facings - part;
        mirrored ^= MIRRORED;
      }
    }
    texture = load<usize>(load<usize>(texture, TextureField.Parts) + (part << 2));
  }
}

/** Brings the image that walls and floors show up to the scene's time. */
export function animate(scene: usize, texture: usize): void {
  const seconds = load<f64>(scene, SceneField.Time) - load<f64>(texture, TextureField.Since);
  store<usize>(texture, imageOf(texture, seconds, 0), TextureField.Image);
}

export function shownImage(texture: usize): usize {
  return load<usize>(texture, TextureField.Image);
}

export function widthOf(image: usize): i32 {
  return load<i32>(image, ImageField.Width);
}

export function heightOf(image: usize): i32 {
  return load<i32>(image, ImageField.Height);
}

/** The address of the column of texels at `u`, counted in copies of the image. */
export function texelColumn(image: usize, u: f64): usize {
  return image + ImageField.Texels + ((floorToInt(fraction(u) * widthOf(image)) * heightOf(image)) << 2);
}

export function texelAt(image: usize, u: f64, v: f64): u32 {
  return load<u32>(texelColumn(image, u) + (floorToInt(fraction(v) * heightOf(image)) << 2));
}

/** Whether a texel counts in depth and stops sight. */
export function isSolidTexel(texel: u32): bool {
  return <i32>texel < 0;
}

export function isColor(image: usize): bool {
  return (widthOf(image) | heightOf(image)) === 1;
}

export function textureIs(texture: usize, flag: TextureFlag): bool {
  return (load<i32>(texture, TextureField.Flags) & flag) !== 0;
}
