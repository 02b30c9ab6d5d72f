export { act, shove } from '../body/actor';
export { exits } from '../body/graph';
