export * from './body';
export * from './calls';
export * from './scene';
export * from './stack';
export * from './texture';
export * from './light';
