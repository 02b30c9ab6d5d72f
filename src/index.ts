export * from './engine';
export * from './level';
