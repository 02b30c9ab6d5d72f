export { type ErrorCode, type Path, type Problem, TilecastError } from './errors';
export { LIMITS } from './limits';
export { parseLevel } from './parse';
export type * from './types';
