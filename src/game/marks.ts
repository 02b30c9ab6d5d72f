// Bullet holes and scorches: a decal or a flat sprite where a ray hit.
import type { Decal, Engine, Hit, Point3, Sprite } from '../engine';
import { heightAt, stackAt } from '../level/layout';
import { EDGES, isInFront, type Line, nearestShare, type Panel, reversed, sideOf } from '../level/panels';
import { resolveThing } from '../level/resolve';
import { heightOf } from '../level/solids';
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

type Upright = LiveCell | LiveWall | LiveDecal;
type Patch = Omit<DecalSpec, 'texture'>;

const ALMOST_1 = 1 - 1e-9;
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

/** The fields that put a decal round the point of a hit. It is moved or shrunk to fit on the surface. */
function patchAt(hit: Hit, wanted: number): Patch {
  const thing = hit.thing as Upright;
  const { point, normal } = hit;
  const viewer = { x: point.x + normal.x * 1e-3, y: point.y + normal.y * 1e-3 };
  const door = thing.kind !== 'decal' && hit.surface === 'door' ? onShutDoor(thing, hit, viewer) : undefined;
  const [place, line] = faceOf(thing, hit, viewer, door?.isFront);
  const z = point.z - (door?.risen ?? 0);
  const { bottom, top } = door ? (thing as LiveCell).doorway! : extentOf(thing, point);
  const height = Math.max(Math.min(wanted, top - bottom), 0.001);
  const width = Math.min(Math.max(height / Math.hypot(line.dx, line.dy), 0.001), 1);
  const offset = clamp((door?.along ?? nearestShare(line, point)) - width / 2, 0, 1 - width);
  const floor = resolveThing(thing.stage.layout, 'decal', { ...place, texture: '' }).elevation;
  return { ...place, width, height, offset, z: clamp(z - height / 2, bottom, top - height) - floor };
}

/** The fields that name the face that was hit, and the line of that face. `isDoorFront` is given for a door. */
function faceOf(thing: Upright, hit: Hit, viewer: Point, isDoorFront?: boolean): [Patch, Line] {
  const { x, y, storey } = thing;
  if (thing.kind === 'cell') {
    const shut = isDoorFront === undefined ? undefined : turned(thing.doorway!, isDoorFront);
    const side = shut ? EDGES.find((edge) => facesAway(sideOf(thing, edge), shut))! : (hit.face as Side);
    // A block and a door carry their own decals. A step or an upper has none, so the mark lies on its edge.
    const face = shut || hit.surface === 'block' ? undefined : 'back';
    return [{ x, y, storey, side, face }, reversed(sideOf(thing, side))];
  }
  const { side, inset } = thing.fields;
  const front = sideOf(thing, side, inset);
  const isDecal = thing.kind === 'decal';
  const isFront = isDecal ? !facesAway(front, thing.panels[0]) : (isDoorFront ?? isInFront(front, viewer));
  const face = isDecal ? thing.fields.face : isFront ? 'front' : 'back';
  return [{ x, y, storey, side, inset, face }, turned(front, isFront)];
}

/** The heights between which the surface at a point lies. */
function extentOf(thing: Upright, { x, y, z }: Point3): { bottom: number; top: number } {
  const solids = thing.kind === 'cell' ? stackAt(thing.stage.layout, thing)!.solids : [];
  const inside = { x: clamp(x, thing.x, thing.x + ALMOST_1), y: clamp(y, thing.y, thing.y + ALMOST_1) };
  const extents = solids.map(({ bottom, top }) => ({
    bottom: heightOf(bottom, inside),
    top: heightOf(top, inside),
  }));
  const found = [...extents, ...thing.panels].find(({ bottom, top }) => bottom <= z && z <= top);
  return found ?? { bottom: -Infinity, top: Infinity };
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

function turned(line: Line, isFront: boolean): Line {
  return isFront ? line : reversed(line);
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
