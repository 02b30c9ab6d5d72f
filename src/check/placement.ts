// Things that stand where they cannot work, and fields that cannot show.
import { channels } from '../level/color';
import { heightAt, stackAt, tileAt } from '../level/layout';
import { heightOf } from '../level/solids';
import type { Place, Tile } from '../level/types';
import type { Finding } from './finding';
import { ACTION_FIELDS, type Entry, type Survey, warning } from './survey';

/** What stands exactly on a block is not inside it. */
const HAIR = 1e-6;

export function placementWarnings(survey: Survey): Finding[] {
  const { player, things, environment, stacks } = survey.resolved;
  const found = survey.entries.flatMap((entry) => [...entryWarnings(survey, entry)]);
  const startFault = survey.level.player && arrivalFault(survey, player);
  if (startFault) {
    const at = { x: player.x, y: player.y };
    found.unshift({ path: ['player'], message: `the player starts ${startFault}.`, at });
  }
  const isFull = ({ kind, light }: (typeof stacks)[0]['solids'][0]): boolean =>
    kind !== 'floor' || channels(light ?? environment.ambient).every((channel) => channel === 1);
  const [lamp] = things.light;
  if (lamp && environment.lighting === 'tiles' && stacks.every(({ solids }) => solids.every(isFull))) {
    const message = 'lights cannot show while every cell is fully lit. Set ambient below 1.';
    found.push({ path: ['lights'], message, at: { x: lamp.x, y: lamp.y } });
  }
  return found;
}

function* entryWarnings(survey: Survey, entry: Entry): Generator<Finding> {
  const { path, at, spec } = entry;
  const { things } = survey.resolved;
  const [list, index] = path as [string, number];
  if (list === 'legend') yield* tileWarnings(entry, spec as Tile);
  if (list === 'cells') yield* tileWarnings(entry, tileAt(survey.resolved, survey.level.cells![index])!.spec);
  if (list === 'sprites' || list === 'lights') {
    const thing = things[list === 'sprites' ? 'sprite' : 'light'][index];
    const isCarried = 'attach' in thing;
    const fault = !isCarried && placeFault(survey, thing, thing.elevation);
    if (fault) yield warning(entry, [], `this ${list.slice(0, -1)} is ${fault}.`);
  }
  if (list === 'walls') {
    const { offset = 0, width } = things.wall[index];
    if (offset + width > 1 + HAIR) {
      yield warning(
        entry,
        ['offset'],
        'offset and width add up to more than 1, so the wall is moved back to fit its edge.',
      );
    }
  }
  if (list === 'triggers') {
    const { width, height } = things.trigger[index];
    if (at.x + width <= 0 || at.y + height <= 0 || at.x >= survey.width || at.y >= survey.height) {
      yield warning(entry, [], 'this trigger is off the map.');
    }
  }
  for (const field of ACTION_FIELDS) {
    for (const [number, action] of (spec[field] ?? []).entries()) {
      const fault = action.do === 'teleport' && arrivalFault(survey, action);
      if (fault) yield warning(entry, [field, number], `this teleport ends ${fault}.`);
    }
  }
}

function* tileWarnings(entry: Entry, tile: Tile): Generator<Finding> {
  const { wall, ceiling, upper, floorHeight = 0, ceilingHeight = 1 } = tile;
  const { spec } = entry;
  if (spec.upperHeight !== undefined && upper === undefined) {
    yield warning(entry, ['upperHeight'], 'this has no effect on a cell without an upper.');
  }
  if (spec.lift?.to === floorHeight)
    yield warning(entry, ['lift', 'to'], 'this lift goes nowhere: to is the same as floorHeight.');
  if (wall !== undefined) return;
  if (spec.lift && ceiling !== undefined && spec.lift.to >= ceilingHeight) {
    yield warning(
      entry,
      ['lift', 'to'],
      `this lift runs into its ceiling, at ${ceilingHeight}. Raise ceilingHeight.`,
    );
  }
  if (spec.upper !== undefined && ceiling === undefined) {
    yield warning(
      entry,
      ['upper'],
      'this cannot show: it rises from a wall or a ceiling, and the cell has neither.',
    );
  }
  if (spec.height !== undefined)
    yield warning(entry, ['height'], 'this has no effect on a cell without a wall.');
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

/** The player steps up onto a block that is low enough. */
function arrivalFault(survey: Survey, place: Place): string | undefined {
  const { resolved } = survey;
  if (stackAt(resolved, place) && !tileAt(resolved, place))
    return `where storey ${place.storey} has no floor`;
  return placeFault(survey, place, heightAt(resolved, place, 'ground') + resolved.player.stepHeight);
}

/** A push wall may hide a secret. */
function placeFault({ resolved }: Survey, place: Place, z: number): string | undefined {
  const stack = stackAt(resolved, place);
  if (!stack) return 'off the map';
  const holder = stack.solids.find(({ kind, storey, bottom, top }) => {
    const isInside = heightOf(bottom, place) < z && z + HAIR < heightOf(top, place);
    return (
      (kind === 'block' || (kind === 'floor' && storey > 0)) && isInside && !stack.tiles[storey]!.spec.push
    );
  });
  return holder && `inside a ${holder.kind}`;
}
