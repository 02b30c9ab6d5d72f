// Decides what each layer, and each tile in it, becomes: by what the map says, else by names, else by content.
import { didYouMean } from '../../level/errors';
import { type ImportContext, quote, refuse } from '../context';
import { LAYER_ROLES, type LayerRole } from '../options';
import { type Census, guessRoles, splitSingleLayer, takeCensus } from './guess';
import { isWalls, roleOfName } from './names';
import type { Pile, Placed } from './piles';
import { flagOf, propertyOf } from './properties';
import type { TextureTable } from './textures';
import type { LayerInfo, PlanLayer, Properties, Stamp } from './types';

export const SOLID_FLAGS = ['wall', 'solid', 'collides', 'collision', 'collidable', 'blocking', 'iswall'];

/** The share of its cells that a layer of whole rooms gives to their floors, at least. */
const LEAST_FLOOR = 0.4;
const BY_CONTENT = 'by its content';

function roleProperty(properties: Properties | undefined): LayerRole | undefined {
  const role = propertyOf(properties, 'role');
  return typeof role === 'string'
    ? (LAYER_ROLES.find((known) => known === role) ?? roleOfName(role))
    : undefined;
}

/** The role that the options or the layer's own properties give it. */
export function statedRole(
  { names, properties }: LayerInfo,
  { options }: ImportContext,
): LayerRole | undefined {
  const given = Object.entries(options.layers ?? {});
  const matches = names.flatMap((name) => given.filter(([key]) => key.toLowerCase() === name.toLowerCase()));
  return matches[0]?.[1] ?? roleProperty(properties);
}

export function checkLayerOptions(names: string[], { name, options }: ImportContext): void {
  for (const key of Object.keys(options.layers ?? {})) {
    if (names.some((known) => known.toLowerCase() === key.toLowerCase())) continue;
    refuse(
      name,
      `no layer is named ${quote(key)}.${didYouMean(key, names) || ` There are ${quote(names)}.`}`,
      'argument',
    );
  }
}

export class Roles {
  private readonly roles = new Map<PlanLayer, LayerRole>();
  /** Layers that may mix walls and floors, so that each tile's own class or flag decides. */
  private readonly mixed = new Set<PlanLayer>();
  /** The walls of a map that is drawn in one layer, when nothing marks them. */
  private walls = new Set<Stamp>();
  /** The cut-outs that stand in the rooms of such a map. */
  private sprites = new Set<Stamp>();
  private readonly classes = new Map<string | undefined, LayerRole | undefined>();

  constructor(layers: PlanLayer[], piles: Pile[], textures: TextureTable, context: ImportContext) {
    const census = takeCensus(layers, piles, textures);
    const drawn = [...census.keys()];
    const reasons = new Map<PlanLayer, string>();
    const decide = (layer: PlanLayer, role: LayerRole | undefined, reason = ''): void => {
      if (!role) return;
      this.roles.set(layer, role);
      if (reason) reasons.set(layer, reason);
    };
    for (const layer of drawn) decide(layer, layer.role ?? statedRole(layer, context));
    const open = drawn.filter((layer) => !this.roles.has(layer));
    for (const layer of open) decide(layer, layer.names.map(roleOfName).find(Boolean), 'by its name');

    const shown = new Set(drawn.filter((layer) => !layer.hidden).map((layer) => this.roles.get(layer)));
    const hasWalls = (): boolean => drawn.some((layer) => isWalls(this.roles.get(layer)));
    for (const layer of open) {
      const role = this.roles.get(layer);
      if (role === 'collision') {
        if (!layer.hidden && !layer.faint && !shown.has('wall')) decide(layer, 'wall', 'by its name');
      } else if (layer.hidden && (role ? shown.has(role) : shown.size > 0)) {
        decide(layer, 'ignore', 'as it is hidden');
      }
    }
    for (const [layer, role] of guessRoles(census, this.roles, piles)) {
      decide(layer, role, BY_CONTENT);
      this.mixed.add(layer);
    }
    for (const layer of open) if (!hasWalls() && this.roles.get(layer) === 'floor') this.mixed.add(layer);

    // A ceiling covers the map in the editor, so it is often hidden.
    const lid = open.findLast((layer) => layer.hidden && !layer.names.some(roleOfName));
    const others = new Map([...this.roles].filter(([layer]) => layer !== lid));
    if (lid && guessRoles(census, others, piles).get(lid) === 'ceiling') decide(lid, 'ceiling', BY_CONTENT);

    const size = piles.reduce((sum, { count }) => sum + count, 0);
    const floor = open.find((layer) => this.roles.get(layer) === 'floor');
    const sheet = hasWalls()
      ? open.find((layer) => {
          if (this.roles.get(layer) !== 'wall') return false;
          if (census.get(layer)!.count === size) return true;
          return !floor && reasons.get(layer) === BY_CONTENT && this.holdsFloors(census.get(layer)!);
        })
      : floor && reasons.get(floor) === BY_CONTENT && floor;
    if (sheet) reasons.set(sheet, this.splitSheet(sheet, census.get(sheet)!, textures));
    for (const layer of drawn.filter((each) => reasons.has(each))) {
      context.notes.add(
        `Layer ${quote(layer.names[0])} has the role ${this.roles.get(layer)}, ${reasons.get(layer)}.`,
      );
    }
  }

  of({ layer, stamp }: Placed): LayerRole {
    const role = this.roles.get(layer)!;
    if (role === 'ignore') return role;
    const stated = stamp.role ?? roleProperty(stamp.properties);
    if (stated) return stated;
    if (role === 'ceiling' || role === 'upper' || role === 'collision') return role;
    const byClass = this.classOf(stamp);
    if (byClass === 'door' || hasDoor(stamp.properties)) return 'door';
    if (byClass === 'player' || byClass === 'sprite') return byClass;
    const solid = flagOf(stamp.properties, ...SOLID_FLAGS);
    if (role === 'wall' && solid === false) return 'floor';
    if (!this.mixed.has(layer) || role === 'sprite') return role;
    if (byClass === 'floor') return byClass;
    if (solid === undefined && this.sprites.has(stamp)) return 'sprite';
    return (solid ?? (this.isMarkedSolid(stamp) || this.walls.has(stamp))) ? 'wall' : role;
  }

  /** Whether the tile's own class or properties say what it is. */
  isStated(stamp: Stamp): boolean {
    return (roleProperty(stamp.properties) ?? this.classOf(stamp)) !== undefined;
  }

  /** Whether what passes for walls is whole rooms, with nothing drawn around them. */
  private holdsFloors(census: Census): boolean {
    const shareOf = (isCounted: (stamp: Stamp) => boolean): number =>
      [...census.stamps].reduce((sum, [stamp, { count }]) => sum + (isCounted(stamp) ? count : 0), 0) /
      census.count;
    const marked = shareOf((stamp) => this.isMarkedSolid(stamp));
    const walls = splitSingleLayer(census);
    const floors = marked > 0 ? 1 - marked : shareOf((stamp) => walls.size > 0 && !walls.has(stamp));
    return floors >= LEAST_FLOOR && census.outline <= (1 - LEAST_FLOOR) * census.count;
  }

  /** Makes floors and walls of a layer that has both. Returns how they are told apart. */
  private splitSheet(layer: PlanLayer, census: Census, textures: TextureTable): string {
    this.roles.set(layer, 'floor');
    this.mixed.add(layer);
    const stamps = [...census.stamps.keys()];
    if (stamps.some((stamp) => this.isMarkedSolid(stamp))) return 'but for the tiles that are marked solid';
    const isFloor = (stamp: Stamp): boolean =>
      this.classOf(stamp) === 'floor' || flagOf(stamp.properties, ...SOLID_FLAGS) === false;
    this.walls = stamps.some(isFloor)
      ? new Set(stamps.filter((stamp) => !isFloor(stamp)))
      : splitSingleLayer(census);
    const isCutOut = ({ texture }: Stamp): boolean => !!texture && textures.coverage(texture) === 'some';
    this.sprites = new Set(
      [...this.walls].filter((stamp) => isCutOut(stamp) && census.stamps.get(stamp)!.outline === 0),
    );
    return this.walls.size > 0 ? 'for the tiles of its open space; its other tiles are walls' : BY_CONTENT;
  }

  private isMarkedSolid(stamp: Stamp): boolean {
    const byClass = this.classOf(stamp);
    return flagOf(stamp.properties, ...SOLID_FLAGS) ?? (isWalls(byClass) || !!stamp.solid);
  }

  private classOf({ type }: Stamp): LayerRole | undefined {
    if (!this.classes.has(type)) this.classes.set(type, roleOfName(type ?? ''));
    return this.classes.get(type);
  }
}

export function hasDoor(properties: Properties | undefined): boolean {
  return (
    flagOf(properties, 'door', 'isdoor') ??
    Object.entries(properties ?? {}).some(([name, value]) => /^door/i.test(name) && !!value)
  );
}
