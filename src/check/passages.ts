// The ways that a walk does not find: teleports, lifts, push walls, and walls that an action takes away.
import { tileAt } from '../level/layout';
import type { Place, Point } from '../level/types';
import { actionsOf, type Entry, type Survey } from './survey';
import type { Terrain } from './terrain';

type Spec = Entry['spec'];

/** Gives the nodes that it leads to. It is worked out only once the player gets to it. */
export type Passage = () => number[];

/** By the index of each place that leads to them. */
export function findPassages(survey: Survey, terrain: Terrain): Map<number, Passage[]> {
  const { resolved } = survey;
  const removable = new Set<string | undefined>();
  for (const { spec } of survey.entries) {
    for (const target of spec.switch?.targets ?? []) removable.add(target);
    for (const action of actionsOf(spec)) if ('target' in action) removable.add(action.target);
  }
  const teleports = (spec: Spec): Place[] => actionsOf(spec).filter((action) => action.do === 'teleport');
  const givesWay = (spec: Spec): boolean => spec.push !== undefined || removable.has(spec.id);

  const found = new Map<number, Passage[]>();
  const add = (from: Place[], passage: Passage): void => {
    for (const index of from.map((place) => survey.indexOf(place))) {
      if (index >= 0 && !found.get(index)?.push(passage)) found.set(index, [passage]);
    }
  };
  const addThing = (spec: Spec, place: Place, isInTheWay: boolean, from = around(place, 1)): void => {
    const beside = isInTheWay && givesWay(spec) ? around(middleOf(place), 1) : [];
    const open = beside.filter((cell) => tileAt(resolved, cell) && !tileAt(resolved, cell)!.spec.wall);
    const to = [...teleports(spec), ...open];
    if (to.length > 0) add(from, () => to.flatMap((end) => terrain.nodesAt(end)));
  };

  const isSpecial = (spec: Spec): boolean =>
    teleports(spec).length > 0 || spec.lift !== undefined || (spec.wall !== undefined && givesWay(spec));
  const special = resolved.stacks.map(({ tiles }) =>
    tiles.flatMap((tile, storey) => (tile && isSpecial(tile.spec) ? [{ spec: tile.spec, storey }] : [])),
  );
  resolved.cells.forEach((stack, cell) => {
    for (const { spec, storey } of special[stack]) {
      const place = { ...survey.cellOf(cell), storey };
      addThing(spec, place, spec.wall !== undefined && !spec.lift);
      if (!spec.lift) continue;
      const { stops, drops } = landingsOf(survey, terrain, place);
      add(
        stops.map((node) => terrain.placeOf(node)),
        () => [...stops, ...drops],
      );
    }
  });
  for (const { path, spec, at } of survey.entries) {
    const place = { ...at, storey: spec.storey };
    if (path[0] === 'triggers' && teleports(spec).length > 0)
      addThing(spec, place, false, covered(survey, place, spec));
    if (path[0] === 'walls' || path[0] === 'decals' || path[0] === 'sprites')
      addThing(spec, place, path[0] !== 'decals');
  }
  return found;
}

/** A place, and those `distance` away to its four sides. */
export function around(place: Place, distance: number): Place[] {
  const { x, y } = place;
  return [
    place,
    ...[-distance, distance].flatMap((step) => [
      { ...place, x: x + step },
      { ...place, y: y + step },
    ]),
  ];
}

/** The nodes beside a lift that it can be boarded from, with its own, and those that can only be dropped to. */
function landingsOf(
  { resolved }: Survey,
  terrain: Terrain,
  place: Place,
): Record<'stops' | 'drops', number[]> {
  const { spec, surface, floor } = tileAt(resolved, place)!;
  const { z } = resolved.storeys[place.storey!];
  const ends = [spec.floorHeight ?? 0, spec.lift!.to].map((end) => z + end + surface.z - floor.z);
  const own = terrain.graph
    .nodesIn(place.x, place.y)
    .find((node) => terrain.graph.solidOf(node)!.storey === place.storey);
  if (own === undefined) return { stops: [], drops: [] };
  const low = Math.min(...ends);
  const high = Math.min(Math.max(...ends), terrain.spaceOf(own).ceiling - terrain.height);
  const landings = { stops: [own], drops: [] as number[] };
  for (const { x, y } of around(place, 1).slice(1)) {
    for (const node of terrain.graph.nodesIn(x, y)) {
      const space = terrain.spaceOf(node);
      if (space.floor > high + terrain.climb || space.ceiling < Math.max(space.floor, low) + terrain.height)
        continue;
      // The top of an indoor wall is no landing.
      if (terrain.graph.solidOf(node)!.kind !== 'floor' && terrain.spaceOf(own).ceiling < Infinity) continue;
      landings[space.floor + terrain.climb < low ? 'drops' : 'stops'].push(node);
    }
  }
  return landings;
}

function covered({ width, height }: Survey, place: Place, area: Spec): Place[] {
  const cells: Place[] = [];
  for (let y = Math.max(Math.floor(place.y), 0); y < Math.min(place.y + (area.height ?? 1), height); y++) {
    for (let x = Math.max(Math.floor(place.x), 0); x < Math.min(place.x + (area.width ?? 1), width); x++) {
      cells.push({ ...place, x, y });
    }
  }
  return cells;
}

export function middleOf<Cell extends Point>(cell: Cell): Cell {
  return { ...cell, x: Math.floor(cell.x) + 0.5, y: Math.floor(cell.y) + 0.5 };
}
