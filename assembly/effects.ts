// The entries to the code that a plain level never runs. A page fetches that code only when it is wanted, and until
// then each of these does nothing and returns 0. Exporting them keeps them from being inlined into their callers.
export { castReflection } from './cast/mirror';
export { lightColumn } from './draw/column-light';
export { filterColumn, filterRun } from './draw/filter';
export { drawMark } from './draw/marks';
export { addMirrorRun, mixReflection } from './draw/mirror-runs';
export { rampRun } from './draw/ramp';
export { drawSlopeRow } from './draw/slope';
export { smoothLightAt } from './light/at';
export { patchOf } from './light/smooth';
