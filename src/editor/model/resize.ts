import { type CellOverride, type Level, mapSize, type Place, rowKeys } from 'tilecast';
import { carried, carriedDestination, withDestinations } from './carry';
import { erase } from './clip';
import { hasFloor } from './meaning';
import { inFormOf, MapWriter } from './paint';
import { withFields } from './records';
import { type Area, contains, within } from './shapes';
import { mapsOf, nothingIn, onStorey, storeyCount, storeyOf, withMap } from './storeys';
import { findThings, PLACED, listOf, withList } from './things';
import { commonGround } from './tiles';
import { IDENTITY, shifted } from './transform';

/** Makes `area`, which may reach beyond the map, the whole map. What it leaves out is dropped. */
export function resize(level: Level, area: Area): Level {
  const writer = new MapWriter(level);
  const size = mapSize(level.map);
  const grows =
    !contains(size, area) || area.x + area.width > size.width || area.y + area.height > size.height;
  const ground = grows ? writer.keyFor(commonGround(level)) : '';
  let result = writer.finish();
  mapsOf(level).forEach((rows, storey) => {
    const map = Array.from({ length: area.height }, (_, y) => {
      const form = rows[y + area.y] ?? rows[0];
      const keys = rowKeys(rows[y + area.y] ?? '');
      const filler = storey ? nothingIn(form) : ground;
      return inFormOf(
        form,
        Array.from({ length: area.width }, (_, x) => keys[x + area.x] ?? filler),
      );
    });
    result = withMap(result, storey, map);
  });

  const t = shifted(IDENTITY, { x: -area.x, y: -area.y });
  // Scenery that was off the map to begin with stays.
  const isKept = (place: Place): boolean => contains(area, place) || !contains(size, place);
  for (const list of PLACED)
    result = withList(
      result,
      list,
      listOf(level, list)
        .filter(isKept)
        .map((spec) => carried(list, spec, t)),
    );
  const cells = level.cells?.filter(isKept).map((cell) => carried('map', cell, t) as CellOverride);
  result = withFields(result, { cells });
  result = withDestinations('level', result, (place) =>
    isKept(place) ? carriedDestination(t, place) : undefined,
  );
  if (!level.player) return result;
  const start = { ...level.player, ...carried('player', level.player, t) };
  return { ...result, player: contains(area, level.player) ? start : nearestFloor(result, start) };
}

/** The middle of the nearest cell that has a floor, on the ground. */
function nearestFloor<Start extends Place>(level: Level, start: Start): Start {
  const size = mapSize(level.map);
  const edge = within(size, start);
  const [x, y] = [Math.floor(edge.x) + 0.5, Math.floor(edge.y) + 0.5];
  for (let reach = 0; reach < Math.min(Math.max(size.width, size.height), 64); reach++) {
    for (let step = -reach; step <= reach; step++) {
      const rest = reach - Math.abs(step);
      const found = [rest, -rest].map((dy) => ({ x: x + step, y: y + dy })).find((at) => hasFloor(level, at));
      if (found) return onStorey({ ...start, ...found }, 0);
    }
  }
  return onStorey({ ...start, x, y }, 0);
}

/** Takes away the highest storey, with all that is on it. The start comes down to the ground. */
export function withoutTopStorey(level: Level): Level {
  const storey = storeyCount(level) - 1;
  const area = { x: 0, y: 0, ...mapSize(level.map), storey };
  const bare = erase(level, { area, things: findThings(level, (spec) => storeyOf(spec) >= storey) });
  const rest = withDestinations('level', bare, (place) => (storeyOf(place) < storey ? place : undefined));
  const { player } = rest;
  return withFields(rest, {
    storeys: storey > 1 ? rest.storeys!.slice(0, -1) : undefined,
    player: player && storeyOf(player) >= storey ? nearestFloor(rest, player) : player,
  });
}
