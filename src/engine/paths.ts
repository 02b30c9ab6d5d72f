// What `check` needs of an engine beyond its public face: the graph that paths are found on.
import type { PathFinder } from '../world/paths/finder';
import type { World } from '../world/world';
import type { Engine } from './api';

export type { Graph } from '../world/paths/graph';
export { bodyHeightOf } from '../world/rules/player';
export type { PathFinder };

export function pathsOf(engine: Engine): PathFinder {
  return (engine as unknown as World)['rules'].paths!;
}
