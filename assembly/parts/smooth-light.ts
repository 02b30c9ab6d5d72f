export { lightSlice } from '../draw/column-light';
export { findEdges, lightBetweenEdges } from '../draw/texel-light';
export { lightRow, lightSlope } from '../draw/flat-light';
export { lightSprite } from '../draw/sprite-light';
export { smoothLightAt } from '../light/at';
export { findEyeLight } from '../light/eye';
