// The yardstick: the classic raycasting algorithm in careful JavaScript. It draws a walled square map with
// 64-pixel textures and a light for each cell: floors and ceilings by rows, then walls by columns.

export interface ClassicWorld {
  size: number;
  /** For each cell, 0 or a texture's number plus one. */
  walls: Uint8Array;
  /** For each cell, 0 to 256. */
  lights: Uint16Array;
  textures: Uint32Array[];
}

export interface ClassicFrame extends ClassicWorld {
  width: number;
  height: number;
  frame: Uint32Array<ArrayBuffer>;
}

export const CLASSIC_FLOOR = 3;
export const CLASSIC_CEILING = 6;

const shade = (color: number, light: number): number =>
  0xff000000 |
  ((((color & 0xff00ff) * light) >>> 8) & 0xff00ff) |
  ((((color & 0xff00) * light) >>> 8) & 0xff00);

export function drawClassic(
  { size, width, height, frame, walls, lights, textures }: ClassicFrame,
  { x: eyeX, y: eyeY, angle, fov }: { x: number; y: number; angle: number; fov: number },
): void {
  const dirX = Math.cos((angle * Math.PI) / 180);
  const dirY = Math.sin((angle * Math.PI) / 180);
  const focal = width / 2 / Math.tan((fov * Math.PI) / 360);
  const half = height >> 1;
  const floor = textures[CLASSIC_FLOOR];
  const ceiling = textures[CLASSIC_CEILING];

  for (let y = half; y < height; y++) {
    const depth = (0.5 * focal) / (y - half + 0.5);
    const left = -width / 2 / focal;
    const stepX = (-dirY * depth) / focal;
    const stepY = (dirX * depth) / focal;
    let worldX = eyeX + depth * (dirX - dirY * left);
    let worldY = eyeY + depth * (dirY + dirX * left);
    for (let x = 0; x < width; x++, worldX += stepX, worldY += stepY) {
      const texel = (((worldY * 64) & 63) << 6) | ((worldX * 64) & 63);
      const cellX = worldX | 0;
      const cellY = worldY | 0;
      const light = cellX >>> 0 < size && cellY >>> 0 < size ? lights[cellY * size + cellX] : 0;
      frame[y * width + x] = shade(floor[texel], light);
      frame[(height - 1 - y) * width + x] = shade(ceiling[texel], light);
    }
  }

  for (let x = 0; x < width; x++) {
    const across = (x - width / 2 + 0.5) / focal;
    const rayX = dirX - dirY * across;
    const rayY = dirY + dirX * across;
    const perX = Math.abs(1 / rayX);
    const perY = Math.abs(1 / rayY);
    let toX = (rayX < 0 ? eyeX % 1 : 1 - (eyeX % 1)) * perX;
    let toY = (rayY < 0 ? eyeY % 1 : 1 - (eyeY % 1)) * perY;
    let cell = (eyeY | 0) * size + (eyeX | 0);
    let before = 0;
    let depth = 0;
    let side = 0;
    do {
      before = cell;
      if (toX < toY) {
        depth = toX;
        toX += perX;
        cell += rayX < 0 ? -1 : 1;
        side = 0;
      } else {
        depth = toY;
        toY += perY;
        cell += rayY < 0 ? -size : size;
        side = 1;
      }
    } while (!walls[cell]);

    const tall = focal / depth;
    const top = Math.max(0, (half - tall / 2) | 0);
    const bottom = Math.min(height, (half + tall / 2) | 0);
    const u = ((side ? eyeX + depth * rayX : eyeY + depth * rayY) * 64) & 63;
    const texture = textures[walls[cell] - 1];
    const light = lights[before];
    const step = 64 / tall;
    for (let y = top, v = (top - half + tall / 2) * step; y < bottom; y++, v += step) {
      frame[y * width + x] = shade(texture[((v & 63) << 6) | u], light);
    }
  }
}
