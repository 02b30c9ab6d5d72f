// Things that stand where they cannot work, and fields that cannot show.
import { channels } from '../level/color';
import type { Point, Tile } from '../level/types';
import type { Finding } from './finding';
import { ACTION_FIELDS, type Entry, type Survey, warning } from './survey';

export function placementWarnings(survey: Survey): Finding[] {
  const { player } = survey.level;
  const found = survey.entries.flatMap((entry) => [...entryWarnings(survey, entry)]);
  if (player && isBuried(survey.tile(player), 0)) {
    const at = { x: player.x, y: player.y };
    found.unshift({ path: ['player'], message: 'the player starts inside a block.', at });
  }
  const isLit = ({ light }: Tile): boolean =>
    channels(light ?? survey.level.ambient ?? 1).every((v) => v === 1);
  const lamp = survey.entries.find(({ path }) => path[0] === 'lights');
  const tiles = survey.entries.filter(isCell).map(({ at }) => survey.tile(at)!);
  if (lamp && tiles.every((tile) => tile.wall !== undefined || isLit(tile))) {
    const message = 'lights cannot show while every cell is fully lit. Set ambient below 1.';
    found.push({ path: ['lights'], message, at: lamp.at });
  }
  return found;
}

function* entryWarnings(survey: Survey, entry: Entry): Generator<Finding> {
  const { path, at, spec } = entry;
  if (isCell(entry)) yield* tileWarnings(entry, path[0] === 'legend' ? (spec as Tile) : survey.tile(at)!);
  if (path[0] === 'sprites' || path[0] === 'lights') {
    const fault = placeFault(survey, at, (spec as { z?: number }).z ?? 0);
    if (fault) yield warning(entry, [], `this ${path[0].slice(0, -1)} is ${fault}.`);
  }
  if (path[0] === 'triggers') {
    const { width = 1, height = 1 } = spec;
    if (at.x + width <= 0 || at.y + height <= 0 || at.x >= survey.width || at.y >= survey.height) {
      yield warning(entry, [], 'this trigger is off the map.');
    }
  }
  for (const field of ACTION_FIELDS) {
    for (const [index, action] of (spec[field] ?? []).entries()) {
      const fault = action.do === 'teleport' && placeFault(survey, action, 0);
      if (fault) yield warning(entry, [field, index], `this teleport ends ${fault}.`);
    }
  }
}

function* tileWarnings(entry: Entry, tile: Tile): Generator<Finding> {
  const { wall, ceiling, floorHeight = 0, ceilingHeight = 1 } = tile;
  if (wall !== undefined) return;
  const { spec } = entry;
  if (spec.upper !== undefined && ceiling === undefined) {
    yield warning(
      entry,
      ['upper'],
      'this cannot show: it rises from a wall or a ceiling, and the cell has neither.',
    );
  }
  for (const field of ['faces', 'height'] as const) {
    if (spec[field] !== undefined)
      yield warning(entry, [field], 'this has no effect on a cell without a wall.');
  }
  if (spec.ceilingHeight !== undefined && ceiling === undefined) {
    yield warning(entry, ['ceilingHeight'], 'this has no effect on a cell without a ceiling.');
  }
  if (ceiling !== undefined && ceilingHeight <= floorHeight) {
    yield warning(
      entry,
      [],
      `the ceiling, at ${ceilingHeight}, is not above the floor. Raise ceilingHeight.`,
    );
  }
}

function placeFault(survey: Survey, at: Point, z: number): string | undefined {
  const tile = survey.tile(at);
  if (!tile) return 'off the map';
  return isBuried(tile, z) && !tile.push ? 'inside a block' : undefined;
}

/** Things stand on top of a low block. */
function isBuried(tile: Tile | undefined, z: number): boolean {
  return tile?.wall !== undefined && (tile.height ?? 1) >= 1 && z < (tile.height ?? 1);
}

function isCell({ path }: Entry): boolean {
  return path[0] === 'legend' || path[0] === 'cells';
}
