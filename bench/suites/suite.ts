import type { Schedule } from '../measure';
import type { SceneSource } from '../scenes';
import type { Table } from '../table';

export type Settings = SceneSource & Schedule;

export type Suite = (settings: Settings) => Promise<Table>;
