import type { Collection } from '../artwork.ts';
import { dither, type Canvas } from '../paint/canvas.ts';
import { clamp, mix, steps } from '../paint/maths.ts';
import type { Ramp } from '../paint/palette.ts';
import type { Field } from '../paint/random.ts';
import { edge, ellipse, grid, rect, type Box, type Shape } from '../paint/shapes.ts';
import { patches } from '../paint/wear.ts';

const WIDTH = 2048;
const HEIGHT = 320;
const MOON = { x: 420, y: 150, radius: 17 };

/** Cloud density, which is nothing near the top row: that row repeats upwards and must be one colour. */
function cloudCover(canvas: Canvas): Field {
  const billows = canvas.noise(170, 36, 5);
  // Worked out once, since shading reads each pixel several times.
  const cover = canvas.all.map(([x, y]) => clamp(billows(x, y) - 0.15) * clamp((y - 30) / 90));
  return (x, y) => cover[clamp(y, 0, HEIGHT - 1) * WIDTH + x];
}

/** Paints a row of towers along the horizon, and returns them. */
function skyline(canvas: Canvas, ramp: Ramp, shade: number, tallest: number): Box[] {
  const { random } = canvas;
  const towers: Box[] = [];
  for (let x = 0; x < WIDTH;) {
    const width = random.whole(14, 36);
    const height = Math.round(mix(0.25, 1, random.between(0, 1) ** 2.2) * tallest);
    const top = HEIGHT - height;
    const outline = rect(x, top, width, height);
    if (random.chance(0.6)) outline.push(...rect(x + 3, top - 5, width - 6, 5));
    if (height > tallest * 0.7) {
      const middle = x + Math.floor(width / 2);
      outline.push(...rect(middle - 2, top - 11, 5, 11), ...rect(middle, top - 24, 1, 13));
    }
    canvas.fill(outline, ramp, shade + random.whole(0, 1));
    canvas.lighten(edge(outline, -2, 0), 1);
    towers.push([x, top, width, height]);
    x += width + random.whole(0, 5);
  }
  return towers;
}

function windowsOf([x, y, width, height]: Box): Shape {
  return grid(steps(x + 3, x + width - 3, 3), steps(y + 3, y + height - 1, 4));
}

function nightSky(canvas: Canvas): void {
  const { random } = canvas;
  const clouds = cloudCover(canvas);
  const halo: Field = (x, y) => 5 * clamp(1 - Math.hypot(x - MOON.x, y - MOON.y) / 110) ** 2.5;
  canvas.fill(canvas.all, 'night', (x, y) => {
    const cityGlow = 1 + 12 * (y / HEIGHT) ** 2.6;
    const underlit = clamp(clouds(x, y) * 5) * 1.2 + (clouds(x, y - 3) - clouds(x, y + 3)) * 3.5;
    return cityGlow + halo(x, y) + underlit + dither(x, y) * 0.5;
  });
  for (const [x, y] of canvas.scatter(1700)) {
    if (y > 3 && y < random.between(120, 250) && clouds(x, y) === 0) {
      canvas.fill([[x, y]], random.pick(['blue', 'steel', 'steel']), 5 + 10 * random.between(0, 1) ** 3);
    }
  }
  const moon = ellipse(MOON.x, MOON.y, MOON.radius);
  canvas.fill(moon, 'stone', (x, y) => 15 - Math.hypot(x - MOON.x + 6, y - MOON.y + 5) ** 2 / 200);
  canvas.lighten(patches(canvas, 9, 0.2, moon), -1.5);
  for (const [shade, tallest, lamp] of [
    [5, 96, 7],
    [2, 62, 11],
  ]) {
    for (const tower of skyline(canvas, 'night', shade, tallest)) {
      const litShare = random.between(0.04, 0.35);
      const lit = windowsOf(tower).filter(() => random.chance(litShare));
      const panes = lit.flatMap(([x, y]) => rect(x, y, 1, 2));
      canvas.fill(panes, random.pick(['amber', 'amber', 'cream', 'teal']), () => lamp + random.spread(1.5));
    }
  }
}

function daySky(canvas: Canvas): void {
  const clouds = cloudCover(canvas);
  canvas.fill(canvas.all, 'blue', (x, y) => {
    const clear = 10 + 4 * (y / HEIGHT) ** 1.5;
    const cloud = 14.8 + (clouds(x, y + 4) - clouds(x, y - 4)) * 2 - clouds(x, y);
    return mix(clear, cloud, clamp(clouds(x, y) * 4)) + dither(x, y) * 0.45;
  });
  skyline(canvas, 'steel', 11, 96);
  for (const tower of skyline(canvas, 'steel', 9, 62)) {
    canvas.lighten(
      windowsOf(tower).flatMap(([x, y]) => rect(x, y, 2, 2)),
      -1,
    );
  }
}

export const SKIES: Collection = {
  'night-sky': { paint: nightSky, size: [WIDTH, HEIGHT] },
  'day-sky': { paint: daySky, size: [WIDTH, HEIGHT] },
};
