// How a level is linked to the others of its project: by references between entities, and by lying beside them.
import type { Side } from '../../level/types';
import type { Crossing, Exit, Marker } from '../plan/types';
import type { Canvas } from './canvas';
import { isWallValue } from './int-grid';
import { levelsOf } from './project';
import type { LdtkEntity, LdtkLayer, LdtkProject } from './schema';

type Heading = LdtkProject['levels'][0];

const SIDES: Record<string, Side | undefined> = { n: 'north', e: 'east', s: 'south', w: 'west' };

export class World {
  private readonly byIid: Map<string, Heading>;
  private readonly byName = new Map<string, Heading>();
  /** The entities that other levels refer to. Undefined when levels in other files may refer to any. */
  private readonly arrivals: Set<string> | undefined;

  constructor(private readonly canvas: Canvas) {
    const levels = levelsOf(canvas.opened.project);
    this.byIid = new Map(levels.map((level) => [level.iid, level]));
    for (const level of levels.toReversed()) this.byName.set(level.identifier.toLowerCase(), level);
    const others = levels.filter(({ iid }) => iid !== canvas.opened.level.iid);
    const isKnown = others.every(({ layerInstances }) => layerInstances);
    this.arrivals = isKnown ? new Set(others.flatMap(referencesIn)) : undefined;
  }

  linksOf(entity: LdtkEntity): Pick<Marker, 'exit' | 'isArrival'> {
    const exit = entity.fieldInstances
      .map(({ __identifier, __value }) => this.exitOf(__identifier, __value))
      .find(Boolean);
    return { ...(exit && { exit }), isArrival: this.arrivals?.has(entity.iid) ?? entity.iid !== '' };
  }

  /** A crossing for each cell that has a neighbouring level across the map's edge. */
  crossings(): Crossing[] {
    const { unit, width, height, opened } = this.canvas;
    const { worldX, worldY, __neighbours: neighbours } = opened.level;
    const found = new Map<string, Crossing>();
    for (const { levelIid, dir } of neighbours) {
      const [side, other] = [SIDES[dir], this.byIid.get(levelIid)];
      if (!side || !other) continue;
      const [dx, dy] = [+(dir === 'e') - +(dir === 'w'), +(dir === 's') - +(dir === 'n')];
      for (let step = 0; step < (dx === 0 ? width : height); step++) {
        const x = dx === 0 ? step : dx > 0 ? width - 1 : 0;
        const y = dy === 0 ? step : dy > 0 ? height - 1 : 0;
        // Both levels name a crossing by its place in the world.
        const [edgeX, edgeY] = [worldX + (x + (1 + dx) / 2) * unit, worldY + (y + (1 + dy) / 2) * unit];
        const [beyondX, beyondY] = [
          edgeX + (dx * unit) / 2 - other.worldX,
          edgeY + (dy * unit) / 2 - other.worldY,
        ];
        if (beyondX < 0 || beyondY < 0 || beyondX >= other.pxWid || beyondY >= other.pxHei) continue;
        if (this.isWallIn(other, beyondX, beyondY)) continue;
        const name = `edge ${edgeX},${edgeY}`;
        found.set(name, { x, y, side, name, exit: { level: this.addressOf(levelIid), start: name } });
      }
    }
    return [...found.values()];
  }

  /** Whether another level has a wall at a pixel. Of a level in a file of its own, nothing is known. */
  private isWallIn({ layerInstances }: Heading, x: number, y: number): boolean {
    return [layerInstances ?? []].flat().some((unchecked) => {
      const layer = Object(unchecked) as LdtkLayer;
      const cell = Math.floor(y / layer.__gridSize) * layer.__cWid + Math.floor(x / layer.__gridSize);
      return (
        typeof layer.__identifier === 'string' &&
        isWallValue(this.canvas.opened.project, layer, layer.intGridCsv?.[cell])
      );
    });
  }

  /** From a reference to an entity of another level, or from a field such as `next_level` that names a level. */
  private exitOf(field: string, value: unknown): Exit | undefined {
    const { entityIid, levelIid } = Object(value);
    if (typeof entityIid === 'string' && typeof levelIid === 'string' && !this.canvas.entities.has(entityIid))
      return levelIid === this.canvas.opened.level.iid
        ? undefined
        : { level: this.addressOf(levelIid), start: entityIid };
    const named =
      typeof value === 'string' && /level|map/i.test(field) && this.byName.get(value.toLowerCase());
    return named ? { level: this.addressOf(named.iid, named) } : undefined;
  }

  /** Levels of different worlds may share a name, which then means the first of them. */
  private addressOf(iid: string, level = this.byIid.get(iid)): string {
    const { opened, context } = this.canvas;
    const isNamed = level && this.byName.get(level.identifier.toLowerCase()) === level;
    return `${opened.file || context.files.url.pathname.replace(/^.*\//, '')}#${isNamed ? level.identifier : iid}`;
  }
}

/** The iids that a level's entities refer to. The level has not been checked, so any part may be missing. */
function referencesIn(level: Heading): string[] {
  const inside = (value: unknown, key: string): unknown[] => [Object(value)[key] ?? []].flat();
  return inside(level, 'layerInstances')
    .flatMap((layer) => inside(layer, 'entityInstances'))
    .flatMap((entity) => inside(entity, 'fieldInstances'))
    .flatMap((field) => inside(field, '__value'))
    .flatMap((value) => inside(value, 'entityIid')) as string[];
}
