// Keeps the player from waking inside a wall that an edit of the level has put where the save was made.
import { flag } from '../../level/declare';
import { isFilled } from '../../level/layout';
import type { PathFinder } from '../paths/finder';
import type { State } from '../state/state';
import type { LivePlayer } from '../rules/player';
import type { SavePart } from '../rules/rule';

/** A cell that cannot be reached from the start counts as this much further away, since it may be outside the walls. */
const UNREACHABLE_COST = 3;

export function rescuePart(state: State, player: LivePlayer, paths: PathFinder): SavePart<void, boolean> {
  const { layout, cells, camera } = state;
  const { body } = player;
  const isBuried = (): boolean =>
    !cells.has(camera.x, camera.y) ||
    isFilled(layout, camera, camera.z - player.eye + body.stepHeight, camera.z);

  function moveOut(): string {
    const reached = paths.reachable([player.origin], { doors: 'all' });
    const from = { x: camera.x, y: camera.y, storey: player.storey };
    const hasRoom = layout.stacks.map(({ tiles }) => {
      const tile = tiles[from.storey];
      const isOpen = tile?.solids[0]?.kind === 'floor' && !tile.spec.door;
      return isOpen && (tile.ceiling ?? Infinity) >= tile.floor.z + body.height;
    });
    let place = player.origin;
    let least = Infinity;
    layout.cells.forEach((stack, index) => {
      const [x, y] = [(index % layout.width) + 0.5, Math.floor(index / layout.width) + 0.5];
      const cost =
        Math.hypot(x - from.x, y - from.y) +
        (reached[from.storey * layout.cells.length + index] ? 0 : UNREACHABLE_COST);
      if (!hasRoom[stack] || cost >= least) return;
      least = cost;
      place = { x, y, storey: from.storey };
    });
    player.standAt(place);
    return `there is no room at ${from.x}, ${from.y} now, so the player stands at ${place.x}, ${place.y}.`;
  }

  return {
    schema: flag,
    // A game may have put the player there itself.
    save: () => isBuried() || undefined,
    restore: (_, wasBuried) => (!wasBuried && isBuried() ? moveOut() : undefined),
  };
}
