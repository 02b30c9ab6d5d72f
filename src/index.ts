export * from './engine';
export * from './level';
export * from './load';
