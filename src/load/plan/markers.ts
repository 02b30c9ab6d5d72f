// Objects and entities become the player, doors, sprites, lights, triggers and areas.
import type { Type } from '../../level/declare';
import { LIMITS } from '../../level/limits';
import {
  decalSchema,
  lightSchema,
  playerSchema,
  spriteSchema,
  triggerSchema,
  wallSchema,
} from '../../level/schema';
import type * as T from '../../level/types';
import { type ImportContext, quote, refuse } from '../context';
import { DEFAULT_WALL } from '../looks';
import { LAYER_ROLES, type LayerRole } from '../options';
import { withIds } from './links';
import { choosePlayer, kindOf, withoutDrafts } from './marker-kinds';
import { areaOf, eachCell, middleOf, spriteOf } from './marker-shapes';
import { isWalls, type MarkerKind } from './names';
import { keepAsData, propertyOf, type PropertyReader } from './properties';
import { type Edge, edgesAlong } from './raster';
import { onStorey, storeyOf } from './storeys';
import { statedExit } from './travel';
import type { Marker, Plan, PlanLayer, Stamp } from './types';

type Lists = Required<Pick<T.Level, 'walls' | 'decals' | 'sprites' | 'lights' | 'triggers'>>;

const SIDES = ['north', 'east', 'south', 'west'];
const DIAGONALS = ['nw-se', 'sw-ne'];

export class Markers {
  readonly lists: Lists = { walls: [], decals: [], sprites: [], lights: [], triggers: [] };
  /** The markers that change cells, each as a layer of its own. */
  readonly layers: PlanLayer[] = [];
  readonly player?: T.PlayerSpec;
  /** The markers that another level can lead to, by name. */
  readonly arrivals = new Map<string, Marker>();
  private readonly byId: Map<unknown, Marker>;

  constructor(
    private readonly plan: Plan,
    private readonly reader: PropertyReader,
    private readonly context: ImportContext,
  ) {
    const markers = withIds(withoutDrafts(plan, context).map(withLayerProperties)).map((marker) => ({
      exit: statedExit(marker),
      ...marker,
    }));
    const kinds = markers.map((marker) => kindOf(marker, reader, context));
    this.byId = new Map(markers.flatMap((marker) => (marker.id ? [[marker.id, marker]] : [])));
    const start = choosePlayer(markers.filter((_, index) => kinds[index] === 'player'));
    if (start) {
      this.player = { ...middleOf(start), angle: start.angle ?? 0 };
      reader.assign(this.player, playerSchema, start.properties, { owner: 'The player' });
    }
    markers.forEach((marker, index) => {
      if (marker.isArrival) this.arrivals.set(marker.key, marker);
      if (kinds[index] === 'player' && marker.name) this.arrivals.set(marker.name, marker);
      if (marker !== start) this.place(marker, kinds[index]);
    });
  }

  private place(marker: Marker, kind: MarkerKind): void {
    const side = String(propertyOf(marker.properties, 'side')).toLowerCase();
    const isOnEdge = SIDES.includes(side) || (kind !== 'decal' && DIAGONALS.includes(side));
    if (kind === 'ignore' || (marker.isLabel && kind === 'player')) return;
    if (marker.isLine && isWalls(kind as LayerRole)) this.addLine(marker, kind as LayerRole);
    else if (kind === 'light') this.addLight(marker);
    else if (kind === 'trigger' || kind === 'teleport') this.addTrigger(marker, kind);
    else if (isOnEdge)
      eachCell(marker, this.plan, (x, y) => this.addOnEdge(marker, kind, { x, y, side } as Edge));
    else if (kind === 'push') this.paint({ ...marker, color: undefined }, 'wall', { push: true });
    else if (kind === 'door') this.paint(marker, kind, { axis: axisOf(marker) });
    else if (isCellRole(kind)) this.paint(marker, kind);
    else this.addSprite(marker, kind);
  }

  /** Gives a spec the marker's id, and its properties as fields or else as data. */
  private finish<Spec extends T.Named>(marker: Marker, schema: Type, spec: Spec): Spec {
    const { id, key, type, properties } = marker;
    if (id !== undefined) spec.id = id;
    keepAsData(
      spec,
      type,
      this.reader.assign(spec, schema, properties, { owner: `Object ${quote(id ?? (type || key))}` }),
    );
    return spec;
  }

  private addLight(marker: Marker): void {
    const light: T.LightSpec = middleOf(marker);
    const radius = Math.min(Math.max(marker.width, marker.height) / 2, LIMITS.lightRadius);
    if (marker.texture) this.lists.sprites.push({ ...spriteOf(marker), glow: true });
    else if (radius > 1) light.radius = radius;
    this.lists.lights.push(this.finish(marker, lightSchema, light));
  }

  private addTrigger(marker: Marker, kind: MarkerKind): void {
    const trigger = areaOf(marker);
    const onEnter: T.Action[] = marker.exit
      ? [{ do: 'travel', ...marker.exit }]
      : kind === 'teleport'
        ? this.teleportOf(marker)
        : togglesOf(marker);
    if (onEnter.length > 0) trigger.onEnter = onEnter;
    this.lists.triggers.push(this.finish(marker, triggerSchema, trigger));
    if (marker.texture) this.lists.sprites.push(spriteOf(marker));
  }

  private teleportOf({ properties }: Marker): T.Action[] {
    const goal = propertyOf(properties, 'target', 'destination', 'to');
    const other = this.byId.get(goal);
    const { x, y } = other ? middleOf(other) : (Object(goal) as T.Point);
    return Number.isFinite(x) && Number.isFinite(y)
      ? [{ do: 'teleport', x, y, ...onStorey(other?.properties ?? properties) }]
      : [];
  }

  /** Where a line runs along the edges or diagonals of cells it is a thin wall, and elsewhere a row of blocks. */
  private addLine(marker: Marker, role: LayerRole): void {
    marker.outline!.slice(1).forEach((end, index) => {
      const outline = [marker.outline![index], end];
      const edges = edgesAlong(outline[0], end, this.plan);
      if (!edges) this.paint({ ...marker, outline }, role);
      for (const { x, y, side } of edges ?? []) this.addOnEdge(marker, role, { x, y, side });
    });
  }

  private addOnEdge(marker: Marker, kind: MarkerKind, edge: Edge): void {
    const { walls, decals } = this.lists;
    const spec = { ...edge, texture: marker.texture ?? marker.color ?? DEFAULT_WALL } as T.WallSpec &
      T.DecalSpec;
    if (kind === 'door') spec.door = {};
    if (kind === 'switch') spec.switch = {};
    if (kind === 'decal' || kind === 'switch') decals.push(this.finish(marker, decalSchema, spec));
    else walls.push(this.finish(marker, wallSchema, spec));
    if (walls.length + decals.length > LIMITS.sprites)
      refuse(
        this.context.name,
        `its objects make more than the limit of ${LIMITS.sprites} thin walls.`,
        'limit',
      );
  }

  private addSprite(marker: Marker, kind: MarkerKind): void {
    const { texture, color, name, type, properties } = marker;
    const sprite = spriteOf(marker);
    if (kind === 'switch') sprite.switch = {};
    if (kind === 'pickup') {
      const words = [propertyOf(properties, 'type', 'kind', 'key'), name, type];
      sprite.pickup = words.find((word): word is string => typeof word === 'string' && word !== '') ?? 'item';
    }
    this.lists.sprites.push(this.finish(marker, spriteSchema, sprite));
    // A key or a switch that could not be seen would leave the level unplayable.
    if (texture || color || sprite.texture !== DEFAULT_WALL || sprite.switch || sprite.pickup) return;
    sprite.hidden = true;
    this.context.notes.add('Objects with no image are kept as hidden sprites.');
  }

  private paint(marker: Marker, role: LayerRole, defaults = {}): void {
    const { id = null, texture, color, type } = marker;
    const stamp: Stamp = { texture, type, role, properties: { ...defaults, id, ...marker.properties } };
    // An area that only sets a light or a height keeps the floor that it has.
    if (role !== 'floor') stamp.color = color;
    const each: PlanLayer['each'] = (visit) =>
      eachCell(marker, this.plan, (x, y) => visit(y * this.plan.width + x, stamp));
    this.layers.push({ names: marker.layer.names, storey: storeyOf(marker.properties, []), each });
  }
}

/** A layer's properties are its objects' too, and so is the storey that its name gives. */
function withLayerProperties(marker: Marker): Marker {
  const { names, properties = {} } = marker.layer;
  const inherited = Object.entries(properties).filter(([name]) => !/^role$/i.test(name));
  const all = { ...Object.fromEntries(inherited), ...marker.properties };
  const storey = storeyOf(all, names);
  return { ...marker, properties: storey > 0 ? { ...all, storey } : all };
}

function isCellRole(kind: MarkerKind): kind is LayerRole {
  return kind !== 'sprite' && kind !== 'player' && LAYER_ROLES.some((role) => role === kind);
}

/** Null for a square, which leaves it to the blocks beside it. */
function axisOf({ width, height }: Marker): 'x' | 'y' | null {
  return Math.abs(width - height) < 0.25 ? null : width > height ? 'x' : 'y';
}

function togglesOf({ properties }: Marker): T.Action[] {
  const lists = [propertyOf(properties, 'target', 'targets')]
    .flat()
    .filter((list) => typeof list === 'string');
  const targets = lists.flatMap((list) => list.split(',')).map((target) => target.trim());
  return targets.filter(Boolean).map((target) => ({ do: 'toggle', target }));
}
