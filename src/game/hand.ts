// The weapon or hand at the foot of the view.
import type { Engine, Frame, RenderOptions } from '../engine';
import type { Image, TextureSpec } from '../level/types';

/** Its share of the frame's height, when its texture has no `scale`. */
const USUAL_HEIGHT = 0.5;
/** How many times further than the eye it moves with each footstep, in shares of the frame's height. */
const SWAY = 1.5;

/** Renders a frame with the player's `hand` in it, in the light where the player stands. A view does this by itself. */
export function renderWithHand(engine: Engine, options?: RenderOptions): Frame {
  const { camera, player, textures } = engine;
  const { hand = '', bob = 0 } = player.spec;
  const spec = textures.spec(hand) ?? {};
  const image = textures.get(hand, frameOf(engine, spec));
  // Any call on the engine may move its memory, so the frame comes last.
  const { r, g, b } = spec.glow ? { r: 1, g: 1, b: 1 } : engine.lightAt(camera.x, camera.y, camera.z);
  const frame = engine.render(options);
  if (!image) return frame;
  const { width, height } = frame;
  // On a screen that is taller than it is wide, it keeps its share of the width.
  const unit = Math.min(height, width);
  const zoom = (unit * ([spec.scale ?? USUAL_HEIGHT].flat().at(-1) as number)) / image.height;
  const sway = bob * SWAY * unit;
  const stride = Math.sin(player.paces * Math.PI);
  const left = Math.round((width - image.width * zoom) / 2 + sway * stride);
  const top = Math.round(height - image.height * zoom + sway * stride ** 2);
  const { data } = image;
  for (let at = 0; at < data.length; at += 4) {
    data[at] *= r;
    data[at + 1] *= g;
    data[at + 2] *= b;
  }
  layOver(frame, image, left, top, zoom);
  return frame;
}

function layOver(
  { pixels, width, height }: Frame,
  image: Image,
  left: number,
  top: number,
  zoom: number,
): void {
  const { data } = image;
  const [texels, words] = [data, pixels].map((bytes) => new DataView(bytes.buffer, bytes.byteOffset));
  // The byte of a row at which each column of texels starts.
  const starts = Int32Array.from(
    { length: image.width + 1 },
    (_, column) => 4 * Math.min(Math.max(Math.ceil(left + column * zoom), 0), width),
  );
  for (let y = Math.max(top, 0); y < Math.min(top + image.height * zoom, height); y++) {
    let from = 4 * Math.floor((y - top) / zoom) * image.width;
    const row = 4 * y * width;
    for (let column = 0; column < image.width; column++, from += 4) {
      const alpha = data[from + 3];
      if (!alpha) continue;
      const end = row + starts[column + 1];
      let to = row + starts[column];
      if (alpha === 255)
        for (const texel = texels.getInt32(from, true); to < end; to += 4) words.setInt32(to, texel, true);
      for (; to < end; to++)
        if (to % 4 < 3) pixels[to] += ((data[from + (to % 4)] - pixels[to]) * alpha) / 255;
    }
  }
}

/** It rests on its first frame, and `playHand` shows the others once. One that loops and was never played, loops. */
function frameOf({ time, player }: Engine, { frames = 1, fps = 8, loop = true }: TextureSpec): number {
  const count = Array.isArray(frames) ? frames.length : frames;
  if (player.handSince < 0) return loop ? Math.floor(time * fps) % count : 0;
  const frame = 1 + Math.floor((time - player.handSince) * fps + 1e-6);
  return frame < count ? frame : 0;
}
