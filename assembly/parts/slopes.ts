export { drawSlopeRow } from '../draw/slope';
