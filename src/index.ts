export * from './engine';
export * from './level';
export * from './load';
export * from './check';
export * from './game';
export * from './web';
