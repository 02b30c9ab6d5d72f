// The weapon or hand at the foot of the view.
import type { Engine, Frame, RenderOptions } from '../engine';
import type { TextureSpec } from '../level/types';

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
  const { pixels, width, height } = frame;
  // On a screen that is taller than it is wide, it keeps its share of the width.
  const unit = Math.min(height, width);
  const zoom = (unit * ([spec.scale ?? USUAL_HEIGHT].flat().at(-1) as number)) / image.height;
  const sway = bob * SWAY * unit;
  const stride = Math.sin(player.paces * Math.PI);
  const left = Math.round((width - image.width * zoom) / 2 + sway * stride);
  const top = Math.round(height - image.height * zoom + sway * stride ** 2);
  const right = Math.min(left + image.width * zoom, width);
  const bottom = Math.min(top + image.height * zoom, height);
  const { data } = image;
  for (let y = Math.max(top, 0); y < bottom; y++) {
    const row = Math.floor((y - top) / zoom) * image.width;
    for (let x = Math.max(left, 0); x < right; x++) {
      const from = 4 * (row + Math.floor((x - left) / zoom));
      const alpha = data[from + 3] / 255;
      if (!alpha) continue;
      const to = 4 * (y * width + x);
      pixels[to] += (data[from] * r - pixels[to]) * alpha;
      pixels[to + 1] += (data[from + 1] * g - pixels[to + 1]) * alpha;
      pixels[to + 2] += (data[from + 2] * b - pixels[to + 2]) * alpha;
    }
  }
  return frame;
}

/** It rests on its first frame, and `playHand` shows the others once. One that loops and was never played, loops. */
function frameOf({ time, player }: Engine, { frames = 1, fps = 8, loop = true }: TextureSpec): number {
  const count = Array.isArray(frames) ? frames.length : frames;
  if (player.handSince < 0) return loop ? Math.floor(time * fps) % count : 0;
  const frame = 1 + Math.floor((time - player.handSince) * fps + 1e-6);
  return frame < count ? frame : 0;
}
