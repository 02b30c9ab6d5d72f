// Objects and entities become the player, doors, sprites, lights, triggers and areas.
import type { GenericSchema } from 'valibot';
import { LIMITS } from '../../level/limits';
import {
  decalSchema,
  lightSchema,
  playerSchema,
  spriteSchema,
  triggerSchema,
  wallSchema,
} from '../../level/schema';
import type {
  Action,
  DecalSpec,
  WallSpec,
  Level,
  Named,
  PlayerSpec,
  Point,
  Side,
  SpriteSpec,
} from '../../level/types';
import { type ImportContext, quote } from '../context';
import { DEFAULT_WALL } from '../looks';
import type { LayerRole } from '../options';
import { kindOfName, type MarkerKind } from './names';
import { flagOf, keepAsData, propertyOf, type PropertyReader } from './properties';
import { hasDoor, statedRole } from './roles';
import { Link, type Marker, type Plan, type PlanLayer, type Properties } from './types';

type Lists = Required<Pick<Level, 'walls' | 'decals' | 'sprites' | 'lights' | 'triggers'>>;

/** The size of the coloured square that stands for an entity without an image. */
const TOKEN_SIZE = 0.3;
const AREA_FIELDS = ['light', 'brightness', 'floor', 'floorheight', 'ceiling', 'ceilingheight', 'upper'];
const CELL_ROLES: Partial<Record<MarkerKind, LayerRole>> = {
  door: 'door',
  wall: 'wall',
  push: 'wall',
  collision: 'collision',
  floor: 'floor',
  ceiling: 'ceiling',
  upper: 'upper',
  detail: 'detail',
};

export class Markers {
  readonly lists: Lists = { walls: [], decals: [], sprites: [], lights: [], triggers: [] };
  /** The markers that change cells, each as a layer of its own. */
  readonly layers: PlanLayer[] = [];
  player?: PlayerSpec;
  private playerRank = 0;
  private readonly byKey: Map<string, Marker>;
  private readonly ids = new Map<Marker, string>();

  constructor(
    private readonly plan: Plan,
    private readonly reader: PropertyReader,
    private readonly context: ImportContext,
  ) {
    this.byKey = new Map(plan.markers.map((marker) => [marker.key, marker]));
    const uses = new Map<string, number>();
    for (const { name } of plan.markers) uses.set(name, (uses.get(name) ?? 0) + 1);
    const numbers = new Map(plan.markers.map((marker, index) => [marker, index + 1]));
    // A link means one marker, so that one needs an id of its own.
    const idOf = ({ key }: Link): string => {
      const marker = this.byKey.get(key);
      if (!marker) return key;
      const { name, type, properties } = marker;
      const own = propertyOf(properties, 'id') || (uses.get(name) === 1 && name);
      this.ids.set(marker, `${(own as string) || `${name || type || 'object'}-${numbers.get(marker)}`}`);
      return this.ids.get(marker)!;
    };
    const resolved = plan.markers.map(({ properties }) => withoutLinks(properties, idOf));
    plan.markers.forEach((marker, index) => this.place(marker, resolved[index]));
  }

  private place(marker: Marker, properties: Properties): void {
    const { texture, width, height } = marker;
    const [kind, rank] = this.kindOf(marker);
    const id = this.ids.get(marker) ?? (marker.name || undefined);
    const finish = <Spec extends Named>(spec: Spec, schema: GenericSchema): Spec => {
      if (id !== undefined) spec.id = id;
      const owner = `Object ${quote(marker.name || marker.type || marker.key)}`;
      keepAsData(spec, marker.type, this.reader.assign(spec, schema, properties, { owner }));
      return spec;
    };
    const side = `${propertyOf(properties, 'side') as string}`.toLowerCase() as Side;
    const isOnEdge = [
      'north',
      'east',
      'south',
      'west',
      ...(kind === 'decal' ? [] : ['nw-se', 'sw-ne']),
    ].includes(side);

    if (kind === 'ignore') return;
    if (kind === 'player' && rank > this.playerRank) {
      this.playerRank = rank;
      this.player = { ...middleOf(marker), angle: marker.angle ?? 0 };
      this.reader.assign(this.player, playerSchema, properties, { owner: 'The player' });
    } else if (isOnEdge && kind !== 'light') {
      const look = { side, texture: texture ?? marker.color ?? DEFAULT_WALL };
      this.eachCell(marker, (x, y) => {
        if (kind === 'decal') this.lists.decals.push(finish<DecalSpec>({ x, y, ...look }, decalSchema));
        else
          this.lists.walls.push(
            finish<WallSpec>({ x, y, ...look, ...(kind === 'door' && { door: {} }) }, wallSchema),
          );
      });
    } else if (marker.isFreeform && kind && CELL_ROLES[kind]) {
      this.context.notes.add('Polygons and lines cannot shape cells, and are left out. Use rectangles.');
    } else if (kind && CELL_ROLES[kind]) {
      this.paint(marker, kind, { ...(id !== undefined && { id }), ...properties });
    } else if (kind === 'light') {
      const reach = Math.min(Math.max(width, height) / 2, LIMITS.lightRadius);
      this.lists.lights.push(
        finish(
          { ...middleOf(marker), ...(reach > 1 && !texture && { radius: reach }) } as Lists['lights'][0],
          lightSchema,
        ),
      );
      if (texture) this.lists.sprites.push({ ...spriteOf(marker), glow: true });
    } else if (kind === 'trigger' || kind === 'teleport' || (!kind && !texture && isRegion(marker))) {
      const bounds =
        width * height > 1e-4
          ? { x: marker.x, y: marker.y, width, height }
          : { x: marker.x - 0.5, y: marker.y - 0.5 };
      const onEnter = this.actionsOf(marker, kind, properties);
      this.lists.triggers.push(
        finish({ ...bounds, ...(onEnter.length > 0 && { onEnter }) } as Lists['triggers'][0], triggerSchema),
      );
      if (texture) this.lists.sprites.push(spriteOf(marker));
    } else {
      const sprite = spriteOf(marker);
      if (kind === 'switch') sprite.switch = {};
      const item = [propertyOf(properties, 'type', 'kind', 'key'), marker.name, marker.type].find(
        (name) => name && typeof name === 'string',
      );
      if (kind === 'pickup' && item) sprite.pickup = item as string;
      this.lists.sprites.push(finish(sprite, spriteSchema));
      if (!texture && !marker.color && sprite.texture !== DEFAULT_WALL) delete sprite.hidden;
      else if (!texture && !marker.color)
        this.context.notes.add('Objects with no image are kept as hidden sprites.');
    }
  }

  /** With a rank that says how sure that is, by which the player is chosen among several. */
  private kindOf(marker: Marker): [MarkerKind | undefined, number] {
    const { layer, properties, type, name, texture } = marker;
    const role = propertyOf(properties, 'role');
    const own = typeof role === 'string' ? (kindOfName(role) ?? (role as MarkerKind)) : undefined;
    const stated = own ?? statedRole(layer, this.context);
    if (stated) return [stated, 5];
    const named = kindOfName(type) ?? kindOfName(name);
    if (named) return [named, /player|hero/i.test(type + name) ? 4 : /camera/i.test(type + name) ? 1 : 3];
    if (hasDoor(properties)) return ['door', 0];
    const byLayer = layer.names.map(kindOfName).find(Boolean);
    if (byLayer)
      return [
        byLayer === 'player' && (type || texture) && !/player/i.test(layer.names[0]) ? 'sprite' : byLayer,
        2,
      ];
    if (texture || !isRegion(marker)) return [undefined, 0];
    if (flagOf(properties, 'solid', 'wall', 'collides')) return ['collision', 0];
    return [propertyOf(properties, ...AREA_FIELDS) === undefined ? undefined : 'floor', 0];
  }

  private paint(marker: Marker, kind: MarkerKind, properties: Properties): void {
    const { texture, color, type, width, height } = marker;
    const axis = Math.abs(width - height) < 0.25 ? undefined : width > height ? 'x' : 'y';
    const defaults = kind === 'push' ? { push: true } : kind === 'door' ? { axis: axis ?? null } : {};
    const role = CELL_ROLES[kind];
    // An area that only sets a light or a height keeps the floor that it has.
    const stamp = {
      texture,
      color: role === 'floor' ? undefined : color,
      type,
      role,
      properties: { ...defaults, ...properties },
    };
    const each: PlanLayer['each'] = (visit) =>
      this.eachCell(marker, (x, y) => visit(y * this.plan.width + x, stamp));
    this.layers.push({ names: [marker.name || type], role, each });
  }

  /** The cells on the map whose middles a marker covers; for a small marker, the one that holds it. */
  private eachCell(marker: Marker, visit: (x: number, y: number) => void): void {
    const span = (start: number, length: number, size: number): number[] => {
      const [first, end] = [Math.round(start), Math.round(start + length)];
      const only = Math.floor(start + length / 2);
      return end > first
        ? [Math.max(first, 0), Math.min(end, size)]
        : [Math.max(only, 0), Math.min(only + 1, size)];
    };
    const [left, right] = span(marker.x, marker.width, this.plan.width);
    const [top, bottom] = span(marker.y, marker.height, this.plan.height);
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) visit(x, y);
  }

  private actionsOf(marker: Marker, kind: MarkerKind | undefined, properties: Properties): Action[] {
    const names = ['target', 'targets', 'destination', 'to'];
    if (kind !== 'teleport') {
      const targets = [propertyOf(properties, 'target', 'targets')]
        .flat()
        .filter((target) => typeof target === 'string');
      return targets
        .flatMap((list) => list.split(','))
        .flatMap((target) => (target.trim() ? { do: 'toggle', target: target.trim() } : []));
    }
    const goal = propertyOf(marker.properties, ...names);
    const other =
      goal instanceof Link
        ? this.byKey.get(goal.key)
        : goal && this.plan.markers.find(({ name }) => name === goal);
    const { x, y } = other ? middleOf(other as Marker) : (Object(goal) as Point);
    return Number.isFinite(x) && Number.isFinite(y) ? [{ do: 'teleport', x, y }] : [];
  }
}

/** A drawn rectangle, unlike a point or an entity of a cell or two. */
function isRegion({ width, height, color }: Marker): boolean {
  return width * height > (color ? 4 : 0);
}

/** A tall image stands at its foot. */
function middleOf({ x, y, width, height, texture }: Marker): Point {
  const depth = texture ? Math.min(width, height) : height;
  return { x: tidy(x + width / 2), y: tidy(y + height - depth / 2) };
}

function spriteOf(marker: Marker): SpriteSpec {
  const { texture, color, angle, hidden, size = marker } = marker;
  const [width, height] = texture
    ? [size.width, size.height].map((side) => Math.max(tidy(side), 0.01))
    : [TOKEN_SIZE, TOKEN_SIZE];
  const look = { texture: texture ?? color ?? DEFAULT_WALL, width, height };
  return {
    ...middleOf(marker),
    ...look,
    ...(angle && { angle }),
    ...((hidden || !(texture ?? color)) && { hidden: true }),
  };
}

/** Sheds the noise that turning leaves. */
function tidy(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}

function withoutLinks(properties: Properties, idOf: (link: Link) => string): Properties {
  return JSON.parse(
    JSON.stringify(properties, (_, value: unknown) => (value instanceof Link ? idOf(value) : value)),
  ) as Properties;
}
