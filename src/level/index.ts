export { isColor } from './color';
export { type ErrorCode, type Path, type Problem, TilecastError } from './errors';
export { formatLevel } from './format';
export { levelJsonSchema } from './json-schema';
export { LIMITS } from './limits';
export { mapSize, rowKeys } from './map';
export { parseLevel } from './parse';
export { forEachTextureName } from './references';
export type * from './types';
