export { lightColumn } from '../draw/column-light';
export { rampRun } from '../draw/ramp';
export { smoothLightAt } from '../light/at';
export { patchOf } from '../light/smooth';
