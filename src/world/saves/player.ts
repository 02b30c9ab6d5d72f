// The player's part of a save.
import {
  between,
  coordinate,
  fieldsNamed,
  flag,
  listOf,
  object,
  text,
  tuple,
  type ValueOf,
} from '../../level/declare';
import { attempt } from '../../level/errors';
import { type Layout, storeyAt } from '../../level/layout';
import { STEP } from '../clock';
import type { LivePlayer } from '../rules/player';
import type { SavePart } from '../rules/rule';
import { changesOf, changesSchema, withChanges } from './changes';

const savedSchema = object({
  changes: changesSchema,
  items: listOf(text),
  /** What the level gave it at the start. Any other item that a later edit gives is new to it. */
  given: listOf(text),
  crouching: flag,
  body: object({
    ...fieldsNamed(['x', 'y', 'z', 'rise', 'floor', 'dx', 'dy'], coordinate),
    seconds: between(0, STEP),
  }),
  /** The eye above the feet, and then where the camera was put. */
  view: tuple(coordinate, coordinate, coordinate, coordinate),
});

export function playerPart(player: LivePlayer, layout: Layout): SavePart<void, ValueOf<typeof savedSchema>> {
  return {
    schema: savedSchema,
    save: () => {
      const { x, y, z, rise, floor, dx, dy, seconds } = player.body;
      return {
        changes: changesOf(player.origin, player.spec),
        items: [...player.items],
        given: player.origin.items ?? [],
        crouching: player.crouching,
        body: { x, y, z, rise, floor, dx, dy, seconds },
        view: [player.eye, player.shownX, player.shownY, player.shownZ],
      };
    },
    restore: (_, saved) => {
      if (!saved) return;
      const { origin, body } = player;
      const gifts = origin.items?.filter((item) => !saved.given.includes(item)) ?? [];
      player.assign(origin, [...saved.items, ...gifts]);
      const fault = attempt(() =>
        player.assign(player.checked(undefined, withChanges(origin, saved.changes))),
      );
      player.crouching = saved.crouching;
      [player.eye, player.shownX, player.shownY, player.shownZ] = saved.view;
      Object.assign(body, saved.body);
      player.storey = storeyAt(layout, body, body.z);
      player.fit();
      return fault;
    },
  };
}
