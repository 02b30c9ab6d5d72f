// Draws what stands on the map, and the links between things.
import { colorBytes, isColor, type Level, type Point } from 'tilecast';
import type { Hideable } from '../editor';
import type { Swatches } from '../files/swatches';
import { centerOf, filled, midpoint, segmentOf } from '../model/geometry';
import { linksIn } from '../model/links';
import { namesIn } from '../model/references';
import { clamp, grown, radians } from '../model/shapes';
import { storeyOf } from '../model/storeys';
import { ALL_LISTS, listOf, type Spec, type ThingRef } from '../model/things';
import { facesOneWay } from '../tools/aim';
import { colorOfItem, drawLock } from './locks';
import { COLORS, type Pen } from './pen';

/** Past this many in sight, the things of one kind are drawn as specks. */
const MOST_IN_DETAIL = 1500;

type Draw = (pen: Pen, spec: Spec, level: Level, swatches: Swatches) => void;

const lineWidth = ({ zoom }: Pen, share: number): number => clamp(zoom * share, 1, 6);

const DRAW: Record<ThingRef['list'], Draw> = {
  triggers(pen, spec) {
    const { x, y, width, height } = filled('triggers', spec);
    pen.rect({ x, y, width, height }).fill(`${COLORS.trigger}22`).stroke(COLORS.trigger, 1.5, 5);
    pen.circle({ x: x + width / 2, y: y + height / 2 }, 0.1).fill(COLORS.trigger);
    const [exit] = namesIn('trigger', spec, 'level');
    if (exit !== undefined)
      pen.label(`→ ${exit}`, { x: x + width / 2, y: y + height + 9 / pen.zoom }, COLORS.trigger);
  },
  walls(pen, spec, level) {
    const color = spec.door ? COLORS.door : COLORS.wall;
    const ends = segmentOf(level, 'walls', spec);
    pen.path(ends).trace(color, lineWidth(pen, 0.1), spec.solid === false ? 4 : 0);
    drawLock(pen, midpoint(ends), spec.door);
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
    drawLock(pen, midpoint(ends), spec.switch);
  },
  sprites(pen, spec, level, swatches) {
    const swatch = pen.zoom >= 12 ? swatches.get(spec.texture ?? '') : undefined;
    pen.circle(spec, 0.38).fill('#c9d1e0b0').stroke(COLORS.outline, 1);
    if (spec.pickup !== undefined) pen.trace(colorOfItem(spec.pickup), 2.5);
    if (facesOneWay(level, 'sprites', spec)) {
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
  starts(pen, spec) {
    pen.arrow(spec, radians(spec.angle), Math.max(0.36, 6 / pen.zoom)).trace(COLORS.player, 2);
    pen.label(spec.name!, { x: spec.x, y: spec.y + 0.4 + 8 / pen.zoom }, COLORS.player);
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
  const bytes = typeof color === 'string' && isColor(color) ? colorBytes(color) : [255, 255, 255];
  return `#${[0, 1, 2].map((channel) => bytes[channel].toString(16).padStart(2, '0')).join('')}`;
}

function drawGlow(pen: Pen, light: Spec): void {
  const { x, y, color, radius, on, angle, cone } = filled('lights', light);
  const isBeam = cone < 360;
  if ((!on && !isBeam) || !(radius > 0)) return;
  const reach = isBeam ? radius : radius * 0.7;
  const glow = pen.context.createRadialGradient(x, y, 0, x, y, reach);
  glow.addColorStop(0, `${opaque(color)}${isBeam && on ? 'a0' : '50'}`);
  glow.addColorStop(1, `${opaque(color)}${isBeam ? '10' : '00'}`);
  pen.path([{ x, y }]).context.arc(x, y, reach, radians(angle - cone / 2), radians(angle + cone / 2));
  pen.fill(glow);
}

export function drawThings(
  pen: Pen,
  level: Level,
  swatches: Swatches,
  storey: number,
  hidden: ReadonlySet<Hideable>,
): void {
  const shown = (list: ThingRef['list']): Spec[] =>
    list !== 'player' && hidden.has(list)
      ? []
      : listOf(level, list).filter((spec) => storeyOf(spec) === storey);
  const { context } = pen;
  Object.assign(context, { imageSmoothingEnabled: true, lineCap: 'butt', lineJoin: 'round' });
  const lights = shown('lights').filter((light) => pen.sees(light, filled('lights', light).radius));
  if (lights.length < 100) for (const light of lights) drawGlow(pen, light);
  for (const list of ALL_LISTS) {
    const specs = shown(list).filter((spec) =>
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

/** One that has an end on another storey is faint. */
export function drawLinks(pen: Pen, level: Level, storey: number): void {
  for (const { from, to, isTeleport } of linksIn(level)) {
    const ends = +(storeyOf(from) === storey) + +(storeyOf(to) === storey);
    if (ends === 0) continue;
    pen.context.globalAlpha = ends / 2;
    if (isTeleport) pen.circle(to, 0.2).trace(COLORS.trigger, 2);
    drawLink(pen, from, to, isTeleport ? COLORS.trigger : COLORS.link);
  }
  pen.context.globalAlpha = 1;
}

export function drawSelected(pen: Pen, level: Level, ref: ThingRef, storey: number): void {
  const spec = listOf(level, ref.list)[ref.index];
  if (!spec || (ref.list !== 'triggers' && !pen.sees(spec, 2))) return;
  const { x, y, width, height, radius } = filled(ref.list, spec);
  if (ref.list === 'lights') pen.circle(spec, radius).stroke(`${COLORS.accent}70`, 1, 4);
  if (ref.list === 'triggers') pen.rect({ x, y, width, height });
  else if (ref.list === 'walls') pen.path(segmentOf(level, 'walls', spec));
  else
    pen.circle(
      centerOf(level, ref),
      Math.max(ref.list === 'sprites' || ref.list === 'player' ? 0.48 : 0.34, 8 / pen.zoom),
    );
  pen.trace(COLORS.accent, ref.list === 'walls' ? 4 : 2, storeyOf(spec) === storey ? 0 : 3);
}
