export { act, shove } from '../body/actor';
export { approach, exits } from '../body/graph';
