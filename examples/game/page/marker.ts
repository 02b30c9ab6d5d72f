// Shows the way to the goal: a diamond over the next place to go, or an arrow at the side to turn to.
import type { Engine, Point3 } from 'tilecast';
import { bearingOf, distanceBetween, turnBetween } from '../rules/bearings';

/** The shares of the view's width and height that it keeps from the edges. */
const MARGIN = { x: 0.04, y: 0.14 };

/** Unlike sight, this is stopped by windows, which are no way in. */
function hasOpenWay(engine: Engine, place: Point3): boolean {
  const { camera } = engine;
  const range = distanceBetween(camera, place);
  const ray = { z: camera.z, slope: (place.z - camera.z) / (range || 1), range, filter: 'movement' } as const;
  return !engine.castRay(camera.x, camera.y, bearingOf(camera, place), ray);
}

/** Marks the furthest place of `way` that is in the open, or else its end, as hidden. */
export function placeMarker(marker: HTMLElement, engine: Engine, way: Point3[]): void {
  const { camera, width, height } = engine;
  const open = way.findLast((place) => hasOpenWay(engine, place));
  const place = open ?? way.at(-1)!;
  const spot = engine.project(place);
  const isAhead = !!spot && Math.abs(spot.x / width - 0.5) < 0.5 - MARGIN.x;
  const isLeft = turnBetween(camera.angle, bearingOf(camera, place)) < 0;
  const x = isAhead ? spot.x / width : isLeft ? MARGIN.x : 1 - MARGIN.x;
  const y = isAhead ? Math.min(Math.max(spot.y / height, MARGIN.y), 1 - MARGIN.y) : 0.5;
  marker.dataset.points = isAhead ? 'here' : isLeft ? 'left' : 'right';
  marker.classList.toggle('out-of-sight', !open);
  marker.style.translate = `${(100 * x).toFixed(1)}cqw ${(100 * y).toFixed(1)}cqh`;
}
