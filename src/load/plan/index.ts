// Turns a plan into a level.
import { partOf, type ValueOf } from '../../level/declare';
import { environmentFields, levelFields } from '../../level/fields/level';
import { playerSchema, tileSchema } from '../../level/schema';
import type { DecalSpec, Level, PlayerSpec, Side } from '../../level/types';
import { type ImportContext, type Imported, refuse } from '../context';
import { DEFAULT_SKY } from '../looks';
import { findStart, Ground, nearestOpen, standAt, type Terrain } from '../start';
import { buildStorey, type Storey } from './build-storey';
import { legendAndMaps } from './legend';
import { Markers } from './markers';
import { keepAsData, PropertyReader } from './properties';
import { checkLayerOptions, statedRole } from './roles';
import { storeyOf, storeySettings } from './storeys';
import { linksOf } from './travel';
import type { Plan, PlanLayer } from './types';

/** A map's properties set the level's own fields, and the floor and ceiling of every cell that has none drawn. */
const settingsSchema = partOf({
  id: levelFields.id,
  name: levelFields.name,
  sound: levelFields.sound,
  ...environmentFields,
});
const { floor, floorHeight, ceiling, ceilingHeight, light } = tileSchema.entries;
const baseSchema = partOf({ floor, floorHeight, ceiling, ceilingHeight, light });

export async function buildLevel(plan: Plan, context: ImportContext): Promise<Imported> {
  const { width, textures } = plan;
  checkLayerOptions(plan.layerNames, context);
  const reader = new PropertyReader(textures, context.notes);
  const settings: ValueOf<typeof settingsSchema> = {
    id: plan.id,
    name: plan.name,
    sky: plan.sky ?? DEFAULT_SKY,
  };
  const base = {};
  const how = { owner: 'The map' };
  const rest = reader.assign(
    base,
    baseSchema,
    reader.assign(settings, settingsSchema, plan.properties, how),
    how,
  );

  const markers = new Markers(plan, reader, context);
  const layers = plan.layers.filter((layer) => statedRole(layer, context) !== 'ignore');
  const numberOf = (layer: PlanLayer): number => layer.storey ?? storeyOf(layer.properties, layer.names);
  const top = [
    ...layers.map(numberOf),
    ...plan.markers.map(({ properties, layer }) =>
      storeyOf({ ...layer.properties, ...properties }, layer.names),
    ),
  ].reduce((a, b) => Math.max(a, b), 0);
  const storeys: Storey[] = [];
  for (let number = 0; number <= top; number++) {
    const [own, painted] = [layers, markers.layers].map((all) =>
      all.filter((layer) => numberOf(layer) === number),
    );
    const wantsSpawn = !markers.player && !storeys.some(({ spawn }) => spawn);
    storeys.push(
      await buildStorey(
        { number, layers: own, painted, base: number > 0 ? {} : base, wantsSpawn },
        plan,
        reader,
        context,
      ),
    );
  }
  const terrains = storeys.map(({ terrain }) => terrain);
  if (!terrains[0].cells.includes(Ground.solid) && markers.lists.walls.length === 0)
    context.notes.add('The map has no walls. The option layers can give a layer the role wall.');

  const placed = {
    ...markers.lists,
    sprites: [...storeys.flatMap(({ sprites }) => sprites), ...markers.lists.sprites],
  };
  const { starts, exits } = linksOf(markers.arrivals, plan.crossings ?? [], terrains);
  const lists = { ...placed, ...mountSwitches(placed, terrains), triggers: [...placed.triggers, ...exits] };
  const { legend, maps } = legendAndMaps(storeys, width);
  const { id, name, ...environment } = settings;
  const level: Level = {
    version: 1,
    id,
    name,
    textures: {},
    legend,
    map: maps[0] as Level['map'],
    storeys:
      top > 0
        ? maps.slice(1).map((map, index) => ({ ...storeySettings(storeys[index + 1].layers, reader), map }))
        : undefined,
    ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)),
    ...environment,
    ambient: environment.ambient ?? dimFor(lists.lights.length, context),
    starts,
    player: settle(markers.player ?? spawned(storeys, reader), terrains, context),
  };
  if (Object.keys(reader.sounds).length > 0) level.sounds = reader.sounds;
  keepAsData(level, undefined, rest);
  level.textures = textures.usedBy(level);
  return { level: withoutGaps(level), images: textures.images };
}

/** The start that a tile marks. */
function spawned(storeys: Storey[], reader: PropertyReader): PlayerSpec | undefined {
  const storey = storeys.findIndex(({ spawn }) => spawn);
  if (storey < 0) return undefined;
  const { terrain, spawn } = storeys[storey];
  const { angle, properties } = spawn!.stamp;
  const player = {
    ...standAt(terrain, spawn!),
    ...(angle !== undefined && { angle }),
    ...(storey > 0 && { storey }),
  };
  reader.assign(player, playerSchema, properties, { owner: 'The player' });
  return player;
}

function settle(
  player: PlayerSpec | undefined,
  terrains: Terrain[],
  { name, notes }: ImportContext,
): PlayerSpec {
  const place = player
    ? nearestOpen(terrains[player.storey ?? 0] ?? terrains[0], player)
    : findStart(terrains[0]);
  if (!place) refuse(name, 'every cell is a wall. Give its layers other roles.');
  const why = player ? 'the nearest open cell to its mark' : 'as nothing marks a start';
  if (place !== player) notes.add(`The player starts at ${place.x}, ${place.y}, ${why}.`);
  return { ...player, ...place };
}

function dimFor(lights: number, { notes }: ImportContext): number | undefined {
  if (lights === 0) return undefined;
  notes.add('The ambient light is 0.4, so that the lights show. Set the property ambient to change it.');
  return 0.4;
}

/** A sprite inside a block could be neither seen nor used, so a switch there goes on the block's open faces. */
function mountSwitches(
  { sprites, decals }: Markers['lists'],
  terrains: Terrain[],
): Pick<Markers['lists'], 'sprites' | 'decals'> {
  const mounted: DecalSpec[] = [];
  const free = sprites.filter((sprite) => {
    const [x, y] = [Math.floor(sprite.x), Math.floor(sprite.y)];
    const { width, height, cells } = terrains[sprite.storey ?? 0] ?? terrains[0];
    const isSolid = (column: number, row: number): boolean | undefined =>
      column >= 0 && row >= 0 && column < width && row < height
        ? cells[row * width + column] === Ground.solid
        : undefined;
    if (!sprite.switch || !isSolid(x, y)) return true;
    const { storey, texture, id, data, label, onUse } = sprite;
    const [wide, high] = [Math.min(sprite.width ?? 1, 1), Math.min(sprite.height ?? 1, 1)];
    const look = withoutGaps({
      storey,
      texture,
      width: wide,
      height: high,
      z: (1 - high) / 2,
      switch: sprite.switch,
      id,
      data,
      label,
      onUse,
    });
    const beside = {
      east: isSolid(x + 1, y),
      south: isSolid(x, y + 1),
      west: isSolid(x - 1, y),
      north: isSolid(x, y - 1),
    };
    const sides = (Object.keys(beside) as Side[]).filter((side) => beside[side] === false);
    mounted.push(...sides.map((side) => ({ x, y, side, ...look })));
    return sides.length === 0;
  });
  return { sprites: free, decals: [...decals, ...mounted] };
}

function withoutGaps<Spec extends object>(spec: Spec): Spec {
  return Object.fromEntries(Object.entries(spec).filter(([, value]) => value !== undefined)) as Spec;
}
