// Draws what stands on the map, and the links between things.
import type { Level, Point } from 'tilecast';
import type { Swatches } from '../files/swatches';
import { centerOf, midpoint, segmentOf } from '../model/geometry';
import { linksIn } from '../model/links';
import { clamp, grown, radians } from '../model/shapes';
import { LISTS, listOf, type Spec, type ThingRef } from '../model/things';
import { COLORS, type Pen } from './pen';

/** Past this many in sight, the things of one kind are drawn as specks. */
const MOST_IN_DETAIL = 1500;

type Draw = (pen: Pen, spec: Spec, level: Level, swatches: Swatches) => void;

const lineWidth = ({ zoom }: Pen, share: number): number => clamp(zoom * share, 1, 6);

const DRAW: Record<ThingRef['list'], Draw> = {
  triggers(pen, { x, y, width = 1, height = 1 }) {
    pen.rect({ x, y, width, height }).fill(`${COLORS.trigger}22`).stroke(COLORS.trigger, 1.5, 5);
    pen.circle({ x: x + width / 2, y: y + height / 2 }, 0.1).fill(COLORS.trigger);
  },
  walls(pen, spec, level) {
    const color = spec.door ? COLORS.door : COLORS.wall;
    pen.path(segmentOf(level, 'walls', spec)).trace(color, lineWidth(pen, 0.1), spec.solid === false ? 4 : 0);
  },
  decals(pen, spec, level) {
    const color = spec.switch ? COLORS.link : spec.terminal ? COLORS.trigger : COLORS.decal;
    const ends = segmentOf(level, 'decals', spec);
    pen.path(ends).trace(color, lineWidth(pen, 0.09));
    if (spec.switch)
      pen
        .rect(grown({ ...midpoint(ends), width: 0, height: 0 }, 0.15))
        .stroke(COLORS.outline, 3)
        .fill(color);
  },
  sprites(pen, spec, _, swatches) {
    const swatch = pen.zoom >= 12 ? swatches.get(spec.texture ?? '') : undefined;
    pen.circle(spec, 0.38).fill('#c9d1e0b0').stroke(COLORS.outline, 1);
    if (spec.angle !== undefined) {
      const heading = radians(spec.angle);
      pen
        .arrow({ x: spec.x + Math.cos(heading) * 0.45, y: spec.y + Math.sin(heading) * 0.45 }, heading, 0.14)
        .fill('#c9d1e0');
    }
    if (!swatch) return;
    const scale = 0.68 / Math.max(swatch.width, swatch.height);
    const [width, height] = [swatch.width * scale, swatch.height * scale];
    pen.context.drawImage(swatch, spec.x - width / 2, spec.y - height / 2, width, height);
  },
  lights(pen, spec) {
    const color = opaque(spec.color);
    if (spec.path?.length) pen.path([spec, ...spec.path, spec]).stroke(color, 1, 3);
    const rays = Array.from({ length: 16 }, (_, index) => {
      const [angle, reach] = [(index * Math.PI) / 8, index % 2 ? 0.13 : 0.24];
      return { x: spec.x + Math.cos(angle) * reach, y: spec.y + Math.sin(angle) * reach };
    });
    pen
      .path([...rays, rays[0]])
      .stroke(COLORS.outline, 2.5)
      .fill(spec.on === false ? '#777' : color);
  },
  player(pen, spec) {
    pen
      .arrow(spec, radians(spec.angle), Math.max(0.42, 7 / pen.zoom))
      .stroke(COLORS.outline, 3)
      .fill(COLORS.player);
  },
};

/** As `#rrggbb`. */
export function opaque(color: unknown): string {
  if (typeof color !== 'string' || !/^#[\da-f]{3,8}$/i.test(color)) return '#ffffff';
  return (color.length < 6 ? color.replace(/\w/g, '$&$&') : color).padEnd(7, '0').slice(0, 7);
}

function drawGlow(pen: Pen, { x, y, color, radius = 5, on }: Spec): void {
  if (on === false || !(radius > 0) || !pen.sees({ x, y }, radius)) return;
  const glow = pen.context.createRadialGradient(x, y, 0, x, y, radius * 0.7);
  glow.addColorStop(0, `${opaque(color)}50`);
  glow.addColorStop(1, `${opaque(color)}00`);
  pen.circle({ x, y }, radius * 0.7).fill(glow);
}

export function drawThings(pen: Pen, level: Level, swatches: Swatches): void {
  const { context } = pen;
  Object.assign(context, { imageSmoothingEnabled: true, lineCap: 'butt', lineJoin: 'round' });
  const lights = listOf(level, 'lights').filter((light) => pen.sees(light, light.radius ?? 5));
  if (lights.length < 100) for (const light of lights) drawGlow(pen, light);
  for (const list of [...LISTS, 'player' as const]) {
    const specs = listOf(level, list).filter((spec) =>
      pen.sees(spec, list === 'triggers' || spec.path ? Infinity : 2),
    );
    const areSpecks =
      list !== 'player' && (specs.length > MOST_IN_DETAIL || (pen.zoom < 4 && list !== 'triggers'));
    context.fillStyle = list === 'walls' ? COLORS.wall : COLORS.block;
    for (const spec of specs) {
      context.globalAlpha = spec.hidden ? 0.4 : 1;
      if (areSpecks) context.fillRect(spec.x - 0.3, spec.y - 0.3, 0.6, 0.6);
      else DRAW[list](pen, spec, level, swatches);
    }
  }
  context.globalAlpha = 1;
}

export function drawLink(pen: Pen, from: Point, to: Point, color: string): void {
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  const back = 0.2 + 6 / pen.zoom;
  const tip = { x: to.x - Math.cos(heading) * back, y: to.y - Math.sin(heading) * back };
  pen.path([from, tip]).trace(color, 1.5, 4);
  pen
    .arrow(tip, heading, 6 / pen.zoom)
    .stroke(COLORS.outline, 2)
    .fill(color);
}

export function drawLinks(pen: Pen, level: Level): void {
  for (const { from, to, isTeleport } of linksIn(level))
    drawLink(pen, from, to, isTeleport ? COLORS.trigger : COLORS.link);
}

export function drawSelected(pen: Pen, level: Level, ref: ThingRef): void {
  const spec = listOf(level, ref.list)[ref.index];
  if (!spec || (ref.list !== 'triggers' && !pen.sees(spec, 2))) return;
  const { x, y, width = 1, height = 1, radius = 5 } = spec;
  if (ref.list === 'lights') pen.circle(spec, radius).stroke(`${COLORS.accent}70`, 1, 4);
  if (ref.list === 'triggers') pen.rect({ x, y, width, height });
  else if (ref.list === 'walls') pen.path(segmentOf(level, 'walls', spec));
  else
    pen.circle(
      centerOf(level, ref),
      Math.max(ref.list === 'sprites' || ref.list === 'player' ? 0.48 : 0.34, 8 / pen.zoom),
    );
  pen.trace(COLORS.accent, ref.list === 'walls' ? 4 : 2);
}
