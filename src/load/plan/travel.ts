// Ways to other levels, and the starts at which the player arrives from them.
import type { Level, Point, TriggerSpec } from '../../level/types';
import { Ground, type Terrain } from '../start';
import { areaOf, middleOf } from './marker-shapes';
import { propertyOf } from './properties';
import { onStorey } from './storeys';
import type { Crossing, Exit, Marker } from './types';

const LEVEL_FILE = /\.(?:tm[xj]|cub|ldtkl?|json)(?:#[\w-]+)?$/i;
/** East, south, west and north: a quarter turn each. */
const SIDES = ['east', 'south', 'west', 'north'];
/** Deep enough for a body that stops at the map's edge, and clear of one that arrives in the middle of the cell. */
const EXIT_DEPTH = 0.4;

/** An exit from a property that names a level's file. */
export function statedExit({ properties }: Marker): Exit | undefined {
  const level = propertyOf(properties, 'level', 'nextlevel', 'map', 'nextmap', 'target', 'destination', 'to');
  if (typeof level !== 'string' || !LEVEL_FILE.test(level)) return undefined;
  const start = propertyOf(properties, 'start', 'spawn');
  return { level, ...(typeof start === 'string' && start !== '' && { start }) };
}

export function linksOf(
  arrivals: Map<string, Marker>,
  crossings: Crossing[],
  terrains: Terrain[],
): { starts: Level['starts']; exits: TriggerSpec[] } {
  const starts = [...arrivals].flatMap(([name, marker]) => {
    const storey = onStorey(marker.properties);
    const place = placesBy(marker).find((point) => isOpen(terrains[storey.storey ?? 0], point));
    return place ? [[name, { ...place, ...storey }]] : [];
  });
  const open = crossings.filter((crossing) => isOpen(terrains[0], crossing));
  for (const { x, y, side, name } of open)
    starts.push([name, { x: x + 0.5, y: y + 0.5, angle: (SIDES.indexOf(side) * 90 + 180) % 360 }]);
  return { starts: starts.length > 0 ? Object.fromEntries(starts) : undefined, exits: open.map(exitAt) };
}

/** Where to arrive, best first. Beside an exit and facing away from it, so as not to leave again at once. */
function placesBy(marker: Marker): (Point & { angle: number })[] {
  const middle = { ...middleOf(marker), angle: marker.angle ?? 0 };
  const { x, y, width = 1, height = 1 } = areaOf(marker);
  const beside = [
    { x: x + width + 0.5, y: middle.y },
    { x: middle.x, y: y + height + 0.5 },
    { x: x - 0.5, y: middle.y },
    { x: middle.x, y: y - 0.5 },
  ].map((point, side) => ({ ...point, angle: side * 90 }));
  return marker.exit ? [...beside, middle] : [middle, ...beside];
}

function isOpen({ width, height, cells }: Terrain, { x, y }: Point): boolean {
  const isInside = x >= 0 && y >= 0 && x < width && y < height;
  return isInside && cells[Math.floor(y) * width + Math.floor(x)] !== Ground.solid;
}

function exitAt({ x, y, side, exit }: Crossing): TriggerSpec {
  const strip =
    side === 'east' || side === 'west'
      ? { x: side === 'east' ? x + 1 - EXIT_DEPTH : x, y, width: EXIT_DEPTH }
      : { x, y: side === 'south' ? y + 1 - EXIT_DEPTH : y, height: EXIT_DEPTH };
  return { ...strip, onEnter: [{ do: 'travel', ...exit }] };
}
