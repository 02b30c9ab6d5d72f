// The world from above.
import type { Door, Engine, Wall } from '../../engine';
import type { Seen } from '../../game/seen';
import { RADIANS } from '../../level/angles';
import { doorAxis, patchOf, sideOf } from '../../level/panels';
import type { Place } from '../../level/types';
import type { View } from '../api';
import { type Area, type InsetOptions, outlineInset, placeInset } from './inset';
import { createSwatches, type Swatches } from './swatches';

export interface MapOptions {
  /** The cells across its shorter side, round the player. Default: the whole map, up to 64; 16 in a minimap. */
  cells?: number;
  /** Draws the fan of rays across the field of view: this many or, for true, the engine's own, up to 200. */
  rays?: boolean | number;
  /** Default true. */
  sprites?: boolean;
  /** Shows only the cells that the player has seen, as `trackSeen` tells. */
  seen?: Pick<Seen, 'has'>;
  /** The storey to show. Default: the player's. Where it has nothing, the storeys below show faintly. */
  storey?: number;
}

type Context = CanvasRenderingContext2D;

/** How strongly the storeys below the one that is shown are drawn. */
const BELOW = 0.4;

const COLORS = { ground: '#14161a', floor: '#808080', door: '#ffb347', fan: '#ffe9a066', player: '#fff' };

/** Covers the view with a map, until the returned function is called. */
export function showMap(view: View, options: MapOptions = {}): () => void {
  const swatches = createSwatches(view.engine);
  const area = { x: 0, y: 0, width: 0, height: 0 };
  return view.on('overlay', (context, frame) => {
    area.width = frame.width;
    area.height = frame.height;
    drawMap(context, view, area, swatches, options, 64);
  });
}

/** Shows a small map in a corner, by default the top right, until the returned function is called. */
export function showMinimap(view: View, options: MapOptions & InsetOptions = {}): () => void {
  const swatches = createSwatches(view.engine);
  const area = { x: 0, y: 0, width: 0, height: 0 };
  return view.on('overlay', (context, frame) => {
    placeInset(area, frame, 1, options);
    drawMap(context, view, area, swatches, options, 16);
    outlineInset(context, area, view.scale);
  });
}

function drawMap(
  context: Context,
  { engine, scale }: View,
  area: Area,
  swatches: Swatches,
  options: MapOptions,
  mostCells: number,
): void {
  const { camera, cells } = engine;
  const { seen, storey = engine.player.storey } = options;
  const shorter = Math.min(area.width, area.height);
  const wholeMap = Math.min(area.width / cells.width, area.height / cells.height);
  const cellSize = options.cells ? shorter / options.cells : Math.max(wholeMap, shorter / mostCells);
  const [across, down] = [area.width / cellSize, area.height / cellSize];
  const left = windowStart(camera.x, across, cells.width);
  const top = windowStart(camera.y, down, cells.height);

  context.save();
  context.translate(area.x, area.y);
  context.scale(cellSize, cellSize);
  context.translate(-left, -top);
  context.beginPath();
  context.rect(left, top, across, down);
  context.clip();
  context.fillStyle = COLORS.ground;
  context.fill();

  for (let y = Math.floor(top); y < top + down; y++) {
    for (let x = Math.floor(left); x < left + across; x++)
      if (seen?.has(x, y) ?? true) drawCell(context, engine, x, y, storey, swatches);
  }
  context.globalAlpha = 1;
  const shows = (thing: Required<Place>): boolean => {
    const { x, y } = thing;
    const isNear = x > left - 1 && y > top - 1 && x < left + across + 1 && y < top + down + 1;
    const isOnTop = isNear && thing.storey <= storey && thing.storey >= storeyShown(engine, x, y, storey);
    return isOnTop && (seen?.has(x, y) ?? true);
  };
  for (const wall of engine.walls) {
    if (shows(wall) && !wall.spec.hidden) drawThinWall(context, wall, swatches);
  }
  for (const sprite of options.sprites === false ? [] : engine.sprites) {
    if (shows(sprite) && !sprite.spec.hidden) {
      drawDot(context, sprite.x, sprite.y, 0.16, swatches.of(sprite.spec.texture));
    }
  }
  const pixel = 1 / cellSize / scale;
  const rays = options.rays === true ? Math.min(engine.rays, 200) : +(options.rays ?? 0);
  drawRays(context, engine, rays, across + down, COLORS.fan, pixel);
  drawRays(context, engine, 1, across + down, COLORS.player, 1.5 * pixel);
  drawDot(context, camera.x, camera.y, Math.max(0.2, 2.5 * pixel), COLORS.player);
  context.restore();
}

/** Follows the player as far as the map's edges, and centres a map that fits. */
function windowStart(player: number, window: number, map: number): number {
  return map <= window ? (map - window) / 2 : Math.min(Math.max(player - window / 2, 0), map - window);
}

/** The highest storey, up to a given one, that has something in a cell. */
function storeyShown({ cells }: Engine, x: number, y: number, storey: number): number {
  for (; storey > 0; storey--) {
    const tile = cells.tile(x, y, storey);
    if (tile?.wall ?? tile?.floor ?? tile?.door) break;
  }
  return storey;
}

function drawCell(
  context: Context,
  engine: Engine,
  x: number,
  y: number,
  highest: number,
  swatches: Swatches,
): void {
  const storey = storeyShown(engine, x, y, highest);
  const tile = engine.cells.tile(x, y, storey);
  const strength = storey < highest ? BELOW : 1;
  if (!tile) return;
  const texture = tile.wall ?? tile.floor;
  // Floors are dimmed, so that blocks stand out whatever their colours.
  context.globalAlpha = strength * (tile.wall ? 1 : storey ? 0.45 : 0.2);
  context.fillStyle = texture ? swatches.of(texture) : COLORS.floor;
  context.fillRect(x + 0.02, y + 0.02, 0.96, 0.96);
  if (!tile.door) return;
  context.globalAlpha = strength;
  context.fillStyle = COLORS.door;
  const length = lengthShown(engine.cells.at(x, y, storey).door!);
  if (doorAxis(engine.cells, x, y, storey) === 'x') context.fillRect(x, y + 0.42, length, 0.16);
  else context.fillRect(x + 0.42, y, 0.16, length);
}

/** A stub of an open door stays, to show that it is there. */
function lengthShown({ openness }: Door): number {
  return 1 - 0.85 * openness;
}

function drawThinWall(context: Context, { spec, door }: Wall, swatches: Swatches): void {
  const { x, y, dx, dy } = patchOf(spec, sideOf(spec, spec.side, spec.inset), 0);
  const length = door ? lengthShown(door) : 1;
  context.lineWidth = 0.14;
  context.strokeStyle = door ? COLORS.door : swatches.of(spec.texture);
  context.beginPath();
  context.moveTo(x, y);
  context.lineTo(x + dx * length, y + dy * length);
  context.stroke();
}

/** Rays through the middles of `count` equal slices of the frame, as the renderer casts them. */
function drawRays(
  context: Context,
  engine: Engine,
  count: number,
  range: number,
  color: string,
  width: number,
): void {
  const { x, y, z, angle, fov } = engine.camera;
  const halfWidth = Math.tan((fov / 2) * RADIANS);
  const ray = { z, range };
  context.beginPath();
  for (let index = 0; index < count; index++) {
    const heading = angle * RADIANS + Math.atan(((2 * index + 1) / count - 1) * halfWidth);
    const distance = engine.castRay(x, y, heading / RADIANS, ray)?.distance ?? range;
    context.moveTo(x, y);
    context.lineTo(x + Math.cos(heading) * distance, y + Math.sin(heading) * distance);
  }
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}

function drawDot(context: Context, x: number, y: number, radius: number, color: string): void {
  context.fillStyle = color;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}
