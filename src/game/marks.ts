// Bullet holes and scorches: a decal or a flat sprite where a ray hit.
import type { Cell, Decal, Engine, Hit, Sprite, Wall } from '../engine';
import { heightAt } from '../level/layout';
import { EDGES, isInFront, type Line, nearestShare, type Panel, reversed, sideOf } from '../level/panels';
import { resolveThing } from '../level/resolve';
import type { DecalSpec, Point, Side } from '../level/types';
import { checkNumber, checkOptions } from '../world/arguments';
import type { LiveCell } from '../world/state/cell';
import type { LiveDecal, LiveWall } from '../world/state/walls';

export interface MarkOptions {
  /** Its width and height. Default: the texture's `scale`, or 0.1. */
  size?: number;
  /** The `id` of the marks that it is counted with. Default `mark`. */
  id?: string;
  /** How many of those may stay. The oldest give way. Default 64. */
  most?: number;
}

/** A flat mark lies this far off its floor or ceiling. */
const CLEARANCE = 0.002;

/** Leaves a mark where a ray hit a wall, a door, a floor or a ceiling, and returns it. A body takes none. */
export function leaveMark(
  engine: Engine,
  hit: Hit | null,
  texture: string,
  options: MarkOptions = {},
): Decal | Sprite | undefined {
  const usualSize = [engine.textures.spec(texture)?.scale ?? 0.1].flat()[0];
  const {
    size = usualSize,
    id = 'mark',
    most = 64,
  } = checkOptions(options, 'leaveMark', ['size', 'id', 'most']);
  checkNumber(most, 'leaveMark: most', 1, Infinity);
  if (!hit || hit.surface === 'sprite' || hit.surface === 'player') return undefined;
  // A mark's `data` is its number, which a save keeps with it.
  const older = engine.find(id).filter(({ data }) => typeof data === 'number') as (Decal | Sprite)[];
  older.sort((one, other) => other.data - one.data);
  const look = { texture, id, data: (older[0]?.data ?? 0) + 1, width: size, height: size };
  const { x, y, z } = hit.point;
  const { stage, storey } = hit.thing as LiveCell;
  const above = z + Math.sign(hit.normal.z) * CLEARANCE - heightAt(stage.layout, { x, y, storey }, 'ground');
  const mark = hit.normal.z
    ? engine.sprites.add({ ...look, x, y, storey, z: above, flat: true })
    : engine.decals.add({ ...look, ...patchAt(hit, size) });
  for (const old of older.slice(most - 1)) old.remove();
  return mark;
}

/** The fields that put a decal round the point of a hit, as far as it fits on the surface. */
function patchAt(hit: Hit, size: number): Omit<DecalSpec, 'texture'> {
  const thing = hit.thing as Cell | Wall | Decal as LiveCell | LiveWall | LiveDecal;
  const { layout } = thing.stage;
  const { x, y, storey } = thing;
  const { point, normal } = hit;
  const viewer = { x: point.x + normal.x * 1e-3, y: point.y + normal.y * 1e-3 };
  const isThin = thing.kind === 'wall' && hit.surface !== 'decal';
  const door = thing.kind !== 'decal' && hit.surface === 'door' ? onShutDoor(thing, hit, viewer) : undefined;
  let place: Omit<DecalSpec, 'texture'>;
  let line: Line;
  if (thing.kind === 'decal') {
    const { side, face, inset } = thing.fields;
    place = { x, y, storey, side, face, inset };
    line = { ...sideOf(thing, side, inset) };
    const [{ dx, dy }] = thing.panels;
    if (line.dx * dx + line.dy * dy < 0) line = reversed(line);
  } else if (isThin) {
    const { side, inset } = thing.fields;
    const front = sideOf(thing, side, inset);
    const isFront = door?.isFront ?? isInFront(front, viewer);
    place = { x, y, storey, side, inset, face: isFront ? 'front' : 'back' };
    line = isFront ? front : reversed(front);
  } else {
    const shut = door && (door.isFront ? thing.doorway! : reversed(thing.doorway!));
    const side = shut ? EDGES.find((edge) => facesAway(sideOf(thing, edge), shut))! : (hit.face as Side);
    // A block and a door carry their own decals. A step or an upper has none, so the mark lies on its edge.
    const isCarried = shut ?? (hit.surface === 'block' && (thing as LiveCell).fields.wall !== undefined);
    place = { x, y, storey, side, face: isCarried ? undefined : 'back' };
    line = reversed(sideOf(thing, side));
  }
  const width = Math.min(size / Math.hypot(line.dx, line.dy), 1);
  const along = door?.along ?? nearestShare(line, point);
  const foot = resolveThing(layout, 'decal', { ...place, texture: '' }).elevation;
  const offset = Math.min(Math.max(along - width / 2, 0), 1 - width);
  return { ...place, width, offset, z: point.z - (door?.risen ?? 0) - size / 2 - foot };
}

function facesAway(one: Line, other: Line): boolean {
  return one.dx * other.dx + one.dy * other.dy < 0;
}

/** Where a hit on a door's leaf would be if the door were shut. */
function onShutDoor(
  thing: LiveCell | LiveWall,
  { point }: Hit,
  viewer: Point,
): { isFront: boolean; along: number; risen: number } {
  const shut = thing.doorway!;
  const { leaves } = thing.door as unknown as { leaves: Panel[] };
  const leaf = leaves.findLast((one) => nearestShare(one, point) > 0) ?? leaves[0] ?? shut;
  const isFront = isInFront(leaf, viewer);
  const along = leaf.u + nearestShare(leaf, point) * leaf.du;
  return { isFront, along: isFront ? along : 1 - along, risen: leaf.textureTop - shut.textureTop };
}
