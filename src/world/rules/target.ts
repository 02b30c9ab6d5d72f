// What `use` would act on. It is found in the world, not in the frame, so no resolution changes it.
import type { Point } from '../../level/types';
import { cosOf, RADIANS, sinOf } from '../angles';
import type { Hit } from '../api';
import type { Scene } from '../scene/scene';
import { EDGES, fitted, isInFront, type Sheet } from '../scene/sheets';
import { doorOf, isInteractive } from './actions';

/** How far from the middle of the view a target may be: to the side, and up or down. */
const WIDEST_AIM = 20 * RADIANS;
const STEEPEST_AIM = 55 * RADIANS;

/** Small shifts of the aim, as shares of the target, so that one wire of a fence does not hide it. */
const SECOND_LOOKS = [0, 0.07, -0.11, 0.19, -0.23];

/** Aiming at a thing counts for more than standing near it: at the widest aim, it seems this much further. */
const OFF_AIM_COST = 2;
/** An open doorway gives way to anything seen through it. */
const OPEN_DOOR_COST = 100;

interface Candidate {
  thing: Hit['thing'];
  sheet: Sheet;
}

export function findTarget(scene: Scene): Hit | null {
  const reach = scene.player.spec.reach ?? 1.5;
  let best: Hit | null = null;
  let lowest = Infinity;
  for (const candidate of candidates(scene, reach)) {
    const aim = aimAt(scene, candidate, reach);
    if (!aim || aim.cost >= lowest) continue;
    best = aim.hit;
    lowest = aim.cost;
  }
  return best;
}

function candidates(scene: Scene, reach: number): Candidate[] {
  const { camera, cells, decals, walls, sprites, width, height } = scene;
  const things: (Hit['thing'] & { sheets: Sheet[] })[] = [];
  const margin = reach + 1;
  for (let y = Math.max(Math.floor(camera.y - margin), 0); y < Math.min(camera.y + margin, height); y++) {
    for (let x = Math.max(Math.floor(camera.x - margin), 0); x < Math.min(camera.x + margin, width); x++) {
      things.push(...decals.inCell(y * width + x), ...walls.inCell(y * width + x));
      if (isInteractive(cells.tile(x, y)!)) things.push(cells.at(x, y));
    }
  }
  const found: Candidate[] = things.flatMap((thing) =>
    isInteractive(thing.spec) ? thing.sheets.map((sheet) => ({ thing, sheet })) : [],
  );
  for (const thing of sprites.touching(camera, reach)) {
    if (!isInteractive(thing.spec)) continue;
    const [dx, dy] = [-sinOf(camera.angle) * thing.width, cosOf(camera.angle) * thing.width];
    const line = { x: thing.x - dx / 2, y: thing.y - dy / 2, dx, dy };
    found.push({ thing, sheet: fitted(line, thing.foot, thing.foot + thing.height) });
  }
  return found;
}

/** The point of a sheet that is nearest the middle of the view, if it is in reach and in sight. */
function aimAt(
  scene: Scene,
  { thing, sheet }: Candidate,
  reach: number,
): { hit: Hit; cost: number } | undefined {
  const { camera, rays } = scene;
  if (!isInFront(sheet, camera)) return;
  const [cos, sin] = [cosOf(camera.angle), sinOf(camera.angle)];
  const pointAt = (share: number): Point => ({
    x: sheet.x + sheet.dx * share,
    y: sheet.y + sheet.dy * share,
  });
  const bearing = ({ x, y }: Point): number =>
    Math.atan2((y - camera.y) * cos - (x - camera.x) * sin, (x - camera.x) * cos + (y - camera.y) * sin);
  const facing = cos * sheet.dy - sin * sheet.dx;
  const crossing = ((sheet.x - camera.x) * sin - (sheet.y - camera.y) * cos) / facing;
  const nearerEnd = Math.abs(bearing(pointAt(0))) < Math.abs(bearing(pointAt(1))) ? 0 : 1;
  const share = facing > 0 ? crossing : nearerEnd;

  for (const shift of SECOND_LOOKS) {
    const { x, y } = pointAt(inside(inside(share) + shift));
    const distance = Math.hypot(x - camera.x, y - camera.y);
    const height = sheet.top - sheet.bottom;
    const level = (camera.z + Math.tan(camera.pitch * RADIANS) * distance - sheet.bottom) / height;
    const point = { x, y, z: sheet.bottom + height * inside(inside(level) + shift / 2) };
    const aside = Math.abs(bearing(point)) / WIDEST_AIM;
    const above = Math.abs(Math.atan2(point.z - camera.z, distance) - camera.pitch * RADIANS) / STEEPEST_AIM;
    if (distance > reach || aside > 1 || above > 1 || !rays.canSee(camera, point)) continue;

    const door = doorOf(thing);
    const cost =
      distance * (1 + OFF_AIM_COST * Math.max(aside, above)) + (door?.spec.open ? OPEN_DOOR_COST : 0);
    const face =
      EDGES[Math.abs(sheet.dx) > Math.abs(sheet.dy) ? 1 + Math.sign(sheet.dx) : 2 + Math.sign(sheet.dy)];
    const surface = door ? 'door' : thing.kind === 'cell' ? 'block' : thing.kind;
    const cell = { x: Math.floor(thing.x), y: Math.floor(thing.y) };
    // A decal wins a tie with the wall that it is on.
    return {
      hit: { distance, point, cell, face, surface, thing },
      cost: cost + (thing.kind === 'decal' ? 0 : 1e-6),
    };
  }
}

/** Keeps a share of a sheet clear of its edges, where the wall beside it would hide it. */
function inside(share: number): number {
  return Math.min(Math.max(share, 0.02), 0.98);
}
