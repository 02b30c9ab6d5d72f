// LDtk projects and level files.
import { isColor } from '../../level/color';
import { type ImportContext, type Imported, refuse } from '../context';
import { buildLevel } from '../plan';
import { isWalls, roleOfName } from '../plan/names';
import { statedRole } from '../plan/roles';
import type { LayerInfo, Marker, PlanLayer } from '../plan/types';
import { Canvas } from './canvas';
import { markerOf, propertiesOf } from './entities';
import { eachValue, valuesOf } from './int-grid';
import { openLevel } from './project';
import type { LdtkLayer } from './schema';
import { tileWalker } from './tiles';
import { World } from './world';

export async function importLdtk(
  document: Record<string, unknown>,
  context: ImportContext,
): Promise<Imported> {
  const opened = await openLevel(document, context);
  const {
    identifier: name,
    layerInstances,
    fieldInstances,
    pxWid,
    pxHei,
    __bgColor: background,
  } = opened.level;
  const bottomFirst = layerInstances?.toReversed() ?? [];
  if (bottomFirst.length === 0 || pxWid * pxHei === 0) refuse(context.name, 'the level is empty.');

  // Layers may have grids of their own. The walls' grid is the level's.
  const grids = bottomFirst.filter(({ intGridCsv }) => intGridCsv.some(Boolean));
  const hasWalls = (layer: LdtkLayer): boolean =>
    [layer.__identifier, ...valuesOf(opened.project, layer).map((value) => value.identifier)]
      .map(roleOfName)
      .some(isWalls);
  const canvas = new Canvas(opened, (grids.find(hasWalls) ?? grids[0] ?? bottomFirst[0]).__gridSize, context);

  const world = new World(canvas);
  const layers: PlanLayer[] = [];
  const markers: Marker[] = [];
  for (const layer of bottomFirst) {
    const info: LayerInfo = {
      names: [layer.__identifier],
      hidden: !layer.visible,
      faint: layer.__opacity < 1,
    };
    const stated = statedRole(info, context);
    const named = stated ?? roleOfName(layer.__identifier);
    if (layer.intGridCsv.length > 0 && named !== 'ignore') {
      layers.push({ ...info, role: 'collision', each: (visit) => eachValue(canvas, layer, stated, visit) });
    }
    // Tiles that rules put down dress the IntGrid's cells, edges and shadows included. They make no walls.
    const isByRules =
      layer.__type === 'IntGrid' || (layer.__type === 'AutoLayer' && grids.length > 0 && layer.visible);
    const role = isByRules && (!named || isWalls(named)) ? 'detail' : undefined;
    if (stated !== 'ignore' && layer.autoLayerTiles.length + layer.gridTiles.length > 0)
      layers.push({ ...info, role, each: await tileWalker(canvas, layer) });
    for (const entity of layer.entityInstances)
      markers.push({ ...markerOf(canvas, entity, layer, info), ...world.linksOf(entity) });
  }

  const { width, height, textures } = canvas;
  const layerNames = bottomFirst.map((layer) => layer.__identifier);
  const properties = propertiesOf(canvas, fieldInstances);
  const sky = isColor(background) ? background.toLowerCase() : undefined;
  const crossings = world.crossings();
  return buildLevel(
    {
      id: opened.level.iid || undefined,
      name,
      crossings,
      width,
      height,
      layers,
      layerNames,
      markers,
      textures,
      properties,
      sky,
    },
    context,
  );
}
