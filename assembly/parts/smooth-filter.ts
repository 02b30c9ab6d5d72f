export { filterColumn, filterRun } from '../draw/filter';
