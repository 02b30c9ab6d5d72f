import type { Contest, Rival } from '../library';
import type { SceneSource } from '../scenes';
import type { Table } from '../table';

export interface Settings extends SceneSource, Contest {
  /** What the goals suite races when no other commit is given. */
  release?: Rival;
}

export type Suite = (settings: Settings) => Promise<Table | Table[]>;
