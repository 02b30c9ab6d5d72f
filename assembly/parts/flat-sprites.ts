export { drawMark } from '../draw/marks';
