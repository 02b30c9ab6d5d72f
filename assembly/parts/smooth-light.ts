export { lightColumn } from '../draw/column-light';
export { rampRun } from '../draw/ramp';
export { lightSprite } from '../draw/sprite-light';
export { smoothLightAt } from '../light/at';
export { patchOf } from '../light/smooth';
