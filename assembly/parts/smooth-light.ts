export { lightColumn, lightTexelCentres } from '../draw/column-light';
export { lightPieces, lightSlope } from '../draw/flat-light';
export { lightSprite } from '../draw/sprite-light';
export { smoothLightAt } from '../light/at';
