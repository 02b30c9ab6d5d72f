export * from './engine';
export * from './level';
export * from './load';
export * from './check';
export { formatLevel } from './level/format';
export * from './web';
