import { isColor } from '../../level/color';
import type { Color } from '../../level/types';
import { quote, refuse } from '../context';
import { DEFAULT_WALL, distinctColors } from '../looks';
import type { LayerRole } from '../options';
import { isWalls, roleOfName } from '../plan/names';
import type { Stamp } from '../plan/types';
import type { Canvas, Visit } from './canvas';
import type { LdtkLayer, LdtkProject } from './schema';

type Value = LdtkProject['defs']['layers'][0]['intGridValues'][0];

export function valuesOf(project: LdtkProject, { layerDefUid }: LdtkLayer): Value[] {
  return project.defs.layers.find(({ uid }) => uid === layerDefUid)?.intGridValues ?? [];
}

/** Whether an IntGrid's value is a wall, going by its name and its layer's. */
export function isWallValue(project: LdtkProject, layer: LdtkLayer, value: unknown): boolean {
  const name = valuesOf(project, layer).find((each) => each.value === value)?.identifier ?? '';
  return !!value && isWalls(roleOfValue(name, layer.__identifier));
}

/** `stated` is the role that the options give the layer. */
export function eachValue(
  canvas: Canvas,
  layer: LdtkLayer,
  stated: LayerRole | undefined,
  visit: Visit,
): void {
  const { intGridCsv: values, __cWid: columns, __cHei: rows, __gridSize: size } = layer;
  if (values.length !== columns * rows) {
    refuse(
      canvas.placeOf(layer),
      `expected ${columns * rows} values in intGridCsv, but it has ${values.length}.`,
    );
  }
  const spareColors = distinctColors();
  const stamps = new Map<unknown, Stamp>();
  for (let at = 0; at < values.length; at++) {
    const value = values[at] as number;
    if (value === 0) continue;
    if (!stamps.has(value)) {
      if (!Number.isInteger(value))
        refuse(canvas.placeOf(layer), `intGridCsv[${at}]: expected a whole number, not ${quote(value)}.`);
      const known = valuesOf(canvas.opened.project, layer).find((each) => each.value === value);
      stamps.set(
        value,
        stampOf(canvas, layer, stated, known ?? { value, identifier: '', color: spareColors.next().value }),
      );
    }
    canvas.cover(layer, (at % columns) * size, Math.floor(at / columns) * size, stamps.get(value)!, visit);
  }
}

function stampOf(
  canvas: Canvas,
  layer: LdtkLayer,
  stated: LayerRole | undefined,
  { value, identifier, color, tile }: Value,
): Stamp {
  const { options, notes } = canvas.context;
  const given = Object.entries(options.legend ?? {}).find(
    ([key]) => key === `${value}` || key === identifier,
  )?.[1];
  if (given) return { role: given.wall ? 'wall' : 'floor', tile: given };
  const role = stated ?? roleOfValue(identifier, layer.__identifier);
  const place = `Layer ${quote(layer.__identifier)}`;
  if (!isWalls(role)) notes.add(`${place}: ${identifier || value} has the role ${role}.`);
  else notes.add(`${place}: its values are walls, but for those that another note names.`);
  // As a collision it takes the look of the tiles that are drawn there, and its own only without any.
  const look = { texture: tile ? canvas.cut(tile) : undefined, color: visibleColor(color) };
  return { ...look, role: isWalls(role) ? 'collision' : role, order: value };
}

/** In a layer of walls or collisions, even a value called ground is solid. What one wades in or climbs is not. */
function roleOfValue(name: string, layerName: string): LayerRole {
  if (/floor|^(?:empty|air|void|none|open|walkable)$/i.test(name)) return 'floor';
  const own = roleOfName(name);
  if (own === 'door' || own === 'player' || isWalls(own)) return own!;
  return /water|lava|liquid|acid|ladder|stairs/i.test(name)
    ? 'floor'
    : (roleOfName(layerName) ?? own ?? 'wall');
}

/** A new value is black, which would show no corners. */
function visibleColor(text: string): Color {
  return isColor(text) && text !== '#000000' ? text.toLowerCase() : DEFAULT_WALL;
}
