export { move } from './body/move';
export { probe } from './cast/probe';
export { disturb } from './disturb';
export { drawColumns } from './draw/columns';
export { drawRows } from './draw/rows';
export { widen } from './draw/widen';
export { cast, drawReflections, render } from './frame';
export { allocate, release } from './heap';
export { lightAt } from './light/at';
export { shine } from './light/lights';
export { shrinkImage, surveyImage } from './scene/images';
export { linkSprite, unlinkSprite } from './scene/sprites';
export { animate } from './scene/textures';

// A page fetches the code behind these entries only when it is wanted, and until then each does nothing and
// returns 0. Exporting them keeps them from being inlined into their callers.
export * from './parts/actors';
export * from './parts/flat-sprites';
export * from './parts/reflections';
export * from './parts/slopes';
export * from './parts/smooth-filter';
export * from './parts/smooth-light';
