export { loadLevel } from './load-level';
export type { ImportOptions, LayerRole, LevelInput, LoadOptions, LoadProgress } from './options';
