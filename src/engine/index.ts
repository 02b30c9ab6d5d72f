export type * from '../world/api';
export type * from './api';
export { createEngine } from './engine';
export { FEATURES } from './features';
